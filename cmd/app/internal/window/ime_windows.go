package window

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"
)

// refuseIME keeps an input method for Chinese, Japanese or Korean from taking the letter keys for itself.
func refuseIME(window *glfw.Window) {
	associate := windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContext")
	if associate.Find() == nil {
		_, _, _ = associate.Call(uintptr(unsafe.Pointer(window.GetWin32Window())), 0)
	}
}
