package panel

import (
	"duskbloom/input"
	"duskbloom/render/draw"
)

// Button adds a button, and reports whether it was clicked.
func (p *Panel) Button(r draw.Rect, label string) bool { return p.ButtonIf(true, r, label) }

// ButtonIf adds a button that is greyed out unless it is of use.
func (p *Panel) ButtonIf(useful bool, r draw.Rect, label string) bool {
	did, style := p.add(r, label, ""), Plain
	if !useful {
		p.plate(r, controlColour.Fade(0.5))
		style.Color = style.Color.Fade(0.4)
		p.caption(r, label, style)
		return false
	}
	ground := controlColour.Mix(hoverColour, did.glow)
	p.plate(r, ground.Mix(fillColour, p.ui.Widgets[len(p.ui.Widgets)-1].Push))
	p.caption(r, label, style)
	return did.Activated
}

// Icon adds a small button that shows a mark. The trace knows it by its label and its part.
func (p *Panel) Icon(r draw.Rect, label, part, mark string) bool {
	did := p.add(r, label, part)
	p.plate(r, controlColour.Mix(hoverColour, did.glow))
	p.caption(r.Inset(2), mark, lit(small, did.glow))
	return did.Activated
}

// Check adds a box that is filled while it is on, and reports whether it was clicked.
func (p *Panel) Check(r draw.Rect, label, part string, on bool) bool {
	did := p.add(r, label, part)
	p.showsState(on)
	p.plate(r, controlColour.Mix(hoverColour, did.glow))
	box := draw.Rect{X: r.X + r.W - r.H, Y: r.Y, W: r.H, H: r.H}.Inset(4)
	if p.Batch.Rect(box, Well); on {
		p.Batch.Rect(box.Inset(2), Accent)
	}
	if r.W -= r.H; r.W > 0 {
		p.label(r, label, Plain)
	}
	return did.Activated
}

// Caption puts a name at the left of a row, and returns the rest.
func (p *Panel) Caption(row draw.Rect, name string) draw.Rect {
	p.label(Cells(row, 0, 2, 5), name, Plain)
	return Cells(row, 2, 5, 5)
}

// Toggle adds a button that stays lit while it is on, and reports whether it was clicked.
func (p *Panel) Toggle(r draw.Rect, label string, on bool) bool {
	did, ground, style := p.add(r, label, ""), controlColour, Plain
	p.showsState(on)
	if on {
		ground, style.Color, style.Weight = Accent, Well, draw.Bold
	}
	p.plate(r, ground.Mix(draw.White, 0.1*did.glow))
	p.caption(r, label, style)
	return did.Activated
}

// Tab adds one of a row of tabs, and reports whether it was clicked.
func (p *Panel) Tab(r draw.Rect, label string, open bool) bool {
	did, style := p.add(r, label, ""), Dim
	p.showsState(open)
	line := draw.Rect{X: r.X, Y: r.Y + r.H - 1, W: r.W, H: 1}
	if open {
		line.Y, line.H, style = line.Y-1, 2, Heading
		p.Batch.Rect(line, Accent)
	} else {
		p.Batch.Rect(line, ruleColour)
	}
	style.Size = Plain.Size
	r.H -= gap
	p.caption(r, label, lit(style, did.glow))
	return did.Activated
}

func (p *Panel) showsState(on bool) {
	state := "off"
	if on {
		state = "on"
	}
	p.scratch = append(p.scratch[:0], state...)
	p.shows(p.scratch)
}

// Readout adds a figure with its name, over a bar that is filled to share.
func (p *Panel) Readout(r draw.Rect, label string, figure []byte, share float32) {
	p.add(r, label, "")
	p.shows(figure)
	p.Batch.Rect(r, Well.Fade(0.7))
	p.Batch.Rect(draw.Rect{X: r.X, Y: r.Y, W: r.W * clamp(share, 0, 1), H: r.H}, fillColour.Fade(0.7))
	p.label(r, label, lit(Dim, 0.3))
	p.Batch.Bytes(figure, r.X+r.W-6, r.Y+r.H/2, aligned(Plain, draw.Right))
}

