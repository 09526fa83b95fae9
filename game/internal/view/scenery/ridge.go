package scenery

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

func (s *Scenery) drawRidges(b *draw.Batch) {
	s.drawRidge(b, &s.land.far, 0.86, 0.8, 405, 468)
	s.drawRidge(b, &s.land.mid, 0.58, 0.6, 440, 498)
	b.Place(s.land.near, 0, 0, 1, s.light.at(0.34+0.14*s.light.dusk)) // the city's lamps light the air behind it
}

// drawRidge draws one that the suns reach. Mist gathers between the rows top and foot.
func (s *Scenery) drawRidge(b *draw.Batch, r *ridge, haze, rim, top, foot float32) {
	for _, l := range r.landmarks {
		s.drawLandmark(b, l, s.light.at(haze+0.06))
	}
	b.Place(r.body, 0, 0, 1, s.light.at(haze))
	b.Place(r.body+1, 0, 0, 1, s.light.warm.Fade(rim))
	b.Place(r.body+2, 0, 0, 1, s.light.cool.Fade(rim))
	s.mist(b, top, foot, s.light.haze.Mix(s.light.underglow, 0.4*haze).Fade(0.9*haze))
}

// drawLandmark turns its lit side to the nearer sun.
func (s *Scenery) drawLandmark(b *draw.Batch, l landmark, colour draw.Color) {
	sprite := draw.Sprite{Picture: l.body, X: l.x, Y: l.y, ScaleX: l.scale, ScaleY: l.scale, Color: colour}
	rim := s.light.warm
	if l.x > sim.Width/2 {
		sprite.ScaleX, rim = -l.scale, s.light.cool
	}
	b.Add(sprite)
	sprite.Picture, sprite.Color = l.body+1, rim.Fade(0.6)
	b.Add(sprite)
}

// mist lays a band across the land that thickens from nothing at top to c at foot.
func (s *Scenery) mist(b *draw.Batch, top, foot float32, c draw.Color) {
	const margin = 200 // keeps the picture's soft sides out of sight
	b.Stretch(s.land.mist, draw.Rect{X: Extent.X - margin, Y: top, W: Extent.W + 2*margin, H: foot - top}, c)
}

// drawGround draws the garden's soil, with the low sun along its far edge.
func (s *Scenery) drawGround(b *draw.Batch) {
	b.Add(draw.Sprite{Picture: s.land.soil, ScaleX: 1, ScaleY: 1, Color: s.light.ground, Tint: s.light.land.Fade(0.14)})
	day := curve.Ease(1, 0.8, s.now.Hour) // as long as there are shadows to be seen on it
	b.Place(s.land.soil, 0, 0, 1, s.light.warm.Fade(0.45*day))
	sunlight := s.light.warm.Fade(0.11 * day)
	s.mist(b, 606, 668, sunlight)
	s.mist(b, 800, 668, sunlight)
}
