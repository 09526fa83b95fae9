package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// Night is the hour at which it is fully dark. The suns have set at 1.
const Night = 2

// The garden's lanterns hang from a cord, in swags of two beds each.
const (
	swagWidth = 2 * sim.BedWidth
	cordY     = 436
	cordSag   = 26
	postY     = 642
)

var papers = [...]draw.Color{draw.White, draw.Hex(0xFFC0C8), draw.White, draw.Hex(0xC0FFF0), draw.Hex(0xFFD8A0)}

func cord(x float32) mgl32.Vec2 {
	t := curve.Fract(x / swagWidth)
	return mgl32.Vec2{x, cordY + 4*cordSag*t*(1-t)}
}

// drawLamps puts up the lanterns as night falls, and lights them from left to right.
func (s *Scenery) drawLamps(list *draw.List) {
	const links, lamps = 80, 3 * sim.Beds
	b, up := &list.World, curve.Ease(0, 0.5, s.light.dark)
	if up == 0 {
		return
	}
	for x := float32(0); x <= sim.Width; x += swagWidth {
		b.Place(art.LifePost, x, postY, 1, draw.White.Fade(up))
	}
	for i := range links {
		from, to := cord(float32(i)*sim.Width/links), cord(float32(i+1)*sim.Width/links)
		b.Line(from.X(), from.Y(), to.X(), to.Y(), 1.4, draw.Hex(0xA88088).Fade(up))
	}
	mark := b.Mark()
	for i := range lamps {
		at := cord((float32(i) + 0.5) * sim.Width / lamps)
		lit := curve.Ease(0, 0.1, s.light.dark-0.4-0.5*float32(i)/lamps)
		if i%3 != 1 { // small bulbs hang between the lanterns
			spark(b, at.Add(mgl32.Vec2{0, 4}), 2.2, lamplight.Fade(lit))
			continue
		}
		paper, swing := papers[i/3%len(papers)], 0.08*curve.Sin(s.now.Clock*1.1+float32(i))
		shine := lit * (0.94 + 0.06*curve.Sin(s.now.Clock*2.3+float32(i*i)))
		b.Place(art.LifeGlow, at.X()-18*swing, at.Y()+18, 1.7, paper.Times(draw.Hex(0xFFB060)).Fade(0.42*shine).Additive())
		b.Add(draw.Sprite{Picture: art.LifeLamp, X: at.X(), Y: at.Y(), ScaleX: 1.2, ScaleY: 1.2, Angle: swing, Color: midnight.Mix(paper, shine).Fade(up)})
		// The light is set low, where it pools on the bed and not on the far city.
		list.Light(draw.Light{X: at.X() - 90*swing, Y: 606, Radius: 130, Color: paper.Times(draw.Hex(0xFFC078)), Strength: 0.8 * shine})
	}
	b.Since(mark).Glow()
}
