package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// seeker is an arrowhead with an eye. It glares down its path, trims its fins to steer, and flares them in fright.
func seeker(p pen, s flyerPose) {
	p = p.turn(s.heading()).scale(0.92)
	p.at(0, -24).stretch(0.36, 0.62+0.08*curve.Sin(s.t*27)+0.3*s.alarm).put(art.RockBow)
	for _, side := range sides {
		trim := 0.1*curve.Sin(s.t*7+side) + 0.55*s.alarm - 0.08*s.intent
		p.mirror(side).at(13, 0).turn(0.08 + trim).put(art.SeekerFin)
	}
	p.put(art.SeekerHead)
	p.gaze = mix(p.gaze, p.at(0, 400).place(), s.intent)
	eye := p.at(0, -2).stretch(1, 1.1+0.3*s.alarm)
	eye.put(art.SeekerEye)
	eye.at(5*eye.glance()[0], 2+1.5*eye.glance()[1]).scale(1 - 0.4*s.alarm).put(art.SeekerPupil)
}
