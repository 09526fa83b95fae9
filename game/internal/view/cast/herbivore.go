package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
)

// herbivore is a jaw on a hooked neck. It gapes before a meal, lunges the whole way to it, and chews.
func herbivore(p pen, s plantPose) {
	lunge := hold(0.28, 0.42, unit(s.act/0.62))
	chew := hold(0.1, 0.9, unit((s.act-0.4)/0.6)) * mgl32.Abs(sin(s.act*26))
	gape := 0.42 + 0.1*sin(s.t*3.1) + 0.6*s.eager + 0.9*arch(0, 0.2, s.act)
	gape = lerp(gape*(1-hold(0.08, 0.9, unit((s.act-0.14)/0.86)))+0.3*chew, 0.22, s.droop)

	size := s.size(0.54, 1.08)
	perch := mgl32.Vec2{-s.side*size*(16+12*s.eager) + 60*s.sway(0)*size, -s.size(36, 116) + 3*sin(s.t*2.2)}
	hinge := mix(perch, s.prey.Sub(mgl32.Vec2{s.side * 30 * size, 0}), lunge)
	hinge = mix(hinge, mgl32.Vec2{s.side * 22 * size, -46 * size}, s.droop)
	p.leaves(rosette{leaf: art.HerbivoreLeaf, pairs: 2, size: 1.05, lowest: 1.1, step: 0.6}, s)
	p.reach(mgl32.Vec2{}, hinge, stalk{
		strand: violetStem, thorny: true, links: 12, width: s.size(10, 18), bend: s.side * (1.25 + 0.4*s.eager + 1.6*s.droop),
	})

	head := p.to(hinge).mirror(s.side).scale(size).turn(-0.12 - 0.25*s.eager + 0.03*s.eager*sin(s.t*40) + 0.3*lunge + s.droop)
	head.stretch(1, min(1, 0.2+gape)).put(art.HerbivoreGullet)
	head.at(4, 2).turn(0.2*gape + 0.15*sin(s.t*6)).scale(ramp(0.1, 0.5, gape+s.droop)).put(art.HerbivoreTongue)
	head.turn(0.45 * gape).put(art.HerbivoreLowerJaw)
	brow := head.turn(-0.55 * gape)
	brow.put(art.HerbivoreUpperJaw)
	eye := brow.at(18, -17).turn(0.3).stretch(0.8, 0.85*max(s.awake()*(1-chew), 0.12))
	eye.put(art.WeedEye)
	eye.at(4*eye.glance()[0]*(1-s.eager)+4*s.eager, 1.6).put(art.WeedSlit)
}
