//go:build linux && !wayland

package window

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func display() *C.Display { return (*C.Display)(unsafe.Pointer(glfw.GetX11Display())) }

func confine(window *glfw.Window) bool {
	const events = C.ButtonPressMask | C.ButtonReleaseMask | C.PointerMotionMask
	id := C.Window(window.GetX11Window())
	return C.XGrabPointer(display(), id, C.True, events, C.GrabModeAsync, C.GrabModeAsync, id, C.None, C.CurrentTime) == C.GrabSuccess
}

func release(*glfw.Window) {
	C.XUngrabPointer(display(), C.CurrentTime)
	C.XFlush(display())
}
