package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// splitter is two blades on a white-hot seam, which strain apart as the fork nears.
func splitter(p pen, s flyerPose) {
	if s.shard {
		flame(p, s, 0.66)
		p.turn(s.heading()).mirror(sign(s.luck-0.5)).turn(-0.45+0.12*curve.Sin(s.t*9)).at(-14, 0).put(art.SplitterRight)
		return
	}
	strain := curve.Ease(0.2, 0.54, s.depth)
	p = p.scale(0.94).turn(0.8*s.heading() + 0.12*curve.Sin(s.t*2.3))
	p.glow(34, danger, 0.4+0.5*strain)
	p.at(0, 4).stretch(0.6+0.5*strain, 1).put(art.SplitterSeam)
	part := -0.02 + 0.2*strain + (0.012+0.04*strain)*curve.Sin(s.t*31)
	p.at(-1-2*strain, 28).turn(-part).at(0, -28).put(art.SplitterLeft)
	p.at(1+2*strain, 28).turn(part).at(0, -28).put(art.SplitterRight)
}
