package staging

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/menu"
	"duskbloom/render/draw"
)

// poster is a round under the logo and nothing else, for a store page.
type poster struct{ screen.Base }

func (poster) Name() string { return "play" }

func (poster) Update(d *screen.Director) {
	if d.UI.Back() {
		menu.Show(d)
	}
}

func (poster) Background(_ *screen.Director, b *draw.Batch) {
	art.Logo(b, screen.Middle, 170, 0.88, 2*art.LogoSeconds)
}
