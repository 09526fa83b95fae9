package screen

import (
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// sheet shows the cast side by side, to judge the art by.
type sheet struct {
	plain
	show cast.Sheet
}

func (sheet) name() string { return "almanac" }

func (sheet) update(d *Director) {
	if d.ui.Back() {
		d.back()
	}
}

func (s sheet) draw(d *Director, b *draw.Batch) { s.show(b, d.session.Rules.Pool.Kinds, d.clock) }
