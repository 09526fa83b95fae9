package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// spitter is a gourd with a trumpet. Ripe, it tracks its mark, fills its cheeks, and kicks when it fires.
// Rank gives it two small gunners, and then three barrels.
func spitter(p pen, s plantPose) {
	kick := wobble(2.2, s.act)
	puff := s.eager * s.fresh()
	for _, side := range sides {
		if out := s.earned(1); out > 0 {
			gunner := p.grow(stalk{strand: greenStem, links: 6, length: 54 * out, width: 8 * out, bend: side*1.3 + s.sway(side+4)})
			gunner = gunner.hung(p).turn(s.aim+side*(0.2+2*s.droop)).scale(0.52*out).squash(0.2*kick).at(0, -14)
			gunner.at(0, -20).scale(s.fresh()).put(art.SpitterMuzzle)
			gunner.put(art.SpitterPod)
			gunner.eye(s.awake() * curve.Unit(s.bloom))
		}
	}
	p.leaves(rosette{leaf: art.SpitterLeaf, pairs: 2, size: 1.02, lowest: 1.05, step: 0.55}, s)
	neck := p.turn(-0.5 * s.side * (1 - s.droop)).grow(stalk{
		strand: greenStem, links: 10, length: s.size(20, 80) * (1 - 0.25*kick), width: s.size(8, 14),
		bend: 1.5*s.side*(1-0.4*s.droop) + s.sway(0) - 0.9*s.aim*kick, curl: -1.4*s.side*(1-s.droop) + s.sag(0.9),
	})
	p.at(s.side*s.size(-2, -6)+12*s.sway(0), s.size(-12, -40-9*s.earned(1))).mirror(s.side).fork(s, shoot{lean: 1.9, length: 42, size: 0.92}, shoot{lean: -1.95, length: 40, size: 0.76})
	pod := neck.hung(p).turn(s.aim + 0.5*s.side*(1-s.bloom) + 1.5*s.sway(1) + s.sag(2.5))
	pod = pod.scale(s.size(0.62, 0.88)+0.2*s.fresh()).squash(0.26*kick+0.1*puff).scale(1+0.08*puff).at(0, -16)
	for _, side := range sides {
		pod.turn(side*0.85).at(0, -17).scale(0.78 * s.earned(2) * s.fresh()).put(art.SpitterMuzzle)
	}
	pod.at(0, -20).stretch(curve.Lerp(0.55, 1, s.fresh())+0.3*arch(0, 0.25, s.act), curve.Lerp(0.75, 1, s.bloom)-0.18*puff).put(art.SpitterMuzzle)
	pod.tinted(draw.Hex(0x3FBE9B).Fade(0.55 * (1 - s.bloom))).put(art.SpitterPod)
	pod.gaze = mix(pod.gaze, pod.at(0, -400).place(), puff)
	open := s.awake() * curve.Unit(s.bloom) * (1 - arch(0, 0.4, s.act))
	pod.at(0, -1).eye(open)
	pod.at(0, -3+2.5*puff).fade(curve.Ease(0.2, 0.6, open)).put(art.SpitterBrow)
	pod.sparkle(25, s)
}
