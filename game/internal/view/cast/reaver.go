package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// reaver is a raider's ship, which drops out of warp and shakes out its sails. To steal it must lower its talons and bare its engine.
func reaver(p pen, s flyerPose) {
	const links = 3
	open, warp, set := s.open(), 1-s.entered(0, 0.35), curve.Overshoot(s.entered(0.35, 0.75))
	p = p.at(0, 3*curve.Sin(s.t*2.2)-6).turn(s.vel[0]/1300 + 0.03*curve.Sin(s.t*1.7) + 0.2*wobble(3, s.jolt)).squash(-1.5 * warp).scale(1 - 0.5*warp)
	for _, side := range sides {
		flap := curve.Sin(s.t*(2.6+2*s.rage()) + 0.4*side)
		p.mirror(side).at(24, -12).turn(0.07*flap-0.5*(1-set)+0.3*s.hurt()).stretch(set*(0.9+0.04*flap), 0.95-0.15*s.wear).put(art.ReaverSail)
		chain := p.mirror(side).at(56, 22)
		for n := float32(0); n < links; n++ {
			chain = chain.turn(0.1*curve.Sin(s.t*2.4-n+side) + side*s.vel[0]/1500 - 0.1*open)
			chain.put(art.ReaverChain)
			chain = chain.at(0, set*curve.Lerp(5, 13, open))
		}
		for _, finger := range sides {
			chain.mirror(finger).turn(0.15 - open*(0.55+0.2*curve.Sin(s.t*7))).scale(0.78).put(art.ReaverTalon)
		}
	}
	bridge := p.at(0, -10)
	bridge.put(art.ReaverBridge)
	glee := open * max(0, curve.Sin(s.t*13))
	bridge.at(4*s.facing, -16-3*glee+30*(1-s.entered(0.6, 0.85))).turn(0.1*s.facing + 0.4*wobble(3, s.jolt)).squash(0.25 * s.hurt()).put(art.ReaverCaptain)
	p.put(art.ReaverHull)
	engine := p.at(0, 20)
	engine.turn(s.t * 3).put(art.ReaverEngine)
	engine.glow(85, boosterMint, 0.8*open)
	for _, side := range sides {
		engine.mirror(side).at(27+3*open, 0).stretch(curve.Lerp(1, -0.45, open), 1).put(art.ReaverHatch)
	}
}
