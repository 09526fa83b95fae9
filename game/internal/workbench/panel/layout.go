package panel

import (
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// Row returns the place of the next row, which is some rows high. It is false
// for one that is scrolled out of sight, and that should be left out.
func (p *Panel) Row(rows int) (draw.Rect, bool) {
	r := draw.Rect{X: p.frame.X + padding, Y: p.y, W: width - 2*padding, H: float32(rows)*rowPitch - gap}
	if s := &p.scroll; s.on {
		at := s.rows - s.first
		s.rows += rows
		r.Y = s.top + float32(at)*rowPitch
		return r, at >= 0 && at+rows <= s.room
	}
	p.y += r.H + gap
	return r, true
}

// Space leaves a little room between two groups of rows that do not scroll.
func (p *Panel) Space() { p.y += 2 * gap }

// Cell returns the ith of n equal parts of a row.
func Cell(row draw.Rect, i, n int) draw.Rect { return Cells(row, i, i+1, n) }

// Cells joins those of a row's n parts from one up to another.
func Cells(row draw.Rect, from, to, n int) draw.Rect {
	pitch := (row.W + gap) / float32(n)
	row.X, row.W = row.X+float32(from)*pitch, float32(to-from)*pitch-gap
	return row
}

// Grid hands out cells, and takes a new row whenever one is full.
type Grid struct {
	panel         *Panel
	columns, used int
	row           draw.Rect
	visible       bool
}

// Grid starts a grid on the next row.
func (p *Panel) Grid(columns int) Grid { return Grid{panel: p, columns: columns} }

// Next returns the next cell, and whether it is in sight.
func (g *Grid) Next() (draw.Rect, bool) {
	column := g.used % g.columns
	if g.used++; column == 0 {
		g.row, g.visible = g.panel.Row(1)
	}
	return Cell(g.row, column, g.columns), g.visible
}

// Note adds a row of text.
func (p *Panel) Note(text string) {
	if r, ok := p.Row(1); ok {
		p.Batch.Text(text, r.X, r.Y+r.H/2, ui.Fitted(p.Batch.Atlas, text, r.W, small))
	}
}

// Paragraph adds a few rows of text.
func (p *Panel) Paragraph(text string) { p.paragraph(text, small) }

// Warning is a paragraph in amber.
func (p *Panel) Warning(text string) {
	style := small
	style.Color = Amber
	p.paragraph(text, style)
}

func (p *Panel) paragraph(text string, style draw.Style) {
	style.Width = width - 2*padding
	_, h := p.Batch.Atlas.Measure(text, style)
	if r, ok := p.Row(1 + int(h/rowPitch)); ok {
		p.Batch.Text(text, r.X, r.Y+RowHeight/2, style)
	}
}

// CutRight takes a piece from the right of a row.
func CutRight(row *draw.Rect, w float32) draw.Rect {
	row.W -= w + gap
	return draw.Rect{X: row.X + row.W + gap, Y: row.Y, W: w, H: row.H}
}

// Section adds a row with a heading and a rule.
func (p *Panel) Section(title string) {
	r, ok := p.Row(1)
	if !ok {
		return
	}
	style := small
	style.Weight = draw.Bold
	w, _ := p.Batch.Atlas.Measure(title, style)
	y := r.Y + r.H/2 + 2
	p.Batch.Text(title, r.X, y, style)
	p.Batch.Rect(draw.Rect{X: r.X + w + 2*gap, Y: y, W: max(0, r.W-w-2*gap), H: 1}, ruleColour)
}

// scroll moves by whole rows, so that nothing needs clipping.
type scroll struct {
	on          bool
	top         float32
	first, room int // in rows
	rows, had   int // laid out so far, and in the last frame
	notches     float32
	jump        int // rows to move by once this frame is laid out
}

// Scroll makes the rest of the window's rows scroll.
func (p *Panel) Scroll() {
	s := &p.scroll
	s.on, s.top, s.rows = true, p.y, 0
	s.room = max(1, int((p.bottom()-footerHeight-p.y)/rowPitch))
	hidden := max(0, s.had-s.room)
	bar := draw.Rect{X: p.frame.X + width - padding, Y: s.top, W: padding, H: float32(s.room)*rowPitch - gap}
	if hidden == 0 {
		s.first = 0
		p.Cover(draw.Rect{}) // keeps the later widgets' places
		return
	}
	did := p.add(bar, "Scroll", "")
	if did.Pointed {
		s.first = int((p.pointer.Y-bar.Y)/bar.H*float32(s.had)) - s.room/2
	}
	s.first = max(0, min(s.first, hidden))
	perRow := bar.H / float32(s.had)
	thumb := draw.Rect{X: bar.X + 3, Y: bar.Y + float32(s.first)*perRow, W: 4, H: float32(s.room) * perRow}
	p.Batch.Rect(thumb, hoverColour.Mix(Accent, 0.25+0.75*did.glow))
}

// ScrollToTop is for when the window turns to other rows.
func (p *Panel) ScrollToTop() { p.scroll.first = 0 }

// Reveal scrolls so that the next few rows will be in sight from the next frame.
func (p *Panel) Reveal(rows int) {
	s := &p.scroll
	if s.rows < s.first || s.rows+rows > s.first+s.room {
		s.jump = s.rows - s.room/2 - s.first
	}
}

func (s *scroll) turn(wheel float32) {
	const rowsANotch = 3
	s.notches -= wheel * rowsANotch
	whole := int(s.notches)
	s.first, s.notches = s.first+whole, s.notches-float32(whole)
}

func (s *scroll) end() {
	if s.on {
		s.on, s.had, s.first, s.jump = false, s.rows, s.first+s.jump, 0
	}
}
