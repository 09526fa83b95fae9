package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// ufo is a barbed saucer with a masked thief at the wheel, who banks into each turn and eyes the fruit it is after.
func ufo(p pen, s flyerPose) {
	const lamps = 7
	p = p.at(0, 2.5*curve.Sin(s.t*2.8)).turn(s.vel[0]/1100 + 0.04*curve.Sin(s.t*1.9) + 0.25*wobble(3, s.jolt)).scale(0.95)
	p.at(0, 20).glow(30+20*s.feed, boosterMint, 0.4+0.5*s.feed)
	p.at(0, 16).turn(0.25*curve.Sin(s.t*5)+s.vel[0]/500).at(0, 18).scale(s.load).put(s.cargo)
	cabin := p.at(0, -9).scale(1.15)
	cabin.at(3, -22).turn(0.2*curve.Sin(s.t*4) - s.vel[0]/300).put(art.UfoAerial)
	cabin.put(art.UfoCabin)
	cabin.put(art.UfoDome)
	glee := s.load * max(0, curve.Sin(s.t*14))
	pilot := cabin.at(3*s.facing, -2-2*glee).turn(0.15 * s.facing * s.intent)
	pilot.put(art.UfoPilot)
	pilot.at(0, -5.5).to(pilot.glance().Mul(1.8)).stretch(1, blink(s.t)*(1-0.25*s.intent)).put(art.UfoEyes)
	p.put(art.UfoHull)
	for n := float32(0); n < lamps; n++ {
		angle := (curve.Fract(s.t*0.3+n/lamps) - 0.5) * tau / 2
		p.at(43*curve.Sin(angle), 5+5*curve.Cos(angle)).stretch(curve.Cos(angle), 1).tinted(danger.Fade(curve.Unit(s.feed))).put(art.UfoLamp)
	}
}
