package screen

import (
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// Pages divides a list that may be too long to show at once.
type Pages struct {
	At          int // the page on show
	size, count int
	names       []string
}

// NewPages divides count things into pages of a size.
func NewPages(count, size int) Pages {
	p := Pages{size: size, count: count}
	p.Reword()
	return p
}

// Reword names the pages in the player's language.
func (p *Pages) Reword() {
	p.names = nil
	for first := 0; first < p.count; first += p.size {
		p.names = append(p.names, text.Format("{first} to {last} of {all}",
			text.Int("first", first+1), text.Int("last", min(first+p.size, p.count)), text.Int("all", p.count)))
	}
}

// Several reports whether there is more than one page.
func (p *Pages) Several() bool { return len(p.names) > 1 }

// Show turns to the page that has a thing on it, or the nearest.
func (p *Pages) Show(i int) { p.At = max(0, min(i, p.count-1)) / p.size }

// Turn adds the widget that turns the pages, if there are several.
func (p *Pages) Turn(d *Director, r draw.Rect) {
	if p.Several() {
		p.At = d.UI.Pager(r, "{#noun}Page", p.At, p.names)
	}
}

// First returns the place in the list of the first thing on show.
func (p *Pages) First() int { return p.At * p.size }

// OnPage returns the part of a list that is on show.
func OnPage[T any](p *Pages, list []T) []T { return list[p.First():min(len(list), p.First()+p.size)] }