// Thumbnail shows a picture as large as fits, once the atlas has it.
func (p *Panel) Thumbnail(r draw.Rect, picture draw.Picture) {
	if p.plate(r, Well); int(picture) < len(p.Batch.Atlas.Pictures) {
		quad := p.Batch.Atlas.Quad(picture)
		scale := (r.H - 2) / max(quad.W, quad.H, 1)
		x, y := r.Centre()
		across, down := quad.Centre()
		p.Batch.Place(picture, x-across*scale, y-down*scale, scale, draw.White)
	}
}

// Entry adds one of a numbered list, with a note at its right, and reports whether it was clicked.
func (p *Panel) Entry(r draw.Rect, number int, label string, note []byte, chosen bool) bool {
	const numberWidth = 24
	did, ground := p.add(r, label, ""), Well.Fade(0.7)
	if p.shows(note); chosen {
		ground = fillColour
	}
	p.Batch.Rect(r, ground.Mix(hoverColour, 0.6*did.glow))
	p.Batch.Number(number, r.X+numberWidth, r.Y+r.H/2, aligned(Dim, draw.Right))
	p.label(draw.Rect{X: r.X + numberWidth, Y: r.Y, W: r.W * 0.55, H: r.H}, label, Plain)
	p.Batch.Bytes(note, r.X+r.W-6, r.Y+r.H/2, aligned(lit(Dim, 0.3), draw.Right))
	return did.Activated
}

// Stepper adds a name between two arrows, and returns -1 or 1 when one is clicked.
func (p *Panel) Stepper(r draw.Rect, label, name string) (step int) {
	p.scratch = append(p.scratch[:0], name...)
	return p.StepperOf(r, label, p.scratch)
}

// StepperOf is Stepper for a figure.
func (p *Panel) StepperOf(r draw.Rect, label string, name []byte) (step int) {
	p.plate(r, Well)
	p.add(r, label, "")
	p.shows(name)
	style := aligned(Plain, draw.Centre)
	w, _ := p.Batch.Atlas.MeasureBytes(name, style)
	style.Size *= min(1, (r.W-2*r.H-gap)/max(w, 1))
	p.Batch.Bytes(name, r.X+r.W/2, r.Y+r.H/2, style)
	for _, arrow := range [...]struct {
		x          float32
		part, mark string
		step       int
	}{{r.X, " previous", "◄", -1}, {r.X + r.W - r.H, " next", "►", 1}} {
		if p.Icon(draw.Rect{X: arrow.x, Y: r.Y, W: r.H, H: r.H}, label, arrow.part, arrow.mark) {
			step = arrow.step
		}
	}
	return step
}

// Handle adds a ring at a point of the scene, and returns where it has been dragged to.
// Handles come before Title, so that the window lies over them.
func (p *Panel) Handle(label string, at input.Point, scene draw.Rect, c draw.Color) (input.Point, bool) {
	const reach = 13
	// One that is out of the scene waits at its edge.
	at = input.Point{X: clamp(at.X, scene.X+reach, scene.X+scene.W-reach), Y: clamp(at.Y, scene.Y+reach, scene.Y+scene.H-reach)}
	did := p.add(draw.Rect{X: at.X - reach, Y: at.Y - reach, W: 2 * reach, H: 2 * reach}, label, " handle")
	if did.began {
		p.drag.grip = input.Point{X: p.pointer.X - at.X, Y: p.pointer.Y - at.Y}
	}
	dragged := did.Pointed && !did.began && p.moved != input.Point{}
	if dragged {
		at = input.Point{X: p.pointer.X - p.drag.grip.X, Y: p.pointer.Y - p.drag.grip.Y}
	}
	size := 7 + 2*did.glow
	p.Batch.Circle(at.X, at.Y, size+1.5, Well.Fade(0.8))
	p.Batch.Circle(at.X, at.Y, size, c)
	p.Batch.Circle(at.X, at.Y, size-2.5, Well.Fade(0.85))
	p.Batch.Circle(at.X, at.Y, 1.5, c)
	above := at.Y - reach - tagHeight/2
	if above < scene.Y+tagHeight/2 {
		above = at.Y + reach + tagHeight/2
	}
	w, _ := p.Batch.Atlas.Measure(label, Plain)
	x := at.X
	if x < p.frame.X { // its name should not slip under the window before it does
		x = min(x, p.frame.X-w/2-margin)
	}
	Tag(&p.Batch, label, x, above, Plain.Color)
	return at, dragged
}
