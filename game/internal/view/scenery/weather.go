package scenery

import (
	"math"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A weather is how one of the rules' weathers looks.
type weather struct {
	tone   draw.Color // mixed into the haze and the clouds, and veils the low sky
	clouds float32    // added to the day's cover
	wind   float32    // how far the fringe is bent, in radians
	drifts []drift
	litter draw.Picture // strewn on the ground, unless it is zero
}

// A drift is small things on the air. They are faint, and behind the cast.
type drift struct {
	picture    draw.Picture
	count      int
	top        float32 // they keep below this row; 0 is the whole sky
	vx, vy     float32 // of the nearest, in units a second
	sway, spin float32 // with no spin, they point along their way
	size       float32
	colour     draw.Color
}

var weathers = [...]weather{
	sim.WeatherClear: {},
	sim.WeatherGale: {clouds: 0.15, wind: 0.3, drifts: []drift{
		{picture: art.LifeDash, count: 40, vx: 760, vy: 40, sway: 20, size: 4.5, colour: draw.Hex(0xF0E8FF).Fade(0.36)},
		{picture: art.LifePetal, count: 44, top: 160, vx: 420, vy: 40, sway: 40, spin: 9, size: 2.1, colour: draw.Hex(0x48B098)},
	}},
	sim.WeatherDrought: {tone: draw.Hex(0xF09848).Fade(0.55), clouds: -1, litter: art.LifeCracks, drifts: []drift{
		{picture: art.LifeFlake, count: 70, top: 300, vx: 22, vy: -14, sway: 10, size: 1.1, colour: draw.Hex(0xF0B878).Fade(0.6)},
	}},
	sim.WeatherBloom: {tone: draw.Hex(0xE888C0).Fade(0.2), wind: 0.04, litter: art.LifeBlossom, drifts: []drift{
		{picture: art.LifePetal, count: 96, vx: 36, vy: 34, sway: 26, spin: 2, size: 1.8, colour: draw.Hex(0xFFB8DC).Fade(0.9)},
	}},
	sim.WeatherHail: {tone: draw.Hex(0x505C88).Fade(0.6), clouds: 1, wind: -0.1, litter: art.LifeHailstones, drifts: []drift{
		{picture: art.LifeDash, count: 150, vx: -130, vy: 620, size: 1.3, colour: draw.Hex(0xD8E8FF).Fade(0.6)},
	}},
}

// drawVeil thickens the air before the low sky.
func (s *Scenery) drawVeil(b *draw.Batch) {
	if tone := weathers[s.now.Weather].tone; tone.A > 0 {
		s.mist(b, 90, 470, s.light.haze.Mix(s.light.underglow, 0.5).Fade(float32(tone.A)/255))
	}
}

func (s *Scenery) drawLitter(b *draw.Batch) {
	const pieces = 44
	litter := weathers[s.now.Weather].litter
	if litter == 0 {
		return
	}
	for i := range pieces {
		near := chance(i, 1)
		size := (0.7 + 0.6*near) * float32(1-i%2*2)
		b.Add(draw.Sprite{
			Picture: litter, X: Extent.X + Extent.W*(float32(i)+chance(i, 0))/pieces, Y: 664 + 52*near,
			ScaleX: size, ScaleY: 0.7 + 0.6*near, Color: s.light.ground,
		})
	}
}

func (s *Scenery) drawDrifts(b *draw.Batch) {
	drifts := weathers[s.now.Weather].drifts
	if len(drifts) == 0 {
		s.drawDrift(b, &s.land.drift)
	}
	for i := range drifts {
		s.drawDrift(b, &drifts[i])
	}
}

func (s *Scenery) drawDrift(b *draw.Batch, d *drift) {
	const margin, ground = 60, 660
	top := s.seen.Y - margin
	if d.top > 0 {
		top = d.top
	}
	width, height, clock := s.seen.W+2*margin, ground-top, s.now.Clock
	way := float32(math.Atan2(float64(d.vy), float64(d.vx)))
	for i := range d.count {
		near := 0.5 + 0.5*chance(i, 0)
		pass, down := cycle(chance(i, 1) + clock*d.vy*near/height)
		_, along := cycle(chance(i, pass+2) + clock*d.vx*near/width)
		swing := clock*(0.6+near) + float32(i)
		sprite := draw.Sprite{
			Picture: d.picture, X: s.seen.X - margin + along*width + d.sway*curve.Sin(swing), Y: top + down*height + 0.4*d.sway*curve.Cos(1.3*swing),
			ScaleX: d.size * near, ScaleY: min(d.size, 2.1) * near, Angle: way + d.spin*swing,
			Color: d.colour.Fade(near * curve.Ramp(0, 0.1, down) * curve.Ramp(1, 0.95, down)),
		}
		if d.spin > 0 {
			sprite.ScaleY *= curve.Cos(2 * swing) // it tumbles
		}
		b.Add(sprite)
	}
}
