//go:build linux && !wayland

package glfwinput

// #cgo LDFLAGS: -lX11
// #include <X11/XKBlib.h>
// #include <X11/keysym.h>
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
)

// remapped returns what the desktop has made of a key. GLFW tells only of the key's place.
func remapped(key input.Button, scancode int) input.Button {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	switch C.XkbKeycodeToKeysym(display, C.KeyCode(scancode), 0, 0) {
	case C.XK_Escape:
		return input.KeyEscape
	case C.XK_Control_L, C.XK_Control_R:
		return input.KeyLeftControl
	case C.XK_BackSpace:
		return input.KeyBackspace
	}
	return key
}
