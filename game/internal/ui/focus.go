package ui

import (
	"math"

	"duskbloom/audio"
	"duskbloom/render/draw"
)

func (u *UI) moveFocus(to int) {
	if to != u.focus && !u.PointerOnly {
		u.Play(audio.Hover, 0)
	}
	u.focus = to
}

// adjusting reports whether this frame's left or right belongs to the focused widget.
func (u *UI) adjusting() bool {
	if u.now.dx == 0 || u.focus >= len(u.previous) {
		return false
	}
	kind := u.previous[u.focus].Kind
	return kind == KindSlider || kind == KindStepper || kind == KindPager || kind == KindScrubber
}

// neighbour returns the nearest widget in a direction from the focus, going
// round to the far side where there is none. With no direction it is the next
// in order, for Tab.
func (u *UI) neighbour(dx, dy int) int {
	if len(u.previous) == 0 {
		return u.focus
	}
	if dx == 0 && dy == 0 {
		return (u.focus + 1) % len(u.previous)
	}
	const (
		wrap       = 4000 // farther than anything on the screen
		asideCosts = 3    // a widget in line beats a nearer one off to the side
	)
	from := u.previous[u.focus].Rect
	best, least := u.focus, float32(math.Inf(1))
	for i := range u.previous {
		to := u.previous[i].Rect
		ahead, aside, inLine := offset(from, to, dx, dy)
		if ahead == 0 || dx != 0 && !inLine && ahead < 0 {
			continue
		}
		cost := ahead + asideCosts*aside
		if dx != 0 && !inLine {
			cost += wrap / 2 // left and right keep to a row for as long as it goes on
		}
		if ahead < 0 {
			cost += wrap
		}
		if w := &u.previous[i]; w.Kind == KindTab && w.Value == 0 && (dy != 0 || u.previous[u.focus].Kind != KindTab) {
			continue // a row of tabs is entered at the open one
		}
		if cost < least {
			best, least = i, cost
		}
	}
	// A scrubber keeps left and right, so up and down must lead off it. And no direction leads between two widgets that overlap.
	if next := (best + 1) % len(u.previous); best == u.focus && (u.previous[best].Kind == KindScrubber || overlap(from, u.previous[next].Rect)) {
		return next
	}
	return best
}

func overlap(a, b draw.Rect) bool {
	return apart(a.X, a.W, b.X, b.W) < 0 && apart(a.Y, a.H, b.Y, b.H) < 0
}

// offset says how far one rectangle lies ahead of another in a direction, which
// is 0 where they stand abreast, and how far to the side.
func offset(from, to draw.Rect, dx, dy int) (ahead, aside float32, inLine bool) {
	if dy != 0 {
		from, to = transposed(from), transposed(to)
	}
	fromX, fromY := from.Centre()
	toX, toY := to.Centre()
	if apart(from.X, from.W, to.X, to.W) >= 0 {
		ahead = (toX - fromX) * float32(dx+dy)
	}
	gap := apart(from.Y, from.H, to.Y, to.H)
	// The centres only break ties between widgets that are equally in line.
	return ahead, max(gap, 0) + max(toY-fromY, fromY-toY)/100, gap < 0
}

// apart returns the gap between two spans, below zero where they overlap.
func apart(a, aLength, b, bLength float32) float32 { return max(b-a-aLength, a-b-bLength) }

func transposed(r draw.Rect) draw.Rect { return draw.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W} }
