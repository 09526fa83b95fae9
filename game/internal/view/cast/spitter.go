package cast

import (
	"duskbloom/game/internal/art"
)

// spitter is a gourd with a trumpet. It tracks its mark, fills its cheeks, and kicks when it fires.
func spitter(p pen, s plantPose) {
	kick := wobble(2.2, s.act)
	puff := s.eager * s.fresh()
	p.leaves(rosette{leaf: art.SpitterLeaf, pairs: 2, size: 1.05, lowest: 1.12, step: 0.55}, s)
	neck := p.turn(-0.3 * s.side).grow(stalk{
		link: art.CommonGreenLink, links: 6, length: s.size(12, 76) * (1 - 0.28*kick), width: s.size(7, 13),
		bend: 0.55*s.side + s.sway(0) - 0.9*s.aim*kick + s.sag(0.5), curl: s.sag(1.3),
	})
	pod := neck.hung(p).turn(s.aim + 0.3*s.side*(1-s.bloom) + 1.5*s.sway(1) + s.sag(1.9)).scale(s.size(0.46, 1.05))
	pod = pod.squash(0.3*kick+0.1*puff+0.2*s.droop).scale(1+0.08*puff).at(0, -16)
	pod.at(0, -20).stretch(lerp(0.62, 1, s.fresh())+0.5*arch(0, 0.25, s.act), lerp(0.85, 1, s.bloom)-0.18*puff).put(art.SpitterMuzzle)
	pod.put(art.SpitterPod)
	pod.gaze = mix(pod.gaze, pod.at(0, -400).place(), puff)
	face := pod.at(0, -1)
	face.scale(1.02).eye(s.awake() * (1 - arch(0, 0.4, s.act)))
	face.at(0, -2+2.5*puff).put(art.SpitterBrow)
	pod.sparkle(25, s)
}
