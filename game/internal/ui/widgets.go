package ui

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// Press adds a widget that acts when it is activated, and reports whether it was.
func (u *UI) Press(w Widget) bool {
	pressed := u.Add(w).Activated
	if pressed {
		u.Play(audio.Press, 0)
	}
	return pressed
}

// Button adds a button with a label.
func (u *UI) Button(r draw.Rect, label text.Message) bool {
	return u.Press(Widget{Rect: r, Label: label})
}

// IconButton adds a round button that shows only a picture.
func (u *UI) IconButton(x, y float32, icon draw.Picture, label text.Message) bool {
	return u.Press(Widget{Kind: KindIcon, Rect: Around(x, y, 52, 52), Label: label, Icon: icon})
}

// Tab adds one of a row of tabs, and reports whether it should now be the open
// one. Keys and gamepad open a tab just by moving to it.
func (u *UI) Tab(r draw.Rect, label text.Message, open bool) bool {
	return u.Choice(Widget{Kind: KindTab, Rect: r, Label: label}, open)
}

// Choice adds one of a set of widgets of which one is chosen, as Tab does.
func (u *UI) Choice(w Widget, chosen bool) bool {
	w.Value = curve.If(chosen)
	reached := u.stepped && u.focus == len(u.Widgets)
	return (u.Press(w) || reached) && !chosen
}

// Toggle adds a row with a switch.
func (u *UI) Toggle(r draw.Rect, label text.Message, on *bool) {
	state := text.Message("{#a switch}Off")
	if *on {
		state = "{#a switch}On"
	}
	if u.Add(Widget{Kind: KindToggle, Rect: r, Label: label, Text: state.String(), Value: curve.If(*on)}).Activated {
		*on = !*on
		u.Play(audio.Toggle, int(curve.If(*on)))
	}
}

// Range is the values that a slider can take.
type Range struct{ Min, Max, Step int }

// Slider adds a row with a slider, and the text that shows its value.
func (u *UI) Slider(r draw.Rect, label text.Message, shown string, value *int, limits Range) {
	span := float32(limits.Max - limits.Min)
	did := u.Add(Widget{Kind: KindSlider, Rect: r, Label: label, Text: shown, Value: float32(*value-limits.Min) / span})
	next, track := *value+did.Step*limits.Step, Track(r)
	// A click on the label must not throw the value to its minimum.
	if did.Pointed && u.grabbed.X >= track.X-knobReach {
		steps := (u.pointer.X - track.X) / track.W * span / float32(limits.Step)
		next = limits.Min + int(steps+0.5)*limits.Step
	}
	if next = max(limits.Min, min(next, limits.Max)); next != *value {
		*value = next
		u.Play(audio.SliderTick, int(10*float32(next-limits.Min)/span))
	}
}

// Stepper adds a row that steps round a list of names, and returns the index now chosen.
func (u *UI) Stepper(r draw.Rect, label text.Message, index int, names []text.Message) int {
	return u.step(Widget{Kind: KindStepper, Rect: r, Label: label, Text: names[index].String()}, index, len(names))
}

// Pager is a Stepper that fills its row and does not show its label. Its names are shown as they are.
func (u *UI) Pager(r draw.Rect, label text.Message, index int, names []string) int {
	return u.step(Widget{Kind: KindPager, Rect: r, Label: label, Text: names[index]}, index, len(names))
}

func (u *UI) step(w Widget, index, count int) int {
	did := u.Add(w)
	step, control := did.Step, w.arrows()
	if did.Activated {
		step = 1
		if did.Pointed && u.pointer.X >= control.X-arrowReach/2 && u.pointer.X < control.X+arrowReach {
			step = -1
		}
	}
	if step != 0 {
		u.Play(audio.Toggle, max(step, 0))
	}
	return (index + step + count) % count
}
