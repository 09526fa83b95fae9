package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var catcherGold = draw.Hex(0xF5DE9A)

// starcatcher spreads a web between two horns, and motes spiral in to the star at its heart.
// Rank gives it two more hoops, and then a wheel of stars.
func starcatcher(p pen, s plantPose) {
	const motes, stars = 4, 7
	for _, side := range sides {
		out := s.earned(1)
		tip := p.scale(out * (1 - 0.35*curve.If(s.grafted()))).grow(stalk{strand: greenStem, links: 7, length: 58, width: 5.5, bend: side*(1.4+s.droop) + s.sway(side+4), curl: -0.9 * side})
		hoop(tip.scale(0.42), s)
	}
	p.leaves(rosette{leaf: art.StarcatcherLeaf, pairs: 2, size: 0.95, lowest: 1.1, step: 0.6}, s)
	tip := p.grow(stalk{strand: greenStem, links: 9, length: s.size(26, 80-8*s.earned(2)), width: s.size(6, 9), bend: 0.7*s.sway(0) + s.sag(1.2), curl: s.sag(1.5)})
	tip = tip.scale(s.size(0.85, 1.05)).squash(0.16 * wobble(2, s.act))
	for _, side := range sides {
		if s.grafted() {
			tip.at(side*curve.Lerp(9, 36, s.bloom), -16*s.bloom).hung(p).dangle(s, 9, 0.82+0.1*side*s.side, side)
			continue
		}
		tip.at(side*33*s.bloom, -14*s.bloom).hung(p).turn(2.5 * s.sway(side+2)).scale(curve.Ease(0.2, 0.7, s.growth)).put(art.StarcatcherCharm)
	}
	heart := hoop(tip, s)
	tip.at(0, 8).bind(s)
	heart.scale(0.62).face(7, s.awake(), s)
	for n := float32(0); n < motes; n++ {
		u := curve.Fract(s.t*0.45 + n/motes)
		heart.turn(n*2.4+3*u).at(0, curve.Lerp(-62, -16, u)).fade(0.95).glint(0.8*s.fresh(), u)
	}
	for n := float32(0); n < stars; n++ {
		heart.turn(n*tau/stars+s.t*0.3).at(0, -50).scale(0.42 * s.earned(2) * s.fresh()).put(art.StarcatcherStar)
	}
	heart.sparkle(26, s)
}

// hoop draws a bud or the hoop that it opens into, and returns the joint of its star.
func hoop(p pen, s plantPose) pen {
	p.scale(1.15 * (1 - s.bloom)).put(art.StarcatcherBud)
	p = p.scale(s.bloom).stretch(1-0.45*s.droop, 1-0.2*s.droop)
	heart := p.at(0, -36)
	heart.glow(72, catcherGold, 0.25*s.fresh()+0.6*arch(0, 1, s.act))
	heart.turn(s.t * 0.15).scale(s.fresh()).put(art.StarcatcherWeb)
	p.put(art.StarcatcherHoop)
	heart = heart.turn(0.15 * curve.Sin(s.t*1.7)).scale(1 + 0.4*arch(0, 0.6, s.act))
	heart.put(art.StarcatcherStar)
	return heart
}
