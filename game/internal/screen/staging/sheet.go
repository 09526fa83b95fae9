package staging

import (
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// sheet shows the cast side by side, to judge the art by.
type sheet struct {
	screen.Base
	show cast.Sheet
}

func (sheet) Name() string { return "almanac" }

func (sheet) Update(d *screen.Director) {
	if d.UI.Back() {
		d.Back()
	}
}

func (s sheet) Draw(d *screen.Director, b *draw.Batch) {
	s.show(b, d.Session.Rules.Pool.Kinds, d.Clock)
}
