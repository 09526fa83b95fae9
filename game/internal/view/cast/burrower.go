package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// burrower swims through the soil in humps, drill first. It rears up to gnaw, and ducks when it bolts.
func burrower(p pen, s flyerPose) {
	digging := max(curve.Ease(0, 40, mgl32.Abs(s.vel[0])), s.feed)
	p = p.mirror(s.facing).at(14-42*s.feed, 0) // it backs off to put its drill to the stem
	for n := float32(2); n > 0; n-- {
		hump := p.at(-8-27*n, 0).scale(1.05 - 0.18*n)
		hump.stretch(1, (0.85+0.25*curve.Sin(s.t*8-n*1.8))*(1-0.4*s.alarm)).put(art.BurrowerHump)
		hump.at(0, 3).scale(0.72).put(art.BurrowerMound)
	}
	for n := float32(0); n < 4; n++ {
		u := curve.Fract(s.t*1.9 + n/4)
		p.at(10-(44+12*n)*u, -(40+7*n)*4*u*(1-u)).turn(u*9 + n).scale(digging * arch(0, 1, u)).put(art.BurrowerClod)
	}
	gnaw := s.feed * curve.Sin(s.t*24)
	head := p.at(-6, 1).squash(0.05*curve.Sin(s.t*8) + 0.16*s.alarm - 0.1*s.feed + 0.2*wobble(2, s.jolt)).turn(0.07 * gnaw)
	head.at(23, -29).turn(0.1+0.1*s.feed).stretch(1, 1+0.1*curve.Sin(s.t*40)*digging).put(art.BurrowerDrill)
	head.put(art.BurrowerHead)
	goggle := head.at(9, -33)
	goggle.put(art.BurrowerGoggle)
	goggle.to(goggle.glance().Mul(2.5)).scale(1-0.45*s.alarm).stretch(1, blink(s.t)).put(art.CommonBead)
	p.at(-4, 3).put(art.BurrowerMound)
	for _, side := range sides {
		stroke := s.t*12 + side*tau/4
		p.at(-1+15*side+3*curve.Cos(stroke)*digging, -3+2*curve.Sin(stroke)*digging).turn(0.4 * curve.Sin(stroke) * digging).scale(0.8).put(art.BurrowerClaw)
	}
}
