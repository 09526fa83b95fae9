package input

import "math"

// Pad is one reading of a gamepad, in GLFW's standard layout.
type Pad struct {
	Buttons                   [PadLeftTrigger - PadA]bool
	LeftStick, RightStick     Point
	LeftTrigger, RightTrigger float32 // 0 at rest, 1 pulled
}

const (
	// An axis counts as a button past axisDown until it is back under axisUp,
	// so that a stick resting on the threshold does not chatter.
	axisDown = 0.5
	axisUp   = 0.35
	deadZone = 0.2
)

// SetPad records a reading of the gamepad, or with nil that there is none.
func (s *Snapshot) SetPad(pad *Pad) {
	s.PadConnected = pad != nil
	if pad == nil {
		pad = &Pad{}
	}
	for i, down := range pad.Buttons {
		s.setHeld(PadA+Button(i), down)
	}
	s.setAxis(PadLeftTrigger, pad.LeftTrigger)
	s.setAxis(PadRightTrigger, pad.RightTrigger)
	s.setAxis(StickUp, -pad.LeftStick.Y)
	s.setAxis(StickRight, pad.LeftStick.X)
	s.setAxis(StickDown, pad.LeftStick.Y)
	s.setAxis(StickLeft, -pad.LeftStick.X)
	s.LeftStick, s.RightStick = outsideDeadZone(pad.LeftStick), outsideDeadZone(pad.RightStick)
}

func (s *Snapshot) setAxis(b Button, value float32) {
	s.setHeld(b, value > axisDown || s.held[b] && value > axisUp)
}

func (s *Snapshot) setHeld(b Button, down bool) {
	if !down {
		s.Release(b)
	} else if !s.held[b] {
		s.Press(b)
	}
}

// outsideDeadZone rescales a tilt so that it grows from zero at the zone's rim.
func outsideDeadZone(stick Point) Point {
	tilt := float32(math.Hypot(float64(stick.X), float64(stick.Y)))
	if tilt <= deadZone {
		return Point{}
	}
	scale := (min(tilt, 1) - deadZone) / (1 - deadZone) / tilt
	return Point{stick.X * scale, stick.Y * scale}
}
