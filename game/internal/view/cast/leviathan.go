package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var leviathanBlue = draw.Hex(0x4C8CE8)

// leviathan is a whale with stars in its hide, which uncoils from behind its own head and spouts.
// It sleeps as it swims, and wakes and gapes when it can be hurt.
func leviathan(p pen, s flyerPose) {
	const coils, drops = 4, 9
	open, stroke := s.open(), s.t*(2.2+0.6*s.stage)
	p.glow(150, leviathanBlue, 0.35)
	p = p.mirror(sign(s.facing) * max(s.facing*sign(s.facing), 0.15)).turn(s.vel[1]/500 + 0.05*curve.Sin(stroke+1) - 0.25*wobble(2, s.jolt)).scale(0.95)
	var spine [coils + 1]pen
	joint := p.at(-46, 0)
	for i := range spine {
		n, out := float32(i), s.entered(0.1+0.1*float32(i), 0.45+0.1*float32(i))
		joint = joint.turn(0.15*curve.Sin(stroke-0.9*n) - s.vel[1]/1500 + 0.9*(1-out) + 0.25*s.hurt())
		spine[i] = joint
		joint = joint.at(-44*out, 0).scale(0.76)
	}
	spine[coils].at(12, 0).scale(2.3).stretch(1, 0.85+0.15*curve.Sin(stroke-4)).put(art.LeviathanTail)
	for i := coils - 1; i >= 0; i-- {
		spine[i].put(art.LeviathanCoil)
	}
	p.at(-10, 30).turn(-0.5 + 0.25*curve.Sin(stroke-2)).scale(0.8).lit(draw.Hex(0x8890C8)).put(art.LeviathanFin)
	gape := max(open, arch(0.55, 1, 1-s.entering))*(0.36+0.04*curve.Sin(s.t*4)) + 0.2*s.hurt()
	p.at(-14, 14).stretch(1, curve.Unit(gape*3)).put(art.LeviathanMouth)
	p.at(48, 28).glow(50, sunberryGold, open)
	p.at(-18, 24).turn(gape).put(art.LeviathanJaw)
	p.put(art.LeviathanHead)
	p.at(-40, 24).turn(0.3 * curve.Sin(stroke-1)).put(art.LeviathanFin)
	eye := p.at(6, -12)
	eye.glow(46, sunberryGold, 0.6*open)
	eye.stretch(1, curve.Lerp(0.22, 1.1, open)).stare(art.LeviathanEye, art.LeviathanPupil, 6, s)
	eye.at(0, -3-7*open).turn(0.2*s.rage() - 0.3*s.hurt()).put(art.LeviathanBrow)

	spout := max(arch(0.4, 1, 1-s.entering), arch(0, 1, every(7, 1.6, s.t)))
	for n := float32(0); n < drops; n++ {
		u := curve.Fract(s.t*1.4 + n/drops)
		p.at(18+(scatter(uint32(n))-0.5)*110*u, -66-150*u*(1-0.72*u)).scale(spout * arch(0, 1, u)).fade(0.9).put(art.LeviathanSpray)
	}
}
