package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// lowLine returns the height of the low line, or 0 in a world that has none to show.
func lowLine(w *sim.World) float32 {
	if !w.HasMeteors() || !w.HasGarden() {
		return 0
	}
	return w.Rules.Stardust.Low.Float()
}

// drawLowLine marks the band of sky in which a lone pop earns stardust: a string of stars, with a haze beneath.
func (v *View) drawLowLine(f *frame) {
	const haze, dashes = 46, 4 // the dashes of a bed
	b, y := f.world, lowLine(f.World)
	if y == 0 || v.NoSigns || v.signs.level == 0 {
		return
	}
	mark := b.Mark()
	if !v.Lean {
		b.Stretch(art.LightEdge, draw.Rect{X: 0, Y: -sim.Width * 0.55, W: haze, H: sim.Width * 1.1}, light(gold, 0.3))
		b.Since(mark).Turn(0, 0, turn/4).Move(sim.Width/2, y)
	}
	for i := range sim.Beds*dashes + 1 {
		x := float32(i) * sim.BedWidth / dashes
		if i%dashes == 0 { // so that the stars part the sky above one bed from that above the next
			stamp(b, art.MarkStar, vec{x, y}, 0.68+0.1*curve.Sin(v.clock*2+x), 0, gold)
			continue
		}
		b.Line(x-8, y, x+8, y, 5, ink.Fade(0.55))
		b.Line(x-7, y, x+7, y, 2.4, gold)
	}
	if v.Novice && f.Pinches(1, sim.Vec{Y: f.Rules.Stardust.Low + sim.Px(1)}) > 0 {
		var buffer lineBuffer
		v.tag(b, words(buffer[:0]).message("Low line: pop below it for stardust"), vec{24, y}, 420, lettering(smallText, gold, draw.Left), ink)
	}
	b.Since(mark).Fade(v.signs.level)
}
