// Package glfwinput fills an input.Snapshot from a GLFW window and its gamepads.
// Like GLFW itself, it belongs to the main thread.
package glfwinput

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
)

// padInterval is the longest wait while a pad is connected: pads raise no events and must be polled.
const padInterval = 25 * time.Millisecond

// Reader gathers a window's events. It listens to callbacks, since polling misses quick taps.
type Reader struct {
	snapshot input.Snapshot
	keys     keyNames
	pads     pads
	toField  func(x, y float64) input.Point
}

// New takes over the window's input callbacks. toField maps GLFW's cursor coordinates to the field.
func New(window *glfw.Window, toField func(x, y float64) input.Point) *Reader {
	r := &Reader{toField: toField}
	r.snapshot.Layout = &r.keys.layout
	r.keys.refresh()
	r.pads.watch()
	r.Locate(window)

	window.SetKeyCallback(r.onKey)
	window.SetMouseButtonCallback(r.onMouseButton)
	window.SetFocusCallback(r.onFocus)
	window.SetCharCallback(func(_ *glfw.Window, char rune) {
		r.snapshot.Typed = append(r.snapshot.Typed, char)
		r.keys.typed(char)
	})
	window.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { r.snapshot.MovePointer(toField(x, y)) })
	window.SetScrollCallback(func(_ *glfw.Window, _, y float64) { r.snapshot.Wheel += float32(y) })
	window.SetDropCallback(func(_ *glfw.Window, paths []string) { r.snapshot.Dropped = append(r.snapshot.Dropped, paths...) })
	window.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { r.snapshot.Minimised = minimised })
	return r
}

// Locate finds the pointer again after the field has moved under it, which is not the player moving it.
func (r *Reader) Locate(window *glfw.Window) {
	r.snapshot.Pointer = r.toField(window.GetCursorPos())
}

// Read returns the next frame's snapshot, which is valid until the next call.
// It sleeps for up to patience if nothing has happened.
func (r *Reader) Read(patience time.Duration) *input.Snapshot {
	r.snapshot.NextFrame()
	if r.snapshot.PadConnected {
		patience = min(patience, padInterval)
	}
	if patience > 0 {
		glfw.WaitEventsTimeout(patience.Seconds())
	} else {
		glfw.PollEvents()
	}
	pad := r.pads.read()
	if pad != nil && r.snapshot.Unfocused {
		*pad = input.Pad{} // the player is using it on another program
	}
	r.snapshot.SetPad(pad)
	return &r.snapshot
}

// Troubles returns, once, what the player should be told about their gamepads.
func (r *Reader) Troubles() []PadTrouble {
	troubles := r.pads.troubles
	r.pads.troubles = nil
	return troubles
}

// NameKeysIn keeps the names of keys to the characters that a font has. Other keys go by their US names.
func (r *Reader) NameKeysIn(has func(rune) bool) {
	r.keys.legible = has
	r.keys.refresh()
}

func (r *Reader) onMouseButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	r.set(input.MouseLeft+input.Button(button), action)
}

func (r *Reader) set(button input.Button, action glfw.Action) {
	if action == glfw.Release {
		r.snapshot.Release(button)
	} else {
		r.snapshot.Press(button)
	}
}

func (r *Reader) onFocus(_ *glfw.Window, focused bool) {
	r.snapshot.Unfocused = !focused
	if focused {
		r.keys.refresh()
	} else {
		r.snapshot.ReleaseAll()
	}
}
