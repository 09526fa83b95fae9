package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// rock tumbles inside a flame that streams back from its way.
func rock(p pen, s flyerPose) {
	shapes := [...]draw.Picture{art.RockAnvil, art.RockFlint, art.RockCinder}
	flame(p, s, 0.84)
	p.turn(s.tumble(1.1)).scale(0.97).put(shapes[int(s.luck*97)%len(shapes)])
}

// flame draws two flickering sheets of burning air round a stone of the given size.
func flame(p pen, s flyerPose, size float32) {
	p = p.turn(s.heading()).scale(size)
	for _, side := range sides {
		flicker := curve.Sin(s.t*(15+3*side) + side)
		p.at(0, 33).stretch(side*(1-0.03*flicker), 1.16+0.1*flicker).at(0, -33).put(art.RockBow)
	}
}
