//go:build linux && !wayland

package window

// #include <X11/Xlib.h>
// extern int duskbloomDisplayGone(Display *);
// extern int duskbloomDisplayRefused(Display *, XErrorEvent *);
import "C"

import "fmt"

// watchDisplay replaces Xlib's answer to trouble, which is to end the process on the spot.
// Its handlers must not return, so they panic.
func watchDisplay() {
	C.XSetIOErrorHandler(C.XIOErrorHandler(C.duskbloomDisplayGone))
	C.XSetErrorHandler(C.XErrorHandler(C.duskbloomDisplayRefused))
}

//export duskbloomDisplayGone
func duskbloomDisplayGone(*C.Display) C.int {
	return lose("the connection to the X server has ended")
}

//export duskbloomDisplayRefused
func duskbloomDisplayRefused(_ *C.Display, event *C.XErrorEvent) C.int {
	return lose(fmt.Sprintf("the X server answered request %d with error %d", event.request_code, event.error_code))
}

func lose(cause string) C.int {
	lost = true
	panic(LostError(cause))
}
