package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var sunberryGold = draw.Hex(0xFFCB45)

// sunberry holds up little suns, which swell with stardust: three, then five, then a great one among them.
func sunberry(p pen, s plantPose) {
	p.leaves(rosette{leaf: art.SunberryLeafFar, pairs: 1, size: 1.25 * curve.Ease(0.2, 0.8, s.growth), lowest: 0.85}, s)
	for _, side := range sides {
		if out := s.earned(1); out > 0 {
			tip := p.grow(stalk{strand: greenStem, links: 9, length: out * s.size(50, 118), width: 5 * out, bend: side*0.62 + s.sway(side+4), curl: 2 * side * s.droop})
			berry(tip.scale(0.7*out), s, side+4)
		}
		if s.grafted() {
			continue
		}
		out := curve.Ease(0.08, 0.55, s.growth)
		tip := p.at(side*2, 0).grow(stalk{
			strand: greenStem, links: 9, length: out * s.size(38, 80-9*min(s.rank, 1)+11*side*s.side), width: 6 * out,
			bend: side*0.85 + s.sway(side), curl: side * (2*s.droop*s.droop - 0.25),
		})
		berry(tip.scale(0.82*out), s, side)
	}
	tip := p.grow(stalk{strand: greenStem, links: 11, length: s.size(40, 120-8*s.earned(2)), width: s.size(5.5, 8), bend: s.sway(0) + s.sag(0.7), curl: s.sag(2)})
	tip = tip.scale(s.size(0.92, 1.25+0.12*s.earned(2)))
	tip.at(0, -11).turn(-s.t * 0.25).scale(1.25 * s.earned(2) * s.fresh()).lit(draw.Hex(0xFFB070)).put(art.SunberryCorona)
	berry(tip, s, 0)
	p.turn(0.15*s.sway(0)).at(0, s.size(-16, -44+10*s.earned(1))).mirror(s.side).fork(s, shoot{lean: 1.5 + 0.3*s.earned(1), length: 42, size: 1}, shoot{lean: -1.6 - 0.3*s.earned(1), length: 38, size: 0.78})
	p.leaves(rosette{leaf: art.SunberryLeaf, pairs: 2, size: 1.08, lowest: 1.22, step: 0.68}, s)
}

// berry draws the nth bud or the berry that it opens into.
func berry(p pen, s plantPose, n float32) {
	p.at(0, -7).scale(1 - s.bloom).put(art.SunberryBud)
	p = p.scale(s.bloom*(1+0.05*s.dust)*(1-0.3*s.droop)).at(0, -11)
	p.glow(50, sunberryGold, 0.42*s.fresh())
	p.turn(s.t*0.35 + n).scale((1 - 0.5*s.droop) * (1 + 0.05*curve.Sin(s.t*3+2*n))).put(art.SunberryCorona)
	p.put(art.SunberryBerry)
	if n == 0 {
		p.sparkle(21, s)
	}
}
