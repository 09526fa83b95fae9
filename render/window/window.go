// Package window is the short way to a small game: a window, its keys, mouse and gamepads, and a
// loop that puts a [draw.List] on the screen. A program that needs a window of its own uses package render directly.
package window

import (
	"image"
	"log"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
	"duskbloom/input/glfwinput"
	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/internal/window"
)

// GLFW belongs to the main thread.
func init() { runtime.LockOSThread() }

// Frame is an empty list to fill, and what has happened since the last one. The list's Time is the
// seconds since the start, and its PointerX and PointerY are the input's.
type Frame struct {
	*draw.List
	// Input has the pointer in the units of the interface; [draw.List.Unproject] takes it to the world.
	Input *input.Snapshot
	// Elapsed is the seconds since the last frame, and at most 0.1, so that a stall throws nothing through a wall.
	Elapsed float32
	// Pixels is the window's size, for [draw.List.Fill].
	Pixels image.Point

	quit bool
}

const longestStep = 100 * time.Millisecond

// Quit ends [Play] when this frame's call returns.
func (f *Frame) Quit() { f.quit = true }

// Run is [Play] for a program that needs only the list.
func Run(title string, width, height int, atlas *draw.Atlas, fill func(list *draw.List)) error {
	return Play(title, width, height, atlas, func(f *Frame) { fill(f.List) })
}

// Play shows a field of the given size, and calls step for each frame. It returns when the window is closed,
// at [Frame.Quit], or when a shader or a font turns out to be at fault. Call it from the main goroutine.
func Play(title string, width, height int, atlas *draw.Atlas, step func(f *Frame)) error {
	screen, err := window.Open(width, height)
	if err != nil {
		return err
	}
	defer glfw.Terminate()
	screen.SetTitle(title)
	glfw.SwapInterval(1)
	renderer, err := render.New(atlas)
	if err != nil {
		return err
	}
	defer renderer.Close()

	f := &Frame{List: draw.NewList(atlas, float32(width), float32(height))}
	f.Quality = draw.Low
	devices := listen(screen, f)
	start := time.Now()
	last := start
	for count := 0; !screen.ShouldClose(); count++ {
		devices.read()
		now := time.Now()
		f.Reset()
		f.Time, f.Elapsed, last = float32(now.Sub(start).Seconds()), float32(min(now.Sub(last), longestStep).Seconds()), now
		if step(f); f.quit {
			break
		}
		renderer.Draw(f.List, f.Pixels.X, f.Pixels.Y)
		screen.SwapBuffers()
		if count%60 != 0 {
			continue
		}
		if err := renderer.Err(); err != nil {
			return err
		}
		for _, refusal := range renderer.Refusals() {
			log.Println(refusal.Feature, refusal.Cause)
		}
	}
	return renderer.Err()
}

// devices fills a frame's input and its size.
type devices struct {
	screen *glfw.Window
	reader *glfwinput.Reader
	frame  *Frame
	layout layout
}

// layout is all that decides where the field lies in the window.
type layout struct {
	size        image.Point // in the cursor's units, which may not be pixels
	view, stage draw.Rect
}

func listen(screen *glfw.Window, f *Frame) *devices {
	d := &devices{screen: screen, frame: f}
	f.Pixels = image.Pt(screen.GetFramebufferSize())
	screen.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { f.Pixels = image.Pt(width, height) })
	d.layout = layout{image.Pt(screen.GetSize()), f.Visible(), f.Stage}
	d.reader = glfwinput.New(screen, func(x, y float64) input.Point { return d.layout.toField(float32(x), float32(y)) })
	return d
}

func (d *devices) read() {
	f, pixels := d.frame, d.frame.Pixels
	var patience time.Duration
	if f.Input != nil && f.Input.Minimised { // when nothing waits for the display
		patience = longestStep
	}
	f.Input = d.reader.Read(patience)
	if f.Pixels != pixels || f.Visible() != d.layout.view || f.Stage != d.layout.stage {
		d.layout = layout{image.Pt(d.screen.GetSize()), f.Visible(), f.Stage}
		d.reader.Locate(d.screen)
	}
	f.PointerX, f.PointerY = f.Input.Pointer.X, f.Input.Pointer.Y
	for _, trouble := range d.reader.Troubles() {
		if trouble.Err != nil {
			log.Println(glfwinput.MappingsVariable+":", trouble.Err)
		} else {
			log.Printf("the gamepad %q is not known; give its mapping in %s", trouble.Name, glfwinput.MappingsVariable)
		}
	}
}

// toField undoes the renderer's fitting of the view to the window.
func (l layout) toField(x, y float32) input.Point {
	room := draw.Rect{W: float32(max(l.size.X, 1)), H: float32(max(l.size.Y, 1))}
	if l.stage.W > 0 && l.stage.H > 0 {
		room = draw.Rect{X: l.stage.X * room.W, Y: l.stage.Y * room.H, W: l.stage.W * room.W, H: l.stage.H * room.H}
	}
	unitsPerPixel := max(l.view.W/room.W, l.view.H/room.H)
	roomX, roomY := room.Centre()
	viewX, viewY := l.view.Centre()
	return input.Point{X: viewX + (x-roomX)*unitsPerPixel, Y: viewY + (y-roomY)*unitsPerPixel}
}
