package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// moth flutters, beats faster in fright, stills its wings to sip, and hugs the dust that it carries.
func moth(p pen, s flyerPose) {
	flap := func(late float32) float32 {
		return curve.Lerp(curve.Lerp(curve.Sin(s.t*17-late), curve.Sin(s.t*34-late), curve.Unit(s.alarm)), 0.6*curve.Sin(s.t*5-late), curve.Unit(s.feed))
	}
	p = p.at(0, 2.5*flap(1.5)).turn(s.vel[0]/520 + 0.5*wobble(2, s.jolt)).scale(0.86)
	p.glow(48, starlight, 0.2+0.25*s.load)
	for _, side := range sides {
		p.mirror(side).at(3, 1).stretch(0.84+0.16*flap(0.7), 1).turn(0.1 * flap(0)).put(art.MothHindwing)
		p.mirror(side).at(3, -2).stretch(0.8+0.2*flap(0), 1).turn(-0.16 * flap(-1)).put(art.MothForewing)
	}
	p.at(0, -15).turn(0.12*curve.Sin(s.t*4) - s.vel[0]/600).put(art.MothFeelers)
	p.put(art.MothBody)
	p.at(0, -4).stretch(1, 1.4*s.feed).put(art.MothTongue)
	p.at(1.5*s.facing, -9).scale(0.8+0.2*s.alarm).beads(5.6, blink(s.t)*(1-curve.Unit(s.feed)))
	dust := p.at(0, 24).scale(s.load)
	dust.glow(26, sunberryGold, 0.9)
	dust.turn(s.t * 2).scale(1.4).put(art.CommonGlint)
}
