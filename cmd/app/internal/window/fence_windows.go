package window

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"
)

var clipCursor = windows.NewLazySystemDLL("user32.dll").NewProc("ClipCursor")

func confine(window *glfw.Window) bool {
	x, y := window.GetPos()
	width, height := window.GetSize()
	inside := windows.Rect{Left: int32(x), Top: int32(y), Right: int32(x + width), Bottom: int32(y + height)}
	done, _, _ := clipCursor.Call(uintptr(unsafe.Pointer(&inside)))
	return done != 0
}

func release(*glfw.Window) { _, _, _ = clipCursor.Call(0) }
