package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// herbivore is a jaw on a hooked neck, with a ruff once it is fully grown. It rears and gapes at
// the plant that it has chosen, lunges the whole way there, and chews.
func herbivore(p pen, s plantPose) {
	lunge := hold(0.28, 0.42, curve.Unit(s.act/0.62))
	chew := hold(0.1, 0.9, curve.Unit((s.act-0.4)/0.6)) * mgl32.Abs(curve.Sin(s.act*26))
	gape := 0.68 + 0.12*curve.Sin(s.t*3.1) + 0.5*s.eager + 0.5*arch(0, 0.2, s.act)
	gape = curve.Lerp(gape*(1-hold(0.08, 0.8, curve.Unit((s.act-0.14)/0.86)))+0.3*chew, 0.5, s.droop)

	size := s.size(0.58, 1.05)
	perch := mgl32.Vec2{(60*s.sway(0) - s.side*(12+14*s.eager)) * size, -s.size(42, 116) + 3*curve.Sin(s.t*2.2)}
	hinge := mix(perch, s.prey.Sub(mgl32.Vec2{s.side * 30 * size, 0}), lunge)
	hinge = mix(hinge, mgl32.Vec2{s.side * 26 * size, -58 * size}, s.droop)
	p.suckers(s)
	p.leaves(rosette{leaf: art.HerbivoreLeaf, pairs: 2, size: 1.05, lowest: 1.1, step: 0.6}, s)
	p.reach(mgl32.Vec2{}, hinge, stalk{
		strand: violetStem, thorn: art.WeedThorn, links: 12, width: s.size(10, 18), bend: s.side * (1.25 + 0.4*s.eager + 1.6*s.droop),
	})

	head := p.to(hinge).mirror(s.side).scale(size).turn(-0.12 + s.eager*(0.4+0.03*curve.Sin(s.t*40)) + 0.2*lunge + s.droop)
	for n := float32(0); n < 5; n++ {
		head.at(3, -4).turn(-0.62 - n*(0.56+0.05*s.eager) + 0.06*curve.Sin(s.t*4+n)).scale(s.fresh() * (1.12 + 0.2*s.eager - 0.08*n)).put(art.HerbivoreRuff)
	}
	head.stretch(1, min(1, 0.2+gape)).put(art.HerbivoreGullet)
	head.at(4, 2).turn(0.25*gape + 0.15*curve.Sin(s.t*6)).scale(curve.Ease(0.1, 1, gape)).put(art.HerbivoreTongue)
	head.turn(0.45 * gape).put(art.HerbivoreLowerJaw)
	brow := head.turn(-0.55 * gape)
	brow.put(art.HerbivoreUpperJaw)
	brow.gaze = mix(brow.gaze, brow.at(400, 0).place(), s.eager)
	brow.at(18, -17).turn(0.3).scale(0.82).leer(s.awake() * (1 - chew))
}
