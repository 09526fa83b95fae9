package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// weather returns the look of the moment's kind of day.
func (m *Moment) weather() *look.Weather { return &look.Of(m.Weather, look.Day).Weather }

// drawVeil thickens the air before the low sky.
func (s *Scenery) drawVeil(b *draw.Batch) {
	if tone := s.now.weather().Tone; tone.A > 0 {
		s.mist(b, 90, 470, s.light.haze.Mix(s.light.underglow, 0.5).Fade(float32(tone.A)/255))
	}
}

// drawShade dulls the sky and its suns. Like the fog it is in the kept picture, behind everything that falls.
func (s *Scenery) drawShade(b *draw.Batch) {
	if shade := s.now.weather().Shade; shade.A > 0 {
		b.Rect(draw.Rect{X: s.seen.X, Y: s.seen.Y, W: s.seen.W, H: bankY + 16 - s.seen.Y}, shade.Color)
	}
}

// drawFog lays a bank of it over the ridges and the city, which thins out across the water.
func (s *Scenery) drawFog(b *draw.Batch) {
	if mist := s.now.weather().Mist; mist > 0 {
		fog := s.light.haze.Mix(s.light.at(0.3), 0.25).Fade(0.85 * mist)
		s.mist(b, 230, shoreY+1, fog)
		mark := b.Mark()
		s.mist(b, shoreY-90, shoreY, fog)
		b.Since(mark).Scale(0, shoreY, 1, -1)
	}
}

func (s *Scenery) drawDressing(b *draw.Batch) {
	dressing := s.now.weather().Dressing
	if dressing == 0 {
		return
	}
	for i := range s.districts {
		b.Add(draw.Sprite{
			Picture: dressing.Picture(), X: site(i).X(), Y: shoreY, ScaleX: 1 - 2*curve.If(chance(i, s.now.Day) < 0.5), ScaleY: 1,
			Color: s.light.walls.Fade(s.districts[i].busy()),
		})
	}
}

func (s *Scenery) drawLitter(b *draw.Batch) {
	const pieces = 44
	litter := s.now.weather().Litter
	if litter == 0 {
		return
	}
	for i := range pieces {
		near := chance(i, 1)
		size := (0.7 + 0.6*near) * float32(1-i%2*2)
		b.Add(draw.Sprite{
			Picture: litter.Picture(), X: Extent.X + Extent.W*(float32(i)+chance(i, 0))/pieces, Y: 664 + 52*near,
			ScaleX: size, ScaleY: 0.7 + 0.6*near, Color: s.light.ground,
		})
	}
}

func (s *Scenery) drawDrifts(b *draw.Batch) {
	drifts := s.now.weather().Drifts
	if len(drifts) == 0 {
		s.drawDrift(b, &s.land.drift)
	}
	for i := range drifts {
		s.drawDrift(b, &drifts[i])
	}
}

func (s *Scenery) drawDrift(b *draw.Batch, d *look.Drift) {
	const margin, ground = 60, 660
	top := s.seen.Y - margin
	if d.Top > 0 {
		top = d.Top
	}
	width, height, clock := s.seen.W+2*margin, ground-top, s.now.Clock
	vx, carried := d.VX, clock*d.VX
	if s.now.Wind != 0 {
		speed := mgl32.Abs(d.VX) + 160
		vx, carried = speed*s.wind, speed*s.blown
	}
	way := float32(math.Atan2(float64(d.VY), float64(vx)))
	for i := range d.Count {
		near := 0.5 + 0.5*chance(i, 0)
		pass, down := cycle(chance(i, 1) + clock*d.VY*near/height)
		_, along := cycle(chance(i, pass+2) + carried*near/width)
		swing := clock*(0.6+near) + float32(i)
		sprite := draw.Sprite{
			Picture: d.Picture.Picture(), X: s.seen.X - margin + along*width + d.Sway*curve.Sin(swing), Y: top + down*height + 0.4*d.Sway*curve.Cos(1.3*swing),
			ScaleX: d.Size * near, ScaleY: min(d.Size, 2.1) * near, Angle: way + d.Spin*swing,
			Color: d.Colour.Fade(near * curve.Ramp(0, 0.1, down) * curve.Ramp(1, 0.95, down)),
		}
		if d.Spin > 0 {
			sprite.ScaleY *= curve.Cos(2 * swing) // it tumbles
		}
		b.Add(sprite)
	}
}
