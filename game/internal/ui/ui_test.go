package ui

import (
	"math"
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// form is a screen with two buttons above a slider.
type form struct {
	ui      *UI
	in      input.Snapshot
	pressed []string
	volume  int
	heard   []audio.Sound
}

var (
	leftButton  = Around(100, 100, 100, 40)
	rightButton = Around(300, 100, 100, 40)
	sliderRow   = draw.Rect{X: 0, Y: 200, W: 800, H: 40}
)

func newForm() *form {
	f := &form{ui: New(), volume: 50}
	f.frames(1)
	return f
}

func (f *form) frames(n int) {
	for range n {
		f.ui.Begin(&f.in, 1.0/60)
		if f.ui.Button(leftButton, "left") {
			f.pressed = append(f.pressed, "left")
		}
		if f.ui.Button(rightButton, "right") {
			f.pressed = append(f.pressed, "right")
		}
		f.ui.Slider(sliderRow, "volume", "", &f.volume, Range{0, 100, 5})
		for _, cue := range f.ui.Cues {
			f.heard = append(f.heard, cue.Sound)
		}
		f.in.NextFrame()
	}
}

func (f *form) tap(buttons ...input.Button) {
	for _, b := range buttons {
		f.in.Press(b)
		f.in.Release(b)
	}
}

func (f *form) pointAt(x, y float32) { f.in.MovePointer(input.Point{X: x, Y: y}) }

func TestQuickPressesInOneFrameAreActedOnInOrder(t *testing.T) {
	f := newForm()
	f.tap(input.KeyRight, input.KeyEnter, input.KeyLeft, input.KeyEnter, input.KeyDown, input.KeyRight)
	f.frames(6)
	if !slices.Equal(f.pressed, []string{"right", "left"}) || f.volume != 55 {
		t.Errorf("pressed %v, volume %d", f.pressed, f.volume)
	}
	if want := []audio.Sound{audio.Hover, audio.Press, audio.Hover, audio.Press, audio.Hover, audio.SliderTick}; !slices.Equal(f.heard, want) {
		t.Errorf("heard %v, want %v", f.heard, want)
	}
}

func TestAClickNeedsBothItsEndsOnTheButton(t *testing.T) {
	for releaseX, want := range map[float32]int{110: 1, 300: 0} {
		f := newForm()
		f.pointAt(100, 100)
		f.in.Press(input.MouseLeft)
		f.frames(2)
		f.pointAt(releaseX, 100)
		f.in.Release(input.MouseLeft)
		f.frames(2)
		if len(f.pressed) != want {
			t.Errorf("released at %v: pressed %v", releaseX, f.pressed)
		}
	}
}

func TestWidgetsTakeTheirClicksAndLeaveTheRest(t *testing.T) {
	f := newForm()
	f.pointAt(100, 100)
	f.tap(input.MouseLeft)
	f.pointAt(600, 600)
	f.tap(input.MouseLeft)
	f.ui.Begin(&f.in, 0)
	if len(f.in.Presses) != 1 || f.in.Presses[0].At.X != 600 {
		t.Errorf("left in the snapshot: %v", f.in.Presses)
	}
}

func TestASliderFollowsADragButNotAClickOnItsLabel(t *testing.T) {
	f, track := newForm(), Track(sliderRow)
	f.pointAt(40, 220)
	f.tap(input.MouseLeft)
	f.frames(1)
	if f.volume != 50 {
		t.Errorf("a click on the label set %d", f.volume)
	}
	f.pointAt(track.X+track.W/5, 220)
	f.in.Press(input.MouseLeft)
	f.frames(1)
	if f.volume != 20 {
		t.Errorf("a press a fifth along set %d", f.volume)
	}
	f.pointAt(5000, 0)
	f.frames(1)
	if f.volume != 100 {
		t.Errorf("a drag past the end set %d", f.volume)
	}
}

func TestAHeldPadDirectionRepeatsButAHeldEnterDoesNot(t *testing.T) {
	f := newForm()
	for range 5 {
		f.in.Press(input.KeyEnter)
		f.frames(1)
	}
	f.ui.Focus(2)
	f.in.Press(input.PadRight)
	f.frames(120)
	if len(f.pressed) != 1 || f.volume != 100 {
		t.Errorf("pressed %v, volume %d", f.pressed, f.volume)
	}
}

func TestEveryTextColourKeepsItsContrastOnEveryGround(t *testing.T) {
	luminance := func(c draw.Color) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	for _, text := range []draw.Color{Cream, Gold, Mint, Lilac} {
		for _, ground := range []draw.Color{Night, Plum} {
			if ratio := (luminance(text) + 0.05) / (luminance(ground) + 0.05); ratio < 4.5 {
				t.Errorf("%v on %v has a contrast of %.1f", text, ground, ratio)
			}
		}
	}
}
