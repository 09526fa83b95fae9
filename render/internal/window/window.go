// Package window opens the plain window that tests, benchmarks and simple programs draw in.
package window

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Open starts GLFW and returns a window with a current OpenGL 4.1 context and no
// vsync. Call it on the main thread, and glfw.Terminate when done.
func Open(width, height int) (window *glfw.Window, err error) {
	// With no display, GLFW's Init succeeds and the next call panics.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("no window: %v", cause)
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.CocoaRetinaFramebuffer, glfw.False)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	if window, err = glfw.CreateWindow(width, height, "render", nil, nil); err != nil {
		return nil, err
	}
	window.MakeContextCurrent()
	glfw.SwapInterval(0)
	return window, nil
}
