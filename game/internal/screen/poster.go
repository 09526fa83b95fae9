package screen

import (
	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

// poster is a round under the logo and nothing else, for a store page.
type poster struct{ plain }

func (poster) name() string { return "play" }

func (poster) update(d *Director) {
	if d.ui.Back() {
		toMenu(d)
	}
}

func (poster) ground(_ *Director, b *draw.Batch) { art.Logo(b, middle, 170, 0.88, 2*art.LogoSeconds) }
