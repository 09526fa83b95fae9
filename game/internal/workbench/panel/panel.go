// Package panel is the workbench's window and its controls. They are immediate:
// each call lays a control out, asks package ui what the pointer did to it, and
// records its sprites for Draw. They know nothing of shaders or of the game.
package panel

import (
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// Panel is a column at the right of the window, with a strip along the bottom beside it.
type Panel struct {
	// Batch takes whatever else should be drawn in the window.
	Batch draw.Batch

	ui      *ui.UI
	in      *input.Snapshot
	field   draw.Rect
	frame   draw.Rect
	folded  bool
	beneath int // how many of the sprites lie under the window
	ground  int // the widget that takes the clicks between the controls

	y       float32 // of the next row
	scroll  scroll
	pointer input.Point
	moved   input.Point // how far the pointer went this frame
	drag    drag
	editor  editor
	picker  picker

	controls []control // one for each of the UI's widgets
	texts    []byte    // the values that they show
	scratch  []byte
	help     string
	status   status
}

// drag is the widget that the button went down on.
type drag struct {
	widget int // or none
	seen   bool
	grip   input.Point // where the pointer held a handle, from its middle
	top    float32     // of a curve's graph
}

type status struct {
	text    string
	bad     bool
	seconds float32
}

const none = -1

// New returns a panel for a window that shows a field.
func New(atlas *draw.Atlas, field draw.Rect) *Panel {
	p := &Panel{Batch: draw.Batch{Atlas: atlas}, ui: ui.New(), drag: drag{widget: none}}
	p.ui.PointerOnly = true
	p.Fit(field)
	return p
}

// Fit tells the panel how much the window shows.
func (p *Panel) Fit(field draw.Rect) {
	p.field = field
	p.frame.X, p.frame.Y, p.frame.W = field.X+field.W-width, field.Y, width
}

// Room returns the part of the window beside the panel, or all of it while the panel is folded.
func (p *Panel) Room() draw.Rect {
	room := p.field
	if !p.folded {
		room.W -= width
	}
	return room
}

// Folded reports whether only the title shows.
func (p *Panel) Folded() bool { return p.folded }

// Begin starts a frame. It takes from the snapshot the presses that land on the
// panel, and the keys while a value is being typed.
func (p *Panel) Begin(in *input.Snapshot, seconds float32) {
	p.in, p.help = in, "Point at a control to see what it does."
	p.controls, p.texts = p.controls[:0], p.texts[:0]
	p.Batch.Reset()
	p.status.seconds -= seconds
	p.editor.read(in)
	p.picker.closeOnClickOutside(in)
	p.takeOtherButtons()
	if p.Covers(in.Pointer) {
		if !p.Dragging() { // another control would slide into the drag
			p.scroll.turn(in.Wheel)
		}
		in.Wheel = 0
	}
	p.ui.Begin(in, seconds)
	at := p.ui.Pointer()
	p.pointer, p.moved = at, input.Point{X: at.X - p.pointer.X, Y: at.Y - p.pointer.Y}
}

// Reset lets go of whatever was being dragged or typed, for when the panel is hidden.
func (p *Panel) Reset() {
	p.ui.Reset(0)
	p.controls, p.drag.widget, p.editor.label, p.picker.label = p.controls[:0], none, "", ""
}

func (p *Panel) takeOtherButtons() {
	kept := p.in.Presses[:0]
	for _, press := range p.in.Presses {
		if press.Button == input.MouseLeft || press.Button.Device() != input.Mouse || !p.Covers(press.At) {
			kept = append(kept, press)
		}
	}
	p.in.Presses = kept
}

// Cover keeps the pointer from whatever lies under a rectangle, which may be empty.
func (p *Panel) Cover(r draw.Rect) { p.add(r, "", "") }

// Covers reports whether any part of the panel lies at a point.
func (p *Panel) Covers(at input.Point) bool {
	for i := range p.ui.Widgets {
		if p.ui.Widgets[i].Rect.Contains(at.X, at.Y) {
			return true
		}
	}
	return false
}

// Dragging reports whether the mouse button is down on a control.
func (p *Panel) Dragging() bool { return p.drag.widget != none }

// Typing reports whether a value is being typed.
func (p *Panel) Typing() bool { return p.editor.label != "" }

// Pointer returns where the pointer is.
func (p *Panel) Pointer() input.Point { return p.pointer }

// Frame returns the window's place.
func (p *Panel) Frame() draw.Rect { return p.frame }

// Title begins the window, with a note at the right of its title. It reports
// whether the window is unfolded, and so wants its rows.
func (p *Panel) Title(title string, note []byte) bool {
	p.ground = len(p.ui.Widgets)
	p.Cover(p.frame)
	bar := draw.Rect{X: p.frame.X, Y: p.frame.Y, W: width - titleHeight, H: titleHeight}
	p.add(bar, title, "")
	p.Help("F3 hides the workbench. The arrow folds it, and gives the scene the whole window.")

	top := p.frame.Y
	p.beneath = p.Batch.Mark()
	p.Batch.Text(title, p.frame.X+padding, top+titleHeight/2, Heading)
	p.Batch.Bytes(note, p.frame.X+width-titleHeight-gap, top+titleHeight/2, aligned(Dim, draw.Right))
	fold, mark := draw.Rect{X: p.frame.X + width - titleHeight, Y: top, W: titleHeight, H: titleHeight}, "▼"
	if p.folded {
		mark = "►"
	}
	did := p.add(fold, "Fold", "")
	p.caption(fold, mark, lit(small, did.glow))
	p.folded = p.folded != did.Activated
	p.y = top + titleHeight
	return !p.folded
}

// End finishes the window with its line of help, and lays the colour picker over it.
func (p *Panel) End() {
	p.scroll.end()
	if p.frame.H = p.field.H; p.folded {
		p.frame.H = titleHeight
	}
	p.ui.Widgets[p.ground].Rect = p.frame
	p.picker.lay(p)
	if !p.folded {
		p.footer(p.bottom() - footerHeight + gap)
	}
	p.editor.end()
	if !p.drag.seen {
		p.drag.widget = none
	}
	p.drag.seen = false
}

func (p *Panel) bottom() float32 { return p.field.Y + p.field.H }

func (p *Panel) footer(top float32) {
	p.Batch.Rect(draw.Rect{X: p.frame.X + padding, Y: top, W: width - 2*padding, H: 1}, ruleColour)
	text, style := p.help, small
	if p.Saying() {
		text, style.Color = p.status.text, Good
		if p.status.bad {
			style.Color = Bad
		}
	}
	style.Width = width - 2*padding
	if _, h := p.Batch.Atlas.Measure(text, style); h > footerHeight-2*gap {
		style.Size *= 0.86
	}
	p.Batch.Text(text, p.frame.X+padding, top+12, style)
}

// Help gives the last control a sentence that shows while it is pointed at.
func (p *Panel) Help(text string) {
	last := len(p.ui.Widgets) - 1
	if p.drag.widget == last || !p.Dragging() && p.ui.Widgets[last].Rect.Contains(p.pointer.X, p.pointer.Y) {
		p.help = text
	}
}

// Say shows a sentence at the foot of the window for a few seconds.
func (p *Panel) Say(text string) { p.status = status{text: text, seconds: 4} }

// Saying reports whether such a sentence is showing.
func (p *Panel) Saying() bool { return p.status.seconds > 0 }

// Complain is Say for something that went wrong.
func (p *Panel) Complain(text string) { p.status = status{text: text, bad: true, seconds: 7} }

// Draw adds what the last frame recorded to b.
func (p *Panel) Draw(b *draw.Batch) {
	b.Sprites = append(b.Sprites, p.Batch.Sprites[:p.beneath]...)
	b.Rect(p.frame, windowColour)
	b.Sprites = append(b.Sprites, p.Batch.Sprites[p.beneath:]...)
}

// control is what the trace is told of a widget, beyond what ui holds.
type control struct {
	part     string // tells apart the widgets of one row
	from, to int    // its value, in Panel.texts
}

// response is ui's, with what the panel's controls need beside it.
type response struct {
	ui.Response
	began bool    // the button has just gone down on it
	glow  float32 // eases to 1 under the pointer
}

func (p *Panel) add(r draw.Rect, label, part string) response {
	i := len(p.ui.Widgets)
	did := response{Response: p.ui.Add(ui.Widget{Kind: ui.KindArea, Rect: r, Caption: label})}
	did.glow = p.ui.Widgets[i].Glow
	p.controls = append(p.controls, control{part: part})
	if did.Pointed {
		did.began = p.drag.widget != i
		p.drag.widget, p.drag.seen = i, !did.Activated
	}
	return did
}

// shows notes the value of the last control.
func (p *Panel) shows(text []byte) {
	c := &p.controls[len(p.controls)-1]
	c.from, p.texts = len(p.texts), append(p.texts, text...)
	c.to = len(p.texts)
}

// Widgets lists the controls, with their values as text. It allocates.
func (p *Panel) Widgets() (list []ui.Widget) {
	for i, c := range p.controls {
		if w := p.ui.Widgets[i]; w.Caption != "" {
			w.Caption, w.Text = w.Caption+c.part, string(p.texts[c.from:c.to])
			w.Label = text.Message(w.Caption) // the workbench is in English
			list = append(list, w)
		}
	}
	return list
}

func clamp(x, lo, hi float32) float32 { return max(lo, min(x, hi)) }
