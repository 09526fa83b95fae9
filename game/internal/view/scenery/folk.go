package scenery

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

const (
	voyageSeconds = 10  // for a district's people to pack and row out of sight
	feastSeconds  = 1.6 // for them to come out
	feastLasts    = 4   // times that, until it is in the haze
	quayY         = shoreY - 11
)

var diners = [...]draw.Picture{art.FolkDinerPink, art.FolkDinerGreen, art.FolkDinerBlue}

// drawFeast brings the people out to eat. Each two districts share a table at their border, which shows between the
// plants. Once it is laid it fades a little into the haze, so that the plants stand out for the rest of the day.
func (s *Scenery) drawFeast(b *draw.Batch) {
	const seats = 2 // of each district
	if s.feast == 0 {
		return
	}
	out := func(district int) float32 {
		d := &s.districts[district]
		return min(s.feast, 1) * d.home() * (1 - d.fire())
	}
	haze := s.light.at(0.25).Fade(0.4 * curve.Ease(feastLasts-1, feastLasts, s.feast))
	for i := range s.districts {
		door, side := site(i).X(), float32(2*(i%2)-1)
		table := door - side*sim.BedWidth/2
		if laid := max(out(i), out(i^1)); i%2 == 0 && laid > 0 {
			size := curve.Overshoot(curve.Ramp(0.2, 0.6, laid))
			b.Place(art.LifeGlow, table, quayY-10, 1.2, lamplight.Fade(0.2*laid).Additive())
			b.Add(draw.Sprite{Picture: art.FolkTable, X: table, Y: quayY, ScaleX: size, ScaleY: size, Color: s.light.walls, Tint: haze})
		}
		for seat := 0; seat < seats && out(i) > 0; seat++ {
			hop := max(0, curve.Sin(s.now.Clock*(5+2*chance(i, seat))+float32(2*seat))) * curve.If(!s.now.Calm)
			b.Add(draw.Sprite{
				Picture: diners[(seat+2*i)%len(diners)], X: curve.Lerp(door, table+side*float32(20+13*seat), curve.Smooth(out(i))), Y: quayY - 3*hop,
				ScaleX: -side, ScaleY: 1, Color: s.light.walls.Fade(curve.Ease(0, 0.2, out(i))), Tint: haze,
			})
		}
	}
}

// drawBoats rows the people of an emptied district away over the water, which the night's stall leaves in view.
// Settlers come the same way back.
func (s *Scenery) drawBoats(b *draw.Batch) {
	const boats = 2
	for i := range s.districts {
		d := &s.districts[i]
		if d.gone == 0 || d.gone == 1 {
			continue
		}
		away := 2*curve.If(i >= sim.Beds/2) - 1
		edge := (1 + away) * sim.Width / 2
		facing := away * (2*curve.If(s.now.Empty[i]) - 1)
		for boat := range boats {
			t := curve.Ramp(0.14*float32(boat), 1, d.gone)
			seen, size := curve.Ease(0, 0.05, t)*curve.Ease(1, 0.8, t), curve.Lerp(0.8, 1.3-0.2*float32(boat), curve.Arrive(t))
			x, y := curve.Lerp(site(i).X()-away*(20+40*float32(boat)), edge, t*(1+t)/2), shoreY+4+(48-22*float32(boat))*curve.Arrive(t)
			rock := curve.Sin(s.now.Clock*2.2 + float32(i+3*boat))
			b.Add(draw.Sprite{Picture: art.FolkBoat, X: x, Y: y + rock, ScaleX: facing * size, ScaleY: size, Angle: 0.03 * rock, Color: s.light.walls.Fade(seen)})
			b.Place(art.LifeGlow, x+43*facing*size, y-25*size, 0.7, lamplight.Fade(0.6*seen).Additive())
		}
	}
}
