package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
)

// burrower swims through the soil in humps, drill first. It rears up to gnaw, and ducks when it bolts.
func burrower(p pen, s flyerPose) {
	digging := max(ramp(0, 40, mgl32.Abs(s.vel[0])), s.feed)
	p = p.mirror(s.facing).at(14, 0)
	for n := float32(2); n > 0; n-- {
		hump := p.at(-8-27*n, 0).scale(1.05 - 0.18*n)
		hump.stretch(1, (0.85+0.25*sin(s.t*8-n*1.8))*(1-0.4*s.alarm)).put(art.BurrowerHump)
		hump.at(0, 3).scale(0.72).put(art.BurrowerMound)
	}
	gnaw := s.feed * sin(s.t*24)
	head := p.at(-6, 1).squash(0.05*sin(s.t*8) + 0.3*s.alarm - 0.1*s.feed + 0.2*wobble(2, s.jolt)).turn(0.07 * gnaw)
	head.at(22, -23).turn(0.1+0.4*s.feed).stretch(1, 1+0.1*sin(s.t*40)*digging).put(art.BurrowerDrill)
	head.put(art.BurrowerHead)
	head.at(9, -27).scale(0.58 * (1 + 0.5*s.alarm)).eye(blink(s.t) * (1 - 0.35*s.intent))
	p.at(-4, 3).put(art.BurrowerMound)
	for _, side := range sides {
		stroke := s.t*12 + side*tau/4
		p.at(4+9*side+3*cos(stroke)*digging, -5+3*sin(stroke)*digging).turn(0.4 * sin(stroke) * digging).scale(0.85).put(art.BurrowerClaw)
	}
	for n := float32(0); n < 4; n++ {
		u := fract(s.t*1.9 + n/4)
		p.at(20-(30+9*n)*u, -(26+5*n)*4*u*(1-u)).turn(u*9 + n).scale(digging * arch(0, 1, u)).put(art.BurrowerClod)
	}
}
