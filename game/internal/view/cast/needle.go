package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// needle falls point first, with its barbs quivering and a thread of fire through its eye.
func needle(p pen, s flyerPose) {
	p = p.turn(s.heading()).stretch(1.2, 0.92)
	p.at(0, -42).stretch(0.2, 0.42+0.05*curve.Sin(s.t*31)).put(art.RockBow)
	for _, side := range sides {
		p.mirror(side).at(5, 20).scale(0.65).put(art.NeedleBarb)
		p.mirror(side).at(7, -2).turn(0.07 * curve.Sin(s.t*19+side)).put(art.NeedleBarb)
	}
	p.put(art.NeedleShaft)
	p.at(0, 46).glint(1.4, curve.Fract(s.t*1.6))
}
