package window

import "github.com/go-gl/glfw/v3.3/glfw"

// fence keeps the pointer inside the window, so that a wild click cannot land on another program.
// GLFW 3.3 can do that only by hiding the pointer, so each system has its own confine and release.
type fence struct{ up bool }

func (f *fence) set(window *glfw.Window, up bool) {
	switch {
	case up && !f.up:
		f.up = confine(window) // refused while another program holds the pointer: the next frame tries again
	case !up && f.up:
		release(window)
		f.up = false
	}
}
