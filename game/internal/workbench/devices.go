package workbench

import (
	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// point tells the shaders where the pointer is in the scene.
func (s *stack) point(in *input.Snapshot, view draw.Rect) {
	if in.Pointer == nowhere {
		return
	}
	mouse, at := &s.moment.Mouse, in.Pointer
	x, y := (at.X-view.X)/view.W, 1-(at.Y-view.Y)/view.H
	switch s.moment.Pointer = [2]float32{x, y}; {
	case in.Pressed(input.MouseLeft):
		*mouse = [4]float32{x, y, x, y}
	case in.Held(input.MouseLeft):
		mouse[0], mouse[1], mouse[3] = x, y, min(mouse[3], -mouse[3])
	default:
		mouse[2], mouse[3] = min(mouse[2], -mouse[2]), min(mouse[3], -mouse[3])
	}
}

// browserKey is a key, with the code that a browser gives it.
type browserKey struct {
	button input.Button
	code   uint8
}

var browserKeys = func() []browserKey {
	keys := []browserKey{
		{input.KeyBackspace, 8}, {input.KeyTab, 9}, {input.KeyEnter, 13}, {input.KeyLeftShift, 16}, {input.KeyLeftControl, 17}, {input.KeyEscape, 27},
		{input.KeySpace, 32}, {input.KeyPageUp, 33}, {input.KeyPageDown, 34}, {input.KeyEnd, 35}, {input.KeyHome, 36},
		{input.KeyLeft, 37}, {input.KeyUp, 38}, {input.KeyRight, 39}, {input.KeyDown, 40}, {input.KeyDelete, 46},
		{';', 186}, {'=', 187}, {',', 188}, {'-', 189}, {'.', 190}, {'/', 191}, {'`', 192}, {'[', 219}, {'\\', 220}, {']', 221}, {'\'', 222},
	}
	for _, character := range []byte("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
		keys = append(keys, browserKey{input.Button(character), character})
	}
	return keys
}()

// press tells the shaders of the keys. The game gets them too.
func (s *stack) press(in *input.Snapshot) {
	if s.sky == nil && len(s.runs) == 0 {
		return
	}
	for _, key := range browserKeys {
		state := int(s.moment.Keys[key.code]) &^ shaders.KeyHeld
		if in.Pressed(key.button) {
			state = (state ^ shaders.KeyToggled) | shaders.KeyPressed
		}
		if in.Held(key.button) || state&shaders.KeyPressed != 0 {
			state |= shaders.KeyHeld
		}
		s.moment.Keys[key.code] = float32(state)
	}
}

// endPresses follows a frame that has been told of them.
func (s *stack) endPresses() {
	for _, key := range browserKeys {
		s.moment.Keys[key.code] = float32(int(s.moment.Keys[key.code]) &^ shaders.KeyPressed)
	}
}
