package scenery

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

const (
	// shieldY is the top of the shield, which a meteor touches as it reaches the city.
	shieldY       = shoreY - 44
	fizzleSeconds = 0.7
)

var shieldColour = draw.Hex(0x8FF0E8)

// React shows a meteor that lands in the city's grace fizzling out on its shield.
func (s *Scenery) React(e *sim.Event) {
	if e.Type == sim.EventSpared {
		s.fizzles[s.nextFizzle] = fizzle{e.Pos.X.Float(), fizzleSeconds}
		s.nextFizzle = (s.nextFizzle + 1) % len(s.fizzles)
	}
}

type fizzle struct{ x, left float32 }

// drawShield draws the city's grace. It sinks as that runs out.
func (s *Scenery) drawShield(b *draw.Batch) {
	if s.shield == 0 {
		return
	}
	for i := range sim.Beds {
		b.Add(draw.Sprite{
			Picture: art.FolkShield, X: site(i).X(), Y: shoreY, ScaleX: 1, ScaleY: curve.Arrive(s.shield),
			Color: shieldColour.Fade(0.75 * s.shield).Additive(),
		})
	}
}

// drawFizzles draws a ring, sparks that skid off, and steam. They go before the plants, which would hide them.
func (s *Scenery) drawFizzles(b *draw.Batch) {
	const sparks, puffs = 8, 3
	mark := b.Mark()
	for n, f := range s.fizzles {
		if f.left == 0 {
			continue
		}
		t := 1 - f.left/fizzleSeconds
		spread := curve.Arrive(t)
		if !s.now.Steady {
			b.Place(art.LifeGlow, f.x, shieldY, 2, shieldColour.Fade(curve.Ramp(0.5, 0, t)).Additive())
		}
		b.Add(draw.Sprite{Picture: art.FolkRing, X: f.x, Y: shieldY, ScaleX: 0.6 + 1.8*spread, ScaleY: 0.3 + 0.4*spread, Color: shieldColour.Fade(1 - t)})
		for i := range puffs {
			b.Place(art.LifeSmoke, f.x+float32(i-1)*(8+16*spread), shieldY-8-(26+22*chance(n, i))*spread, 0.5+0.5*spread, foam.Fade(0.55*(1-t)))
		}
		for i := range sparks {
			way := 2.6 * (float32(i)/(sparks-1) - 0.5)
			far := (40 + 34*chance(n, i)) * spread
			b.Circle(f.x+far*curve.Sin(way), shieldY-far*curve.Cos(way)+30*t*t, 2.6*(1-t), lamplight.Mix(shieldColour, spread))
		}
	}
	b.Since(mark).Glow()
}
