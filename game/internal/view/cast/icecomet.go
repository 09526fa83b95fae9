package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// iceComet is a slowly turning crystal with a drop of water in its heart and chips in its orbit.
func iceComet(p pen, s flyerPose) {
	p.turn(s.tumble(0.6)).scale(0.96).put(art.IceCometCrystal)
	p.turn(0.2 * curve.Sin(s.t*3)).squash(0.08 * curve.Sin(s.t*6)).put(art.IceCometDrop)
	for n := float32(0); n < 3; n++ {
		p.turn(n*tau/3-s.tumble(1.5)).at(0, -38-2*curve.Sin(s.t*3+n)).turn(s.t*2 + n).scale(0.8).put(art.IceCometChip)
	}
	p.turn(tau*scatter(uint32(s.t*1.4))).at(0, -22).glint(1.3, curve.Fract(s.t*1.4))
}
