package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var heartrootRose = draw.Hex(0xF0507F)

// heartroot climbs out of the soil on its own roots as it grows. Ripe, it beats.
// Rank gives it two small hearts, and then wings of leaves.
func heartroot(p pen, s plantPose) {
	pulse := curve.Fract(s.t / 1.1)
	beat := (arch(0, 0.16, pulse)+0.6*arch(0.2, 0.38, pulse))*curve.Lerp(0.25, 1, s.bloom)*(1-s.droop) + 1.5*arch(0, 0.35, s.act)
	lift := s.size(-3, 36) * (1 - 0.85*s.droop)
	seat := p.at(14*s.sway(0), -lift).turn(0.5*s.sway(1) + s.sag(0.5))
	p.turn(0.3*s.sway(0)).stretch(curve.Ease(0, 0.9, s.growth), max(lift+8, 0)/44).put(art.HeartrootRoots)
	body := seat.scale((s.size(0.48, 0.86) + 0.22*s.bloom) * (1 + 0.07*beat) * (1 - 0.2*s.droop)).squash(0.04*beat + 0.15*s.droop)
	body.at(0, -40).glow(80, heartrootRose, (0.25+0.25*beat)*s.fresh())
	for _, side := range sides {
		for n := float32(0); n < 3; n++ {
			body.at(side*20, -44).turn(side * (0.5 + 0.42*n + 0.12*beat + s.droop)).scale(s.earned(2) * (1.25 - 0.15*n)).lit(draw.Hex(0xFFF0A8)).put(art.HeartrootLeaf)
		}
		young := p.at(side*36, -2).turn(side*(0.2+s.droop) + s.sway(side+5)).scale(s.earned(1) * (0.42 + 0.04*beat))
		young.at(0, -54).put(art.HeartrootLeaf)
		young.put(art.HeartrootGreenHeart)
		young.fade(s.bloom).put(art.HeartrootHeart)
		young.at(0, -39).scale(1.5).beads(8, s.awake()*curve.Unit(s.bloom))
	}
	crown := body.at(0, -56).hung(seat)
	for _, side := range sides {
		crown.turn(side*(0.62+0.1*beat+0.9*s.droop) + s.sway(side+3)).scale(0.85 * curve.Ease(0.15, 0.7, s.growth) * curve.If(!s.grafted())).put(art.HeartrootLeaf)
	}
	crown.turn(1.5*s.sway(2) + s.sag(0.9)).scale(s.size(0.85, 1.08) * (1 - 0.3*s.droop)).put(art.HeartrootLeaf)
	crown.at(0, -9).mirror(s.side).fork(s, shoot{lean: 1.75, length: 36, size: 0.92}, shoot{lean: -1.8, length: 34, size: 0.76})
	body.fade(curve.Ease(1, 0.9, s.bloom)).put(art.HeartrootGreenHeart)
	body.fade(s.bloom).put(art.HeartrootHeart)
	body.at(0, -39).scale(1.3).beads(9.5, s.awake()*curve.Unit(s.bloom)*(1-arch(0, 0.8, s.act)))
	body.at(0, -40).sparkle(38, s)
}
