package window

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/assets"
	"duskbloom/game"
	"duskbloom/input"
	"duskbloom/input/glfwinput"
)

// smallest is the least size of the window, below which text cannot be read.
var smallest = image.Pt(640, 360)

// Window is the game's window. Sizes come in three units: the framebuffer's pixels; GLFW's screen
// coordinates, which are pixels except on a Retina display; and logical sizes, which leave out the
// display's scale and are what players type and settings keep.
type Window struct {
	// Repaint is called to draw the picture again while Poll is held up, as it is on Windows and macOS for
	// as long as the player drags the window's edge.
	Repaint func()

	glfw    *glfw.Window
	reader  *glfwinput.Reader
	cursors cursors
	fence   fence

	size, pixels image.Point     // kept by callbacks, since asking allocates and is stale after a switch
	windowed     image.Rectangle // where fullscreen returns to
	fullscreen   bool
	vsync        bool
	refreshRate  int
	rateDue      time.Time // when it is next asked for
	rearranged   bool      // a monitor has come or gone
	polling      bool
	changes      Changes
}

// Changes is what has happened to the window since the last frame.
type Changes struct {
	Damaged bool        // its picture must be drawn again
	Resized image.Point // the logical size that the player has given it, or zero
	Closed  bool
	Pads    []glfwinput.PadTrouble
}

// New makes the window, still hidden, and makes its OpenGL context current.
func New() (*Window, error) {
	if err := start(); err != nil {
		return nil, err
	}
	native, err := create(smallest.X, smallest.Y)
	if err != nil {
		return nil, err
	}
	native.SetIcon(assets.Icons())
	refuseIME(native)
	return &Window{glfw: native}, nil
}

// Show shows the window in the middle of the desktop, at a logical size.
// Without one, it takes the size that the game wishes for, cut down to fit.
func (w *Window) Show(size image.Point, wishes game.Window) {
	watchDisplay()
	desktop, scale := primaryDesktop()
	if size == (image.Point{}) {
		size = image.Pt(cmp.Or(wishes.Width, game.Width), cmp.Or(wishes.Height, game.Height))
		if !desktop.Empty() {
			size = shrinkToFit(size, scaled(desktop.Size(), 1/scale))
		}
	}
	least := scaled(smallest, scale)
	size = scaled(image.Pt(max(size.X, smallest.X), max(size.Y, smallest.Y)), scale)
	corner := place(size, desktop)
	w.glfw.SetSizeLimits(least.X, least.Y, glfw.DontCare, glfw.DontCare)
	w.glfw.SetSize(size.X, size.Y)
	w.glfw.SetPos(corner.X, corner.Y)
	w.glfw.Show()
	glfw.PollEvents() // a size that the window was born with is not the player's choice

	w.size, w.pixels = image.Pt(w.glfw.GetSize()), image.Pt(w.glfw.GetFramebufferSize())
	w.reader = glfwinput.New(w.glfw, func(x, y float64) input.Point { return toField(w.size, w.pixels, x, y) })
	w.reader.NameKeysIn(assets.PagedAtlas().Font.Has)
	w.listen()
	w.setVSync(wishes.VSync)
	w.Apply(wishes, false)
}

func (w *Window) listen() {
	w.glfw.SetSizeCallback(func(_ *glfw.Window, width, height int) {
		w.size = image.Pt(width, height)
		w.moved()
	})
	w.glfw.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) {
		w.pixels = image.Pt(width, height)
		w.moved()
		if !w.fullscreen && width > 1 && height > 1 { // a minimised window has 0 or 1
			scale, _ := w.glfw.GetContentScale()
			w.changes.Resized = scaled(w.pixels, 1/float64(scale))
		}
	})
	w.glfw.SetPosCallback(func(*glfw.Window, int, int) { w.moved() })
	w.glfw.SetRefreshCallback(func(*glfw.Window) {
		w.changes.Damaged = true
		if w.polling && !onX11 && w.Repaint != nil {
			w.Repaint()
		}
	})
	w.glfw.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.cursors.forget() })
	w.glfw.SetCloseCallback(func(*glfw.Window) { w.changes.Closed = true })

	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.rearranged = true })
}

func (w *Window) moved() {
	w.changes.Damaged = true
	w.reader.Locate(w.glfw)
	w.fence.set(w.glfw, false) // Apply raises it again, round the new place
}

// Poll gathers what has happened since the last call, waiting up to patience for something to.
func (w *Window) Poll(patience time.Duration) (*input.Snapshot, Changes) {
	w.polling = true
	snapshot := w.reader.Read(patience)
	w.polling = false
	if w.rearranged {
		w.rearranged = false
		w.followMonitors()
	}
	changes := w.changes
	w.changes, changes.Pads = Changes{}, w.reader.Troubles()
	return snapshot, changes
}

// Apply brings the window into line with the game's wishes. It costs nothing when they have not changed.
func (w *Window) Apply(wishes game.Window, focused bool) {
	if wishes.Fullscreen != w.fullscreen {
		w.setFullscreen(wishes.Fullscreen)
	}
	if wishes.VSync != w.vsync {
		w.setVSync(wishes.VSync)
	}
	w.cursors.show(w.glfw, wishes.Cursor)
	w.fence.set(w.glfw, wishes.KeepPointer && focused)
}

// Copy puts text on the clipboard.
func (w *Window) Copy(text string) { w.glfw.SetClipboardString(text) }

// Clipboard returns the clipboard's text, or nothing if it holds none.
func (w *Window) Clipboard() string { return w.glfw.GetClipboardString() }

func (w *Window) setVSync(on bool) {
	w.vsync = on
	if on {
		glfw.SwapInterval(1)
	} else {
		glfw.SwapInterval(0)
	}
}

// Pixels returns the size of the framebuffer. It is never empty, though a minimised window's may be.
func (w *Window) Pixels() image.Point { return image.Pt(max(w.pixels.X, 1), max(w.pixels.Y, 1)) }

// RefreshRate returns the frames a second of the fastest monitor, or 0 where that is not known.
// GLFW has no event for a change of rate, so it asks again every few seconds.
func (w *Window) RefreshRate() int {
	if now := w.Now(); !now.Before(w.rateDue) {
		w.refreshRate, w.rateDue = fastestRefreshRate(), now.Add(2*time.Second)
	}
	return w.refreshRate
}

// Now reads GLFW's clock, whose zero means nothing. On Windows, time.Now moves in steps too coarse for frames.
func (*Window) Now() time.Time {
	return time.Time{}.Add(time.Duration(glfw.GetTime() * float64(time.Second)))
}

// Present shows what has been drawn.
func (w *Window) Present() { w.glfw.SwapBuffers() }

// Close frees the pointer, leaves fullscreen and closes the window.
func (w *Window) Close() {
	if !lost {
		w.fence.set(w.glfw, false)
		glfw.Terminate()
	}
}

func scaled(size image.Point, factor float64) image.Point {
	return image.Pt(int(math.Round(float64(size.X)*factor)), int(math.Round(float64(size.Y)*factor)))
}
