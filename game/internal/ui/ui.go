// Package ui is the game's widgets. They are immediate: a screen's update calls
// one function a widget, which reports what the player did to it and records it
// as plain data. Painting that record is a separate step, so the menus and the
// workbench share one hover, press and focus logic under different looks.
package ui

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/text"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// Widget is one control as it stood at the end of an update.
type Widget struct {
	Kind     Kind
	Rect     draw.Rect
	Label    text.Message // names it: in English in the trace
	Caption  string       // the label as the player reads it; Add translates Label unless this is set
	Text     string       // the value that it shows
	Icon     draw.Picture // none if zero
	Leftward bool         // the icon is mirrored
	Value    float32      // a slider's fill from 0 to 1; 1 for a toggle that is on or a chosen tab
	Disabled bool

	Focused bool
	Glow    float32 // eases to 1 while it has the focus or the pointer
	Push    float32 // jumps to 1 when it is pressed, and eases back
	Eased   float32 // follows Value
}

// Name is a widget's label and caption, where they have placeholders.
type Name struct {
	Label   text.Message
	Caption string
}

// Named fills in a label. It allocates: call it when a screen opens.
func Named(label text.Message, args ...text.Arg) Name {
	return Name{text.Message(label.English(args...)), text.Format(label, args...)}
}

// Area returns a widget of that name, which its screen paints.
func (n Name) Area(r draw.Rect) Widget {
	return Widget{Kind: KindArea, Rect: r, Label: n.Label, Caption: n.Caption}
}

// Kind says how a widget behaves and is painted.
type Kind uint8

// The kinds of widget.
const (
	KindButton Kind = iota
	KindIcon
	KindTab
	KindKey
	KindToggle
	KindSlider
	KindStepper
	KindPager
	KindArea // painted by its screen
	KindScrubber
)

const none = -1

// UI is the widgets of one screen. A widget is known by its place in the order
// of the calls, so a screen that changes that order calls Reset or Focus.
type UI struct {
	Widgets []Widget
	Cues    []audio.Cue // of this frame
	// PointerOnly leaves keys and gamepad alone, for widgets shown during play.
	PointerOnly bool

	previous []Widget
	intents  intents
	now      intent
	seconds  float32
	age      float32     // since the last Reset
	echo     input.Point // where the mouse button had last gone down by then
	pointer  input.Point
	grabbed  input.Point // where the mouse button last went down
	stepped  bool        // a key moved the focus this frame
	device   input.Device
	pointing bool // the mouse is in use, so the pointer lights a widget and the focus does not
	hover    int
	focus    int
	held     int // under a mouse button that is still down
	clicked  int
}

// New returns a UI with the focus on its first widget.
func New() *UI {
	u := &UI{}
	u.Reset(0)
	return u
}

// Reset forgets the widgets, for a new screen, and gives the focus to the one
// that will come at the given place.
func (u *UI) Reset(focus int) {
	u.Widgets, u.previous = u.Widgets[:0], u.previous[:0]
	u.focus, u.hover, u.held, u.clicked, u.now = focus, none, none, none, intent{}
	u.age, u.echo = 0, u.grabbed
}

// Flush drops input that is queued but not yet acted on.
func (u *UI) Flush() { u.intents.queue = u.intents.queue[:0] }

// Begin starts a frame. It takes from the snapshot the presses that it will act on.
func (u *UI) Begin(in *input.Snapshot, seconds float32) {
	u.Widgets, u.previous = u.previous[:0], u.Widgets
	u.Cues, u.seconds, u.pointer = u.Cues[:0], seconds, in.Pointer
	u.age += seconds
	u.noteDevice(in)
	u.collect(in, seconds)
	u.now, u.clicked, u.hover = u.intents.next(), none, u.at(in.Pointer)
	if len(u.previous) > 0 {
		u.focus = min(u.focus, len(u.previous)-1)
	}
	if in.PointerMoved && u.held == none && u.hover != none {
		u.moveFocus(u.hover)
	}
	u.point(in)
	if u.stepped = u.now.verb == move && !u.adjusting(); u.stepped {
		u.moveFocus(u.neighbour(u.now.dx, u.now.dy))
		u.now = intent{}
	}
}

