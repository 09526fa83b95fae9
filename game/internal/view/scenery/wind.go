package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A kite is flown from a fixture, on a string of some length.
type kite struct {
	picture draw.Picture
	fixture
	length float32
}

// bend is how far the nearest leaves lean, in radians. A town's wind overrules the way of the weather's.
func (s *Scenery) bend() float32 {
	weather := s.now.weather().Wind
	if s.now.Wind == 0 {
		return weather
	}
	return s.wind * (0.35 + mgl32.Abs(weather)/2)
}

// breeze is what cloth flies in, from -1 to 1. There is always some.
func (s *Scenery) breeze() float32 {
	if s.now.Wind == 0 {
		return mgl32.Clamp(0.5+3*s.bend(), -1, 1)
	}
	return mgl32.Clamp(2*s.wind, -1, 1)
}

func (s *Scenery) drawPennants(b *draw.Batch) {
	for i, f := range s.land.pennants {
		flap := curve.Sin(s.now.Clock*7 + float32(i))
		b.Add(draw.Sprite{
			Picture: art.LifePennant, X: f.at().X(), Y: f.at().Y(), ScaleX: f.scale * s.breeze() * (1 + 0.08*flap), ScaleY: f.scale, Angle: 0.1 * flap,
			Color: s.light.walls.Fade(s.districts[f.district].busy()), Tint: s.light.at(0.2).Fade(0.3),
		})
	}
}

// drawKites draws them small and hazy, like all that is no threat. They are reeled in when their district is hurt or left.
func (s *Scenery) drawKites(b *draw.Batch) {
	const links, bows = 6, 5
	clock, breeze := s.now.Clock, s.breeze()
	for i, k := range s.land.kites {
		out := s.districts[k.district].busy()
		if out == 0 {
			continue
		}
		dance := curve.Sin(clock*(0.7+0.4*chance(i, 0)) + float32(2*i))
		lean := 0.75*breeze + 0.07*dance
		way := mgl32.Vec2{curve.Sin(lean), -curve.Cos(lean)}.Mul(k.length * out)
		from, haze := k.at(), s.light.at(0.6).Fade(0.4)
		for link := range links {
			t := float32(link+1) / links
			to := k.at().Add(way.Mul(t)).Add(mgl32.Vec2{14 * breeze, 10}.Mul(curve.Hump(t)))
			b.Line(from.X(), from.Y(), to.X(), to.Y(), 0.7, s.light.at(0.3).Fade(0.5*out))
			from = to
		}
		for bow := range bows {
			along := float32(bow + 1)
			x, y := from.X()+breeze*(3+7*along), from.Y()+9+2.5*along+0.7*along*curve.Sin(clock*5-along+float32(i))
			b.Add(draw.Sprite{Picture: art.LifePetal, X: x, Y: y, ScaleX: 0.6, ScaleY: 0.6, Angle: along + dance, Color: s.light.walls.Fade(0.8 * out), Tint: haze})
		}
		b.Add(draw.Sprite{Picture: k.picture, X: from.X(), Y: from.Y(), ScaleX: k.scale, ScaleY: k.scale, Angle: 0.2*dance - 0.5*breeze, Color: s.light.walls.Fade(out), Tint: haze})
	}
}

// drawWindsocks shows a town's wind in the garden, where neither the night's stall nor high contrast hides it.
func (s *Scenery) drawWindsocks(b *draw.Batch) {
	const footY, hookY = 642, 530
	if s.now.Wind == 0 {
		return
	}
	breeze := s.breeze()
	for _, bed := range [...]float32{2, 4, 6, 8} {
		x, flap := bed*sim.BedWidth, curve.Sin(s.now.Clock*9+bed)*curve.If(!s.now.Calm)
		droop := breeze * (0.7*(1-mgl32.Abs(s.wind)) + 0.04*flap)
		b.Place(art.GroundPole, x, footY, 1, s.light.ground)
		b.Add(draw.Sprite{Picture: art.GroundSock, X: x, Y: hookY, ScaleX: breeze * (1 + 0.03*flap), ScaleY: 1, Angle: droop, Color: s.light.walls})
	}
}

// drawGusts draws a town's wind across the sky that it bends.
func (s *Scenery) drawGusts(b *draw.Batch) {
	const gusts, seconds, reach = 9, 2.6, 520
	if s.now.Wind == 0 || s.now.Calm {
		return
	}
	for i := range gusts {
		n, age := cycle(s.now.Clock/seconds + float32(i)/gusts)
		size := 0.7 + 0.5*chance(i, n+1)
		b.Add(draw.Sprite{
			Picture: art.GroundGust, X: sim.Width*chance(i, n) + s.wind*reach*(age-0.5), Y: 110 + 340*curve.Fract(0.38*float32(i)+0.2*chance(n, i)),
			ScaleX: size * s.breeze(), ScaleY: size, Color: draw.Hex(0xF0E8FF).Fade(0.45 * curve.Hump(age) * (1 - s.light.dark)),
		})
	}
}
