package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// drawFires draws smoke over each ruined district, and flames in the worst.
func (s *Scenery) drawFires(b *draw.Batch) {
	const puffs, flames = 7, 3
	clock := s.now.Clock
	for i := range s.districts {
		d := &s.districts[i]
		smoke, fire := ease(0.3, 0.9, d.ruin), d.fire()
		if smoke == 0 {
			continue
		}
		edge := b.Atlas.Pictures[plans[i].scars[foot]].Quad
		seat := site(i).Add(mgl32.Vec2{plans[i].beacon.X() / 2, edge.Y + edge.H*0.6})
		for puff := range puffs {
			n, age := cycle(clock/5.5 + float32(puff)/puffs + chance(i, 0))
			size := 0.5 + age*(0.9+0.7*s.blaze)
			b.Add(draw.Sprite{
				Picture: art.LifeSmoke, X: seat.X() + (50+60*s.blaze)*age*age + 14*(chance(n, puff)-0.5), Y: seat.Y() - age*(115+130*s.blaze*(0.4+chance(i, 1))),
				ScaleX: size, ScaleY: size, Angle: age + float32(puff),
				Color: fireGlow.Mix(draw.Hex(0x1E1430), ease(-0.2, 0.3, age+1-fire)).Fade(0.5 * smoke * ease(0, 0.12, age) * ease(1, 0.3, age)),
			})
		}
		if fire == 0 {
			continue
		}
		b.Place(art.LifeGlow, seat.X(), seat.Y(), 1.4+0.8*s.blaze, fireGlow.Fade(fire*(0.3+0.35*s.blaze)).Additive())
		for flame := range flames {
			lick := sin(clock*(7+3*chance(i, flame)) + float32(flame*2))
			size := fire * (0.35 + 0.45*chance(i, flame+3)) * (1 + 0.9*s.blaze*chance(flame, i))
			b.Add(draw.Sprite{
				Picture: art.LifeFlame, X: seat.X() + float32(flame-1)*(8+(14+22*s.blaze)*chance(i, flame+6)), Y: seat.Y() + 4 + 12*chance(i, flame+9),
				ScaleX: size * (1 - 0.1*lick) * float32(1-(i+flame)%2*2), ScaleY: size * (1 + 0.15*lick), Angle: 0.1 * sin(clock*3+float32(flame+i)),
				Color: draw.White.Fade(0.55 + 0.3*s.blaze).Additive(),
			})
		}
	}
}

var festive = [...]draw.Color{draw.Hex(0xFFD98A), draw.Hex(0x8FF0E8), draw.Hex(0xFF9CC4), draw.Hex(0xA5F0B5), draw.Hex(0xC8A8FF)}

// drawCelebration sends up lanterns and fireworks.
func (s *Scenery) drawCelebration(b *draw.Batch) {
	const lanterns, launchers, volleySeconds = 36, 6, 3.1
	if s.revel == 0 {
		return
	}
	for i := range lanterns {
		if n, age := cycle((s.revel - 12*chance(i, 0)) / 14); n >= 0 {
			x := sim.Width*chance(i, n+1) + 50*age + 7*sin(s.revel*0.8+float32(i))
			b.Place(art.LifeLantern, x, 490-age*400, 0.6+0.6*chance(i, 0), draw.White.Fade(ease(0, 0.06, age)*ease(1, 0.7, age)))
		}
	}
	for i := range launchers {
		if n, age := cycle(s.revel/volleySeconds - float32(i*5%launchers)/launchers); n >= 0 {
			rocket := n*launchers + i
			from := mgl32.Vec2{(float32(i) + 0.2 + 0.6*chance(rocket, 0)) * sim.Width / launchers, 450}
			s.drawFirework(b, rocket, from, age*volleySeconds)
		}
	}
}

func (s *Scenery) drawFirework(b *draw.Batch, rocket int, from mgl32.Vec2, age float32) {
	const climbSeconds, burnSeconds, stars = 0.9, 2, 44
	burst := mgl32.Vec2{from.X() + 60*(chance(rocket, 1)-0.5), 130 + 150*chance(rocket, 2)}
	if age < climbSeconds {
		left := 1 - age/climbSeconds
		at := burst.Add(from.Sub(burst).Mul(left * left))
		tail := at.Add(from.Sub(burst).Mul(0.12 * left))
		b.Line(tail.X(), tail.Y(), at.X(), at.Y(), 1.2, lamplight.Fade(0.5*ease(0, 0.2, age)))
		spark(b, at, 1.6, lamplight)
		return
	}
	age -= climbSeconds
	reach, shine := 85+55*chance(rocket, 3), ease(burnSeconds, 0.5, age)
	if !s.now.Steady {
		b.Place(art.LifeGlow, burst.X(), burst.Y(), reach/glowRadius, festive[rocket%len(festive)].Fade(0.6*ease(0.5, 0, age)).Additive())
	}
	for star := range stars {
		ring := star % 2
		angle := 2 * math.Pi * (float32(star) + 0.6*chance(rocket, star)) / stars
		way := mgl32.Vec2{cos(angle), sin(angle)}.Mul(reach * (1 - 0.45*float32(ring) - 0.15*chance(star, rocket)))
		place := func(t float32) mgl32.Vec2 {
			return burst.Add(way.Mul(1 - 1/((1+2*t)*(1+2*t)))).Add(mgl32.Vec2{0, 11 * t * t})
		}
		colour := festive[(rocket+2*ring)%len(festive)].Fade(shine)
		at, tail := place(age), place(age*0.5)
		b.Line(tail.X(), tail.Y(), at.X(), at.Y(), 1.2, colour.Fade(0.55).Additive())
		spark(b, at, 1.4, colour)
	}
}
