package ui

import "duskbloom/render/draw"

const (
	rowPadding = 22
	valueWidth = 76 // of the text beside a slider
	knobReach  = 18
	arrowReach = 34 // round a stepper's left arrow; a click anywhere else steps forwards
)

// Around returns the rectangle of a given size with its centre at x, y.
func Around(x, y, w, h float32) draw.Rect { return draw.Rect{X: x - w/2, Y: y - h/2, W: w, H: h} }

// Stack hands out equal rectangles in a line.
type Stack struct {
	next   draw.Rect
	dx, dy float32
}

// Column returns a stack that begins at first and runs down.
func Column(first draw.Rect, gap float32) Stack { return Stack{next: first, dy: first.H + gap} }

// Row returns a stack of count rectangles side by side, centred on x, y as a whole.
func Row(x, y, w, h, gap float32, count int) Stack {
	return Stack{next: Around(x-(w+gap)*float32(count-1)/2, y, w, h), dx: w + gap}
}

// Next returns the next rectangle.
func (s *Stack) Next() draw.Rect {
	r := s.next
	s.next.X += s.dx
	s.next.Y += s.dy
	return r
}

// Control returns the part of a row that holds its control; the label has the rest.
func Control(row draw.Rect) draw.Rect {
	w := min(row.W*0.55, 400)
	return draw.Rect{X: row.X + row.W - w - rowPadding, Y: row.Y, W: w, H: row.H}
}

// arrows returns the part of a stepper or pager that lies from arrow to arrow.
func (w *Widget) arrows() draw.Rect {
	if w.Kind == KindPager {
		return w.Rect.Inset(rowPadding)
	}
	r := Control(w.Rect)
	spare := max(0, r.W-220)
	r.X, r.W = r.X+spare, r.W-spare
	return r
}

// Track returns the part of a slider's row that its knob runs along.
func Track(row draw.Rect) draw.Rect {
	r := Control(row)
	r.X, r.W = r.X+knobReach, r.W-knobReach-valueWidth-knobReach
	return r
}
