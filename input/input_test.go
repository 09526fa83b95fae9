package input

import (
	"testing"

	"pgregory.net/rapid"
)

func TestEveryButtonNameReadsBackAsThatButton(t *testing.T) {
	for b := range buttonCount {
		if b.String() == "" {
			continue
		}
		if got, ok := ParseButton(b.String()); !ok || got != b {
			t.Errorf("%q reads as %d, want %d", b, got, b)
		}
	}
}

func TestNamesAreReadAsPeopleTypeThem(t *testing.T) {
	for name, want := range map[string]Button{
		"a": 'A', "LEFT": KeyLeft, "left_shift": KeyLeftShift, "MouseRight": MouseRight, "Esc": KeyEscape,
		"-": '-', " ": KeySpace, "pad rt": PadRightTrigger, "": None, "Banana": None,
	} {
		if got, ok := ParseButton(name); got != want || ok != (want != None) {
			t.Errorf("ParseButton(%q) = %v, %v; want %v", name, got, ok, want)
		}
	}
}

func TestAMediaKeyIsIgnored(t *testing.T) {
	var s Snapshot
	for _, code := range []int{-1, 0, 33, 349, 70000} {
		s.Press(Key(code))
	}
	if len(s.Presses) != 0 {
		t.Errorf("unknown keys gave presses %v", s.Presses)
	}
}

func TestATapInsideOneFrameCountsWhereItHappened(t *testing.T) {
	var s Snapshot
	s.MovePointer(Point{10, 20})
	s.Press(MouseLeft)
	s.Release(MouseLeft)
	s.MovePointer(Point{500, 20})
	if !s.Pressed(MouseLeft) || s.Held(MouseLeft) || s.Presses[0].At != (Point{10, 20}) {
		t.Errorf("presses = %v, held = %v", s.Presses, s.Held(MouseLeft))
	}
}

func TestARepeatIsNotAFreshPress(t *testing.T) {
	var s Snapshot
	s.Press(KeyF11)
	s.NextFrame()
	s.Press(KeyF11)
	if s.Pressed(KeyF11) || !s.Presses[0].Repeat {
		t.Errorf("presses = %v", s.Presses)
	}
}

func TestAStickOnItsThresholdPressesOnce(t *testing.T) {
	var s Snapshot
	for _, x := range []float32{0.51, 0.49, 0.52, 0.4, 0.55} {
		s.SetPad(&Pad{LeftStick: Point{X: x}, RightStick: Point{X: 0.1}})
	}
	if len(s.Presses) != 1 || s.RightStick != (Point{}) || s.LeftStick.X <= 0 {
		t.Errorf("presses = %v, right stick = %v", s.Presses, s.RightStick)
	}
	s.SetPad(nil)
	if s.Held(StickRight) || s.PadConnected {
		t.Error("an unplugged pad still holds its stick")
	}
}

func TestLabelsFollowTheLayout(t *testing.T) {
	var french Layout
	french['W'] = "Z"
	if got := french.Label('W') + french.Label(KeySpace) + french.Label(PadA); got != "ZSpacePad A" {
		t.Errorf("labels = %q", got)
	}
}

func TestBindingATakenButtonSwapsOrIsRefused(t *testing.T) {
	b := DefaultBindings()
	if result, other := b.Bind(Left, 0, KeySpace); result != Moved || other != Tend || b[Tend][0] != KeyLeft {
		t.Errorf("swap: %v, %v, tend = %v", result, other, b[Tend])
	}
	b = DefaultBindings()
	for button, want := range map[Button]Rebinding{KeySpace: Needed, KeyEscape: Reserved, KeyF3: Reserved, PadX: WrongDevice} {
		if result, _ := b.Bind(Left, 2, button); result != want || b != DefaultBindings() {
			t.Errorf("binding %v: result %v, want %v and no change", button, result, want)
		}
	}
}

func TestNoRebindingDoublesAButtonOrStrandsAnAction(t *testing.T) {
	defaults := DefaultBindings()
	pool := []Button{'Q', PadX, MouseRight, KeyF3}
	for _, slots := range defaults {
		pool = append(pool, slots[:]...)
	}
	rapid.Check(t, func(t *rapid.T) {
		b := defaults
		for range 40 {
			action := Action(rapid.IntRange(0, len(b)-1).Draw(t, "action"))
			slot := rapid.IntRange(0, KeySlots+PadSlots-1).Draw(t, "slot")
			if button := rapid.SampledFrom(pool).Draw(t, "button"); button == None {
				b.Clear(action, slot)
			} else {
				b.Bind(action, slot, button)
			}
		}
		seen := map[Button]bool{}
		for action := range actionCount {
			if b.stranded(action, 0) || b.stranded(action, KeySlots) {
				t.Fatalf("%v has no button: %v", action, b)
			}
			for _, button := range b[action] {
				if button != None && (seen[button] || !Allowed(action, button)) {
					t.Fatalf("%v is doubled or not allowed: %v", button, b)
				}
				seen[button] = true
			}
		}
	})
}
