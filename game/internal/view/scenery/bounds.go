package scenery

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// Extent is how far the land is drawn: past 21:9 to the sides, and to 4:3 above and below.
var Extent = draw.Rect{X: -240, Y: -120, W: sim.Width + 480, H: sim.Height + 240}

// seamColour is that of the two veils at which the field's sides are joined.
var seamColour = draw.Hex(0x8FF0E8)

// drawBounds marks each side of the field with a waystone and a thread of light, and shades what lies beyond.
func (s *Scenery) drawBounds(b *draw.Batch) {
	const stoneTop, bead = shoreY - 92, 38
	for side := range 2 {
		x := float32(side * sim.Width)
		if s.seen.X < 0 {
			// The mist's picture, laid on its side, is a shadow that deepens outwards.
			mark := b.Mark()
			s.mist(b, 0, -Extent.X, shadow.Fade(0.5))
			b.Since(mark).Move(-sim.Width/2, 0).Turn(0, 0, quarterTurn*float32(1-2*side)).Move(x, sim.Height/2)
		}
		b.Place(art.LifeWaystone, x, shoreY+2, 1, s.light.walls)
		if !s.now.Wraps {
			continue
		}
		b.Place(art.LifeGlow, x, stoneTop, 0.6, seamColour.Fade(0.7).Additive())
		b.Line(x, stoneTop, x, s.seen.Y, 9, seamColour.Fade(0.04).Additive())
		b.Line(x, stoneTop, x, s.seen.Y, 1.5, seamColour.Fade(0.16).Additive())
		for y := float32(stoneTop - bead); y > s.seen.Y; y -= bead {
			b.Place(art.LifeGlow, x, y, 0.16, seamColour.Fade(0.6).Additive())
		}
	}
}