// point follows the left mouse button. A click needs both its ends on one widget.
func (u *UI) point(in *input.Snapshot) {
	pressed := u.now.verb == click && !u.echoes()
	if pressed {
		u.pointer, u.grabbed = u.now.at, u.now.at
		if u.held = u.at(u.now.at); u.held != none {
			u.focus = u.held
		}
	}
	if u.held != none && !in.Held(input.MouseLeft) {
		if pressed || u.hover == u.held {
			u.clicked = u.held
			if !pressed {
				u.now = intent{} // a screen is given one thing to do in a frame
			}
		}
		u.held = none
	}
}

// echoes reports whether this frame's click is the second half of a double click
// whose first half changed the screen. It was not meant for what lies there now.
func (u *UI) echoes() bool {
	const seconds, slop = 0.3, 8
	return u.age < seconds && Around(u.echo.X, u.echo.Y, slop, slop).Contains(u.now.at.X, u.now.at.Y)
}

func (u *UI) noteDevice(in *input.Snapshot) {
	if in.PointerMoved {
		u.device = input.Mouse
	}
	if in.RightStick != (input.Point{}) {
		u.device = input.Gamepad
	}
	for _, p := range in.Presses {
		u.device = p.Button.Device()
	}
	u.pointing = u.device == input.Mouse && (u.pointing || in.PointerMoved || len(in.Presses) > 0)
}

// Device returns what the player touched last.
func (u *UI) Device() input.Device { return u.device }

// Pointer returns where the pointer is, or was at this frame's click.
func (u *UI) Pointer() input.Point { return u.pointer }

// Hovering reports whether the pointer is on a widget, or dragging one.
func (u *UI) Hovering() bool { return u.hover != none || u.held != none }

// Focused returns the place of the widget with the focus.
func (u *UI) Focused() int { return u.focus }

// Focus gives the focus to the widget at a place.
func (u *UI) Focus(index int) { u.focus = index }

// Back reports whether the player asked to go back, by Escape or the pad's B.
func (u *UI) Back() bool {
	if u.now.verb != back {
		return false
	}
	u.now = intent{}
	u.Play(audio.Back, 0)
	return true
}

// Play cues a sound.
func (u *UI) Play(sound audio.Sound, step int) {
	u.Cues = append(u.Cues, audio.Cue{Sound: sound, Step: step})
}

// at returns the topmost widget at a point.
func (u *UI) at(p input.Point) int {
	for i := len(u.previous) - 1; i >= 0; i-- {
		if u.previous[i].Rect.Contains(p.X, p.Y) {
			return i
		}
	}
	return none
}

// Response is what the player is doing to a widget this frame.
type Response struct {
	Activated bool // clicked, or accepted while it had the focus
	Pointed   bool // the pointer is down on it, or has just clicked it
	Step      int  // -1 or 1 when a slider or stepper is nudged by a key
}

// Add records a widget and says what is being done to it. The named widgets
// are built on it, and so can a screen's own be.
func (u *UI) Add(w Widget) Response {
	i := len(u.Widgets)
	if w.Caption == "" {
		w.Caption = w.Label.String()
	}
	w.Focused = i == u.focus && !u.PointerOnly
	r := Response{Activated: i == u.clicked, Pointed: i == u.held || i == u.clicked}
	if w.Focused && u.now.verb == accept {
		r.Activated, u.now = true, intent{}
	}
	if w.Focused && u.now.verb == move {
		r.Step, u.now = u.now.dx, intent{}
	}
	u.animate(&w, i, r)
	u.Widgets = append(u.Widgets, w)
	if w.Disabled {
		if r.Activated {
			u.Play(audio.Denied, 0)
		}
		return Response{}
	}
	return r
}

func (u *UI) animate(w *Widget, i int, r Response) {
	w.Eased = w.Value
	if i < len(u.previous) {
		was := &u.previous[i]
		w.Glow, w.Push, w.Eased = was.Glow, was.Push, was.Eased
	}
	var lit float32
	if u.pointing && (i == u.hover || i == u.held) || !u.pointing && w.Focused {
		lit = 1
	}
	w.Glow = curve.Approach(w.Glow, lit, 18, u.seconds)
	w.Eased = curve.Approach(w.Eased, w.Value, 22, u.seconds)
	w.Push = curve.Approach(w.Push, 0, 14, u.seconds)
	if r.Activated || r.Pointed {
		w.Push = 1
	}
}
