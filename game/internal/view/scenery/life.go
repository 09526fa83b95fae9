package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A traveller crosses the view to and fro. It is small and hazy, so that it is not taken for a threat.
type traveller struct {
	picture     draw.Picture
	count       int
	file        float32 // if not 0, they go in file, this far apart
	seconds     float32 // to cross
	y, spread   float32 // the highest that they go, and how much lower
	scale, haze float32
	bob         float32
}

// glowRadius is that of art.LifeGlow at scale 1.
const glowRadius = 32

// spark draws a point of light in its halo.
func spark(b *draw.Batch, at mgl32.Vec2, radius float32, c draw.Color) {
	b.Place(art.LifeGlow, at.X(), at.Y(), radius*6/glowRadius, c.Fade(0.5).Additive())
	b.Circle(at.X(), at.Y(), radius, c)
}

// drawCityLife draws the beacons, and the moving parts of the districts that are whole.
func (s *Scenery) drawCityLife(b *draw.Batch) {
	clock := s.now.Clock
	whole := func(district int) float32 { return s.districts[district].busy() }
	for i, plan := range s.land.districts {
		pulse := 0.65 + 0.35*curve.Sin(clock*(1.2+chance(i, 7))+float32(i))
		spark(b, site(i).Add(mgl32.Vec2{plan.beaconX, plan.beaconY}), 1.4, lamplight.Fade(pulse*whole(i)))
	}
	for _, f := range s.land.beams {
		lamp, turn := f.at(), clock*0.55+1
		beam := lamplight.Fade(whole(f.district) * (0.25 + 0.35*s.light.dusk)).Additive()
		b.Add(draw.Sprite{Picture: art.LifeRay, X: lamp.X(), Y: lamp.Y(), ScaleX: f.scale * curve.Sin(turn), ScaleY: f.scale, Color: beam})
		b.Place(art.LifeGlow, lamp.X(), lamp.Y(), 0.6+0.3*curve.Ease(0.7, 1, curve.Cos(turn)), beam)
	}
	for _, f := range s.land.rotors {
		d, turned := &s.districts[f.district], clock*(0.5+8*s.now.weather().Wind)
		if s.now.Wind != 0 {
			turned = 2.5 * s.blown
		}
		b.Add(draw.Sprite{
			Picture: s.land.rotor, X: f.at().X(), Y: f.at().Y(), ScaleX: f.scale, ScaleY: f.scale, Angle: turned * curve.If(d.home() > 0) / f.scale,
			Color: s.light.walls.Fade(d.whole()), Tint: s.light.at(0.2).Fade(0.3).Mix(deserted, 1-d.home()),
		})
	}
	s.drawPennants(b)
	const puffs = 5
	for i, f := range s.land.chimneys {
		for puff := range puffs {
			_, age := cycle(clock/7 + float32(puff)/puffs + chance(i, 0))
			at := f.at().Add(mgl32.Vec2{(20 + 200*s.bend()) * age * age, -46 * age})
			b.Place(art.LifeSmoke, at.X(), at.Y(), f.scale*(0.2+0.7*age), s.light.underglow.Fade(0.25*whole(f.district)*curve.Hump(age)))
		}
	}
}

func (s *Scenery) drawTravellers(b *draw.Batch) {
	const margin = 150
	clock := s.now.Clock
	for row, t := range s.land.travellers {
		for i := range t.count {
			who := 10 * row
			if t.file == 0 {
				who += i
			}
			trip, along := cycle(clock/t.seconds*(0.8+0.4*chance(who, -1)) + chance(who, s.now.Day))
			heading, swing := 1-2*float32((trip+who)&1), clock*0.7+float32(who+i)
			b.Add(draw.Sprite{
				Picture: t.picture, X: sim.Width/2 + heading*((along-0.5)*(s.seen.W+2*margin)-float32(i)*t.file),
				Y:      t.y + t.spread*chance(who, trip) + t.bob*curve.Sin(swing),
				ScaleX: heading * t.scale, ScaleY: t.scale, Angle: 0.012 * t.bob * curve.Cos(swing),
				Color: s.light.walls.Fade((1 - s.blaze) * (1 - 0.7*s.now.weather().Mist)), Tint: s.light.at(min(2*t.haze, 0.6)).Fade(t.haze),
			})
		}
	}
}

// drawFireflies draws more of them as night comes on.
func (s *Scenery) drawFireflies(b *draw.Batch) {
	const most = 26
	clock := s.now.Clock
	for i := range most {
		awake := curve.Ease(0, 0.15, 0.45+0.7*s.light.dusk-float32(i)/most) * (1 - s.blaze)
		phase := chance(i, 1) * 2 * math.Pi
		shine := awake * curve.Ease(-0.5, 0.8, curve.Sin(clock*(0.5+0.6*chance(i, 2))+phase))
		if shine == 0 {
			continue
		}
		at := mgl32.Vec2{
			s.seen.X + s.seen.W*chance(i, 3) + 46*curve.Sin(clock*0.21+phase) + 9*curve.Sin(clock*0.83+2*phase),
			590 + 105*chance(i, 4) + 16*curve.Sin(clock*0.37+3*phase),
		}
		spark(b, at, 1+0.5*chance(i, 5), s.land.sparks.Fade(0.8*shine))
	}
}

// fringe is the leaves along the bottom edge. The tall ones keep to the gaps between beds.
var fringe = [...]struct {
	plant          int     // of the landscape's four
	x, scale, lean float32 // a negative scale mirrors
}{
	{0, -10, 1.1, -0.05}, {1, 8, 0.8, 0.5}, {0, 24, 0.66, 0.75}, {2, 122, 0.85, 0},
	{1, 112, -0.52, -0.5}, {3, 146, 1, 0.1}, {3, 318, 0.85, 0}, {1, 338, 0.42, 0.4},
	{3, 462, -0.7, 0}, {3, 580, 0.8, 0}, {1, 706, -0.38, -0.3}, {3, 722, -0.75, 0.1},
	{3, 838, 0.7, 0}, {3, 974, -0.9, 0}, {0, 1092, -0.44, -0.3}, {3, 1128, 1, 0},
	{2, 1160, -0.72, 0.05}, {0, 1250, -0.62, -0.7}, {1, 1268, -0.78, -0.5}, {0, 1292, -1.1, 0.05},
}

func (s *Scenery) drawFringe(b *draw.Batch, clock float32) {
	rootY := s.seen.Y + s.seen.H + 10
	for i, leaf := range fringe {
		gust := 0.045 * curve.Sin(clock*0.9-leaf.x/170)
		flutter := 0.02*curve.Sin(clock*(1.7+chance(i, 0))+float32(i)) + s.bend()*(1+0.3*curve.Sin(clock*7-leaf.x/90))
		b.Add(draw.Sprite{
			Picture: s.land.fringe[leaf.plant], X: s.seen.X + leaf.x*s.seen.W/sim.Width, Y: rootY, ScaleX: leaf.scale, ScaleY: mgl32.Abs(leaf.scale),
			Angle: leaf.lean + gust + flutter, Color: s.light.ground,
		})
	}
}
