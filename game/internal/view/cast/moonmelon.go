package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var moonlight = draw.Hex(0xD5EEF5)

// moonmelon sleeps under a crescent flower, and swells until it fills its bed. Rank gives it moons, and then a ring.
func moonmelon(p pen, s plantPose) {
	const moons = 3
	size := (s.size(0.36, 0.66) + 0.05*s.rank*s.growth*(1-s.charge) + s.bloom*(0.14+0.55*s.charge)) * (1 + 0.07*wobble(2, s.act))
	vine := p.at(-14*s.side, 0).turn(-0.42 * s.side).grow(stalk{
		strand: greenStem, links: 16, length: s.size(58, 160+25*s.charge) * (1 - 0.35*s.droop), width: s.size(5, 7),
		bend: 0.75*s.side + 0.6*s.sway(0) + s.sag(1.8), curl: 1.7 * s.side,
	})
	if s.grafted() {
		vine.hung(p).dangle(s, 2, 1.08, 0)
		vine.scale(0.7).bind(s)
		p.at(-s.side*s.size(12, 24), s.size(-14, -40-52*s.charge)).mirror(-s.side).bear(s, shoot{lean: 0.7, length: 34, size: 0.7})
	} else {
		vine.glow(34, starlight, 0.4*s.fresh())
		vine.hung(p).mirror(s.side).at(5, 4).turn(2 * s.sway(1)).scale(s.size(0.5, 0.7) + 0.3*s.fresh()).put(art.MoonmelonCrescent)
	}
	p.leaves(rosette{leaf: art.MoonmelonLeaf, pairs: 2, size: 1.1 + 0.25*s.charge, lowest: 1.2, step: 0.45}, s)

	body := p.squash(0.025*curve.Sin(s.t*1.6)+0.05*s.charge+0.42*s.droop*s.droop).scale(size).at(0, -38).turn(0.5 * s.sway(2))
	body.glow(78, moonlight, (0.2+0.35*s.charge)*s.fresh())
	ring := body.at(0, 10).turn(-0.2).scale(s.earned(2) * s.fresh() * (1.1 - 0.14*s.charge))
	orbit := func(near float32) {
		for n := float32(0); n < moons; n++ {
			if angle := s.t*0.9 + n*tau/moons; curve.Cos(angle)*near > 0 {
				body.turn(0.25).at(46*curve.Sin(angle), -38+9*curve.Cos(angle)).scale(s.earned(1) * (1 + 0.2*curve.Cos(angle)) / max(size, 0.7)).put(art.MoonmelonMoonlet)
			}
		}
	}
	orbit(-1)
	ring.turn(tau / 2).put(art.MoonmelonRing)
	body.fade(curve.Ease(1, 0.9, s.bloom)).put(art.MoonmelonGreenMelon)
	body.fade(s.bloom).put(art.MoonmelonMelon)
	body.at(0, 1).scale(1.35).face(8.5, s.awake()*curve.Ease(0.9, 1, s.charge), s) // it wakes when it can swell no more
	ring.put(art.MoonmelonRing)
	orbit(1)
	body.sparkle(42, s)
}
