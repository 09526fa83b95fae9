package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// lodestone is a horseshoe of iron. Its field closes in on it, and filings stream along it.
func lodestone(p pen, s flyerPose) {
	p = p.turn(0.35 * curve.Sin(s.t*1.2))
	for n := float32(0); n < 2; n++ {
		u := curve.Fract(s.t*0.7 + n/2)
		p.scale(curve.Lerp(1.4, 0.85, u*u)).fade(0.75 * arch(0, 1, u)).put(art.LodestoneField)
	}
	for n := float32(0); n < 6; n++ {
		u := curve.Fract(s.t*0.8 + n*0.37)
		p.turn(n*tau/6+0.6*u).at(curve.Lerp(58, 28, u*u), 0).scale(arch(0, 1, u)).put(art.LodestoneFiling)
	}
	crackle := scatter(uint32(s.t * 14))
	p.at(0, 21).glow(24, starlight, 0.45)
	p.at(0, 20+3*crackle).stretch(1, sign(crackle-0.5)*(0.6+crackle)).put(art.LodestoneArc)
	p.scale(0.96).squash(0.025 * curve.Sin(s.t*9)).put(art.LodestoneStone)
}
