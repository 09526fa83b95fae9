package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// ironstone is a riveted block with four horns that turns slowly, and rings when a pellet glances off it.
func ironstone(p pen, s flyerPose) {
	flame(p, s, 0.7)
	p.turn(s.tumble(0.4) + 0.3*wobble(4, s.jolt)).scale(0.78).put(art.IronstoneStone)
	p.at(-13, -15).glint(1.5+2*arch(0, 1, s.jolt), max(curve.Fract(s.t*0.6)*3-2, curve.Fract(s.jolt)))
}
