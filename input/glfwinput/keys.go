package glfwinput

import (
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
)

func (r *Reader) onKey(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	button := input.Key(int(key))
	r.keys.used(button, action, mods)
	if key == glfw.KeyCapsLock {
		button = remapped(button, scancode)
	}
	r.snapshot.Paste = r.snapshot.Paste || action == glfw.Press && pastes(button, r.keys.layout.Label(button), mods)
	switch {
	case action == glfw.Press && switchesFullscreen(runtime.GOOS, button, mods):
		r.snapshot.SwitchFullscreen = true
	case action == glfw.Repeat && !r.snapshot.Held(button): // the rest of such a chord
	default:
		r.set(button, action)
	}
}

// switchesFullscreen knows the systems' own chords. On a Mac, F11 shows the desktop.
func switchesFullscreen(system string, key input.Button, mods glfw.ModifierKey) bool {
	enter := key == input.KeyEnter || key == input.KeyPadEnter
	command := system == "darwin" && mods&glfw.ModSuper != 0
	return enter && mods&glfw.ModAlt != 0 || command && (enter || key == 'F')
}

// pastes knows Ctrl+V, Cmd+V and Shift+Insert. The V is wherever the layout has it, or in its US place on a layout of other letters.
func pastes(key input.Button, label string, mods glfw.ModifierKey) bool {
	v := label == "V" || key == 'V' && len(label) > 1
	return v && mods&(glfw.ModControl|glfw.ModSuper) != 0 || key == input.Key(int(glfw.KeyInsert)) && mods&glfw.ModShift != 0
}
