package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var amethyst = draw.Hex(0xF060D0)

// geode is a stone egg whose halves fly together, and part on a hollow of crystal with an eye in it.
// Each chain jolts it open, and leaves it more cracked and further ajar. Its crystals grow with each phase.
func geode(p pen, s flyerPose) {
	const crystals, cracks = 4, 3
	open, apart := max(s.open(), s.hurt(), 0.7*s.wear), 1-s.entered(0.1, 0.55)
	p = p.turn(0.07*curve.Sin(s.t*1.4) + s.vel[0]/900 + 0.2*wobble(3, s.jolt)).squash(0.12 * wobble(2, curve.Ramp(0.5, 0.9, 1-s.entering)))
	p.glow(150, amethyst, 0.25+0.4*open)
	p.scale(1 - apart).put(art.GeodeInside)
	p.glow(60, amethyst, open)
	p.scale(1+0.05*curve.Sin(s.t*5)).stare(art.GeodeEye, art.GeodePupil, 8, s)
	for i, side := range sides {
		gap := open*(27+2*curve.Sin(s.t*3)) + 1.5 + 9*s.hurt()
		half := p.at(side*(gap+150*apart), 50).turn(side*(0.17*open+1.2*apart)).at(0, -50).fade(1 - apart*apart)
		for n := float32(0); n < crystals; n++ {
			size := curve.Lerp(0.62, 1, s.rage()) * (1 - 0.35*scatter(uint32(3*n+side+2))) * curve.Overshoot(s.entered(0.5+0.08*n, 0.7+0.08*n))
			half.turn(side*(0.42+0.55*n)).at(0, -66+4*n).turn(-side * 0.12 * n).scale(1.1 * size).put(art.GeodeCrystal)
		}
		half.put([...]draw.Picture{art.GeodeLeft, art.GeodeRight}[i])
		for n := float32(0); n < cracks; n++ {
			half.turn(side*(0.55+0.95*n)).at(0, -34).mirror(side).scale(curve.Unit(s.wear*7 - 2*n - float32(i))).put(art.GeodeCrack)
		}
	}
}
