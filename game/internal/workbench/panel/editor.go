package panel

import (
	"slices"
	"strings"
	"unicode/utf8"

	"duskbloom/input"
	"duskbloom/render/draw"
)

// editor is the one field that is being typed in.
type editor struct {
	label    string // of the field; empty when there is none
	rect     draw.Rect
	text     []byte
	selected bool // the whole text, so that typing replaces it
	done     bool
	seen     bool

	next     string
	nextText []byte
}

const longestText = 200

// read takes the keyboard while a field is open. Enter, Tab or a click
// elsewhere accepts the text, and Escape drops it.
func (e *editor) read(in *input.Snapshot) {
	if e.label == "" {
		return
	}
	in.Presses = slices.DeleteFunc(in.Presses, func(p input.Press) bool {
		switch p.Button {
		case input.KeyBackspace, input.KeyDelete:
			e.erase()
		case input.KeyLeft, input.KeyRight:
			e.selected = false
		case input.KeyEnter, input.KeyPadEnter, input.KeyTab:
			e.done = true
		case input.KeyEscape:
			e.label = ""
		case input.MouseLeft:
			e.done = e.done || !e.rect.Contains(p.At.X, p.At.Y)
		}
		return p.Button.Device() == input.Keyboard
	})
	for _, r := range in.Typed {
		if e.selected {
			e.erase()
		}
		if len(e.text) < longestText {
			e.text = utf8.AppendRune(e.text, r)
		}
	}
	in.Typed = in.Typed[:0]
}

func (e *editor) erase() {
	_, size := utf8.DecodeLastRune(e.text)
	if e.selected {
		size = len(e.text)
	}
	e.text, e.selected = e.text[:len(e.text)-size], false
}

// end closes a field that was not laid out this frame, and opens one that was
// clicked. That waits until now so that the field before it gets its text.
func (e *editor) end() {
	if !e.seen {
		e.label = ""
	}
	e.seen = false
	if e.next != "" {
		*e = editor{label: e.next, text: e.nextText, selected: true}
	}
}

// Field adds a value that can be typed over, and returns the new text once it is accepted.
func (p *Panel) Field(r draw.Rect, label string, shown []byte) (typed string, done bool) {
	return p.textField(r, label, shown, "")
}

// Text is Field for words. While it is empty it shows a hint.
func (p *Panel) Text(r draw.Rect, label, shown, hint string) (typed string, done bool) {
	p.scratch = append(p.scratch[:0], shown...)
	return p.textField(r, label, p.scratch, hint)
}

// Edit gives a field the keyboard.
func (p *Panel) Edit(label, text string) { p.editor.next, p.editor.nextText = label, []byte(text) }

// Typed returns what a field holds so far, if it is being typed in.
func (p *Panel) Typed(label string) (text []byte, open bool) {
	return p.editor.text, p.editor.label == label
}

func (p *Panel) textField(r draw.Rect, label string, shown []byte, hint string) (typed string, done bool) {
	e := &p.editor
	did := p.add(r, label, " value")
	if e.label == label && e.done {
		e.label = ""
		if !e.selected && len(e.text) > 0 {
			typed, done = strings.TrimSpace(string(e.text)), true
		}
	}
	if did.Activated && e.label != label {
		e.next, e.nextText = label, slices.Clone(shown)
	}
	style := aligned(Plain, draw.Right)
	open := e.label == label
	if open {
		e.rect, e.seen, shown = r, true, e.text
	}
	p.shows(shown)
	w, _ := p.Batch.Atlas.MeasureBytes(shown, style)
	if room := r.W - 9; w > room {
		style.Size, w = style.Size*room/w, room
	}
	right := r.X + r.W - 5
	p.plate(r, Well.Mix(controlColour, did.glow))
	if len(shown) == 0 && !open {
		p.label(r, hint, small)
	}
	if open {
		p.Batch.Frame(r, 1, Accent)
		mark := draw.Rect{X: right + 0.5, Y: r.Y + 3, W: 1, H: r.H - 6}
		if e.selected {
			mark.X, mark.W, style.Color = right-w-1, w+2, Well
		}
		p.Batch.Rect(mark, Accent)
	}
	p.Batch.Bytes(shown, right, r.Y+r.H/2, style)
	return typed, done
}
