package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// oyster rocks as it falls, and gapes to show its pearl.
func oyster(p pen, s flyerPose) {
	gape := 0.88 + 0.14*curve.Sin(s.t*3.4)
	p = p.turn(0.28*curve.Sin(s.t*1.7)).scale(0.96).at(0, 3)
	p.stretch(1, gape).put(art.OysterLid)
	pearl := p.at(0, -8*gape)
	pearl.glow(30, starlight, 0.5)
	pearl.put(art.OysterPearl)
	p.put(art.OysterDish)
	pearl.at(7, -7).glint(1.3, curve.Fract(s.t*1.1))
}
