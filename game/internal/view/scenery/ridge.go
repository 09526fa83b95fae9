package scenery

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A tree is a giant mushroom that stands behind a ridge.
type tree struct {
	body, rim   draw.Picture
	x, y, scale float32
}

// ridges are the two that the suns reach, the farther first. Mist gathers between the rows top and foot.
var ridges = [...]struct {
	body, warm, cool draw.Picture
	haze, rim        float32
	top, foot        float32
	trees            []tree
}{
	{art.RidgeFar, art.RidgeFarWarm, art.RidgeFarCool, 0.86, 0.8, 405, 468, nil},
	{art.RidgeMid, art.RidgeMidWarm, art.RidgeMidCool, 0.58, 0.6, 440, 498, []tree{
		{art.RidgeElder, art.RidgeElderRim, 112, 436, 1},
		{art.RidgeBell, art.RidgeBellRim, 14, 424, 0.8},
		{art.RidgeElder, art.RidgeElderRim, 1166, 436, 0.86},
		{art.RidgeBell, art.RidgeBellRim, 1254, 418, 0.9},
	}},
}

// nearFoot is just above where the near ridge's picture ends; plain colour does for the rest.
const nearFoot = 518

func (s *Scenery) drawRidges(b *draw.Batch) {
	for _, r := range ridges {
		for _, t := range r.trees {
			s.drawTree(b, t, s.light.at(r.haze+0.06))
		}
		b.Place(r.body, 0, 0, 1, s.light.at(r.haze))
		b.Place(r.warm, 0, 0, 1, s.light.warm.Fade(r.rim))
		b.Place(r.cool, 0, 0, 1, s.light.cool.Fade(r.rim))
		mist(b, r.top, r.foot, s.light.haze.Mix(s.light.underglow, 0.4*r.haze).Fade(0.9*r.haze))
	}
	near := s.light.at(0.34 + 0.14*s.light.night) // the city's lamps light the air behind it
	b.Place(art.RidgeNear, 0, 0, 1, near)
	b.Rect(draw.Rect{Y: nearFoot, W: sim.Width, H: shoreY - nearFoot}, near)
}

// drawTree turns a tree's lit side to the nearer sun.
func (s *Scenery) drawTree(b *draw.Batch, t tree, colour draw.Color) {
	sprite := draw.Sprite{Picture: t.body, X: t.x, Y: t.y, ScaleX: t.scale, ScaleY: t.scale, Color: colour}
	rim := s.light.warm
	if t.x > sim.Width/2 {
		sprite.ScaleX, rim = -t.scale, s.light.cool
	}
	b.Add(sprite)
	sprite.Picture, sprite.Color = t.rim, rim.Fade(0.6)
	b.Add(sprite)
}

// mist lays a band across the field that thickens from nothing at top to c at foot.
func mist(b *draw.Batch, top, foot float32, c draw.Color) {
	const margin = 200 // keeps the picture's soft sides out of sight
	b.Stretch(art.LifeMist, draw.Rect{X: -margin, Y: top, W: sim.Width + 2*margin, H: foot - top}, c)
}
