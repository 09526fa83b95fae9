package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// parasol opens when ripe, gives like a drum under a meteor, and stays half shut while it rests.
// Rank gives it two small ones to shelter, and then the tiers of a pagoda.
func parasol(p pen, s plantPose) {
	give := wobble(3, s.act)
	// It holds its canopy open until the bounce has played.
	open := s.bloom * curve.Lerp(0.5, 1, max(s.ready, hold(0.01, 0.55, s.act))) * curve.Ease(1, 0.5, s.droop)
	for _, side := range sides {
		if out := s.earned(1) * (1 - 0.4*curve.If(s.grafted())); out > 0 {
			small := p.at(side*8, 0).grow(stalk{strand: paleStem, links: 6, length: (60 + 7*side) * out, width: 6 * out, bend: side*(0.8+s.droop) + s.sway(side+4)})
			small.turn(-0.6*side).stretch(curve.Lerp(0.2, 0.4, open), 0.45).scale(out).put(art.ParasolCanopy)
		}
	}
	stem := stalk{strand: paleStem, links: 7, length: s.size(17, 72-13*s.earned(2)) * (1 - 0.2*give), width: s.size(7, 13), bend: 0.5*s.sway(0) + s.sag(0.8)}
	collar := p.grow(stem)
	stem.length, stem.width, stem.curl = stem.length*0.7, stem.width*0.65, s.sag(1.5)
	top := collar.grow(stem).turn(0.5 * s.sway(1))
	collar.scale(curve.Ease(0.2, 0.6, s.growth) * 1.15).put(art.ParasolFrill)

	// While it is furled, it has no rim to hang the scion from.
	collar.hung(p).mirror(s.side).scale(curve.Ease(0.9, 0.5, open)).fork(s, shoot{lean: 1.5, length: 34, size: 0.85}, shoot{lean: -1.5, length: 30, size: 0.7})
	collar.at(0, -7).scale(1.15).bind(s)

	furled := top.turn(-s.sag(s.size(1.5, 2.5))).at(0, s.size(2, 14)+s.size(4, 34)*s.droop*s.droop).stretch(s.size(0.78, 1.2), s.size(0.72, 1.2)).squash(0.5 * open).scale(curve.Ease(0.45, 0.15, open))
	furled.put(art.ParasolFurled)
	furled.at(0, -8).scale(0.8).beads(7, 0)
	canopy := top.stretch(curve.Lerp(0.3, 1, open), curve.Lerp(1.35, 1, open)).squash(0.34 * give).scale(curve.Ease(0, 0.25, open))
	for n, x := range [...]float32{-56, -37, 37, 56} {
		if s.grafted() && x*x < 40*40 {
			canopy.at(1.1*x, 2).hung(p).scale(curve.Ease(0.5, 0.9, open)).dangle(s, 10+6*sign(x)*s.side, 0.84+0.1*sign(x)*s.side, sign(x))
			continue
		}
		canopy.at(x, 4).turn(3*s.sway(float32(n)) + 2*give*sign(x)).put(art.ParasolTassel)
	}
	canopy.at(0, -55).scale(0.36 * s.earned(2)).put(art.ParasolCanopy)
	canopy.at(0, -37).stretch(0.7, 0.5).scale(s.earned(2)).put(art.ParasolCanopy)
	canopy.put(art.ParasolCanopy)
	canopy.at(0, -15).scale(1.1).beads(9, s.awake()*curve.Unit(s.ready))
	canopy.at(0, -10).put(art.CommonSmile)
	top.at(0, -12).sparkle(s.size(16, 36), s)
	p.leaves(rosette{leaf: art.ParasolLeaf, pairs: 2, size: 1, lowest: 1.25, step: 0.72}, s)
}
