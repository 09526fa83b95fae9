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

// The garden's lanterns hang between the beds, from a cord with a post at every second one.
const (
	swagWidth = 2 * sim.BedWidth
	cordY     = 478
	cordSag   = 20
	postScale = 0.8
	postY     = cordY + 208*postScale
)

var papers = [...]draw.Color{draw.White, draw.Hex(0xFFC8C8), draw.Hex(0xFFE8B0), draw.Hex(0xD8FFF4)}

func cord(x float32) mgl32.Vec2 {
	t := curve.Fract(x / swagWidth)
	return mgl32.Vec2{x, cordY + 4*cordSag*t*(1-t)}
}

// drawLamps puts up the lanterns as night falls, and lights them from left to right.
func (s *Scenery) drawLamps(list *draw.List) {
	const link, linksToABed = sim.BedWidth / 8, 8
	b, up := &list.World, curve.Ease(0, 0.5, s.light.dark)
	if up == 0 {
		return
	}
	for x := float32(0); x <= sim.Width; x += swagWidth {
		b.Place(art.LifePost, x-18*postScale, postY, postScale, draw.White.Fade(up))
	}
	mark := b.Mark()
	for i := range sim.Width/link + 1 {
		at, next := cord(float32(i*link)), cord(float32(min((i+1)*link, sim.Width)))
		b.Line(at.X(), at.Y(), next.X(), next.Y(), 1.2, draw.Hex(0x80586C).Fade(up))
		lit := curve.Ease(0, 0.1, s.light.dark-0.4-0.5*at.X()/sim.Width)
		switch {
		case i%linksToABed == 0:
			s.drawLamp(list, i/linksToABed, at, up, lit)
		case i%2 == 0:
			spark(b, at.Add(mgl32.Vec2{0, 3}), 1.8, lamplight.Fade(0.9*lit))
		}
	}
	b.Since(mark).Glow()
}

func (s *Scenery) drawLamp(list *draw.List, n int, at mgl32.Vec2, up, lit float32) {
	paper, swing := papers[n%len(papers)], 0.08*curve.Sin(s.now.Clock*1.1+float32(3*n))
	flame := paper.Times(draw.Hex(0xFFB868))
	shine := lit * (0.94 + 0.06*curve.Sin(s.now.Clock*2.3+float32(n*n)))
	list.Scenery.Add(draw.Sprite{Picture: art.LifeGlow, X: at.X(), Y: 662, ScaleX: 3.4, ScaleY: 1.3, Color: flame.Fade(0.26 * lit).Additive()})
	list.World.Place(art.LifeGlow, at.X()-18*swing, at.Y()+19, 2, flame.Fade(0.4*shine).Additive())
	list.World.Add(draw.Sprite{Picture: art.LifeLamp, X: at.X(), Y: at.Y(), ScaleX: 1.25, ScaleY: 1.25, Angle: swing, Color: midnight.Mix(paper, shine).Fade(up)})
	list.Light(draw.Light{X: at.X() - 90*swing, Y: 552, Radius: 190, Color: flame, Strength: 0.75 * shine})
}
