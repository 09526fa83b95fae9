// Package window opens the game's window with an OpenGL 4.1 context, and keeps it as the game asks:
// size, fullscreen, vsync, cursor and pointer. It belongs to the main thread.
package window

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	title = "Duskbloom"
	onX11 = runtime.GOOS != "windows" && runtime.GOOS != "darwin"
)

// start initialises GLFW. Without a display its Init only logs, and the next call panics.
func start() (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = noDisplay()
		}
	}()
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w (%w)", noDisplay(), err)
	}
	glfw.DefaultWindowHints()
	return nil
}

func noDisplay() error {
	cause := "the system refused"
	if onX11 {
		cause = "DISPLAY is not set"
		if display := os.Getenv("DISPLAY"); display != "" {
			cause = "the X server at DISPLAY=" + display + " does not answer"
		}
	}
	return errors.New("no display to open a window on: " + cause +
		"\nStart the game from a desktop. `duskbloom sim` and `duskbloom replay --verify` need no display.")
}

// create makes a hidden window and makes its context current. GLFW tells of a failure by an error,
// by a panic, or by returning nothing at all.
func create(width, height int) (window *glfw.Window, err error) {
	defer func() {
		cause := recover()
		if window != nil {
			return
		}
		detail := ""
		if cause != nil {
			detail = fmt.Sprintf(" (%v)", cause)
		} else if err != nil {
			detail = fmt.Sprintf(" (%v)", err)
		}
		err = errors.New("this display does not offer OpenGL 4.1" + detail +
			"\nUpdate the graphics driver. On Linux without a GPU, Mesa's will do (Debian: libgl1-mesa-dri).")
		glfw.Terminate()
	}()
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextVersionMajor:     4,
		glfw.ContextVersionMinor:     1,
		glfw.OpenGLProfile:           glfw.OpenGLCoreProfile,
		glfw.OpenGLForwardCompatible: glfw.True,
		glfw.DepthBits:               0,
		glfw.StencilBits:             0,
		glfw.Visible:                 glfw.False,
		glfw.ScaleToMonitor:          glfw.True,
		glfw.CenterCursor:            glfw.False,
	} {
		glfw.WindowHint(hint, value)
	}
	if onX11 {
		// X11 lets other windows in front of a fullscreen one, so it need not minimise itself.
		glfw.WindowHint(glfw.AutoIconify, glfw.False)
	}
	// The desktop entry finds the window by these.
	glfw.WindowHintString(glfw.X11ClassName, "duskbloom")
	glfw.WindowHintString(glfw.X11InstanceName, "duskbloom")

	if window, err = glfw.CreateWindow(width, height, title, nil, nil); window != nil {
		window.MakeContextCurrent()
	}
	return window, err
}
