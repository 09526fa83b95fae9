// Package window is the short way to put a [draw.List] on the screen. A program
// that needs input, or a window of its own, uses package render directly.
package window

import (
	"log"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/internal/window"
)

// GLFW belongs to the main thread.
func init() { runtime.LockOSThread() }

// Run shows a field of the given size until its window is closed, or a shader
// turns out not to compile. For each frame, fill is given an empty list whose Time
// is the seconds since the start. Call Run from the main goroutine.
func Run(title string, width, height int, atlas *draw.Atlas, fill func(list *draw.List)) error {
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

	list := draw.NewList(atlas, float32(width), float32(height))
	list.Quality = draw.Low
	for frame := 0; !screen.ShouldClose() && err == nil; frame++ {
		list.Reset()
		list.Time = float32(glfw.GetTime())
		fill(list)
		pixelsAcross, pixelsDown := screen.GetFramebufferSize()
		renderer.Draw(list, pixelsAcross, pixelsDown)
		screen.SwapBuffers()
		glfw.PollEvents()
		if frame%60 != 0 {
			continue
		}
		if err = renderer.Err(); err == nil {
			for _, refusal := range renderer.Refusals() {
				log.Println(refusal, refusal.Cause)
			}
		}
	}
	return err
}
