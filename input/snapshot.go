package input

// Point is a place in the 1280x720 field, or a stick's tilt from -1 to 1.
// Y grows downwards.
type Point struct{ X, Y float32 }

// Press is a button going down, or repeating while it is held.
type Press struct {
	Button Button
	At     Point // where the pointer was at that instant
	Repeat bool
}

// Snapshot is the state of every device, and what happened since the last
// frame. Presses are kept as events, in order, so that a tap shorter than a
// frame still counts. The zero value is a focused window with nothing held.
type Snapshot struct {
	Presses []Press
	Typed   []rune
	Wheel   float32  // notches, positive away from the player
	Dropped []string // paths of the files and folders let go over the window

	// SwitchFullscreen is the system's own chord for that, such as Alt+Enter. Its last key is not in Presses.
	SwitchFullscreen bool
	// Paste is the system's chord for that, such as Ctrl+V. Its keys are in Presses too.
	Paste bool

	Pointer      Point
	PointerMoved bool

	PadConnected          bool
	LeftStick, RightStick Point // zero inside the dead zone

	Unfocused bool
	Minimised bool
	Layout    *Layout

	held [buttonCount]bool
}

// NextFrame forgets the last frame's events and keeps what is held.
func (s *Snapshot) NextFrame() {
	s.Presses, s.Typed, s.Dropped = s.Presses[:0], s.Typed[:0], nil
	s.Wheel, s.PointerMoved, s.SwitchFullscreen, s.Paste = 0, false, false, false
}

// MovePointer records the pointer's place in the field.
func (s *Snapshot) MovePointer(to Point) {
	s.PointerMoved = s.PointerMoved || to != s.Pointer
	s.Pointer = to
}

// Press records a button going down. Pressing a held button is a repeat.
func (s *Snapshot) Press(b Button) {
	if b.String() == "" {
		return
	}
	s.Presses = append(s.Presses, Press{Button: b, At: s.Pointer, Repeat: s.held[b]})
	s.held[b] = true
}

// Release records a button going up.
func (s *Snapshot) Release(b Button) {
	if b < buttonCount {
		s.held[b] = false
	}
}

// ReleaseAll lets go of everything, for when releases can no longer be seen.
func (s *Snapshot) ReleaseAll() { s.held = [buttonCount]bool{} }

// Held reports whether the button is down now.
func (s *Snapshot) Held(b Button) bool { return b < buttonCount && s.held[b] }

// Pressed reports whether the button went down this frame, repeats aside.
func (s *Snapshot) Pressed(b Button) bool {
	for _, p := range s.Presses {
		if p.Button == b && !p.Repeat {
			return true
		}
	}
	return false
}
