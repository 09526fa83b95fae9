//go:build !windows && (!linux || wayland)

package window

import "github.com/go-gl/glfw/v3.3/glfw"

// confine puts the pointer back whenever it leaves, since these systems cannot hold it in.
func confine(window *glfw.Window) bool {
	window.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered {
			x, y := window.GetCursorPos()
			width, height := window.GetSize()
			window.SetCursorPos(min(max(x, 1), float64(width-2)), min(max(y, 1), float64(height-2)))
		}
	})
	return true
}

func release(window *glfw.Window) { window.SetCursorEnterCallback(nil) }
