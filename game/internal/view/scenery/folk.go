package scenery

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

const (
	voyageSeconds = 10 // for a district's people to pack and row out of sight
	feastSeconds  = 1.6
	quayY         = shoreY - 11
)

// diners stand round a table, at these distances from it.
var diners = [...]struct {
	picture draw.Picture
	x       float32
}{{art.FolkDinerPink, -31}, {art.FolkDinerGreen, -19}, {art.FolkDinerBlue, 20}}

// drawFeast brings the people out to eat. Their tables are at the districts' edges, which show between the plants.
func (s *Scenery) drawFeast(b *draw.Batch) {
	if s.feast == 0 {
		return
	}
	for i := range s.districts {
		d := &s.districts[i]
		out := s.feast * d.home() * (1 - d.fire())
		if out == 0 {
			continue
		}
		door, inward := site(i).X(), 1-2*curve.If(i >= sim.Beds/2)
		table, colour := door+inward*sim.BedWidth/2, s.light.walls.Fade(curve.Ease(0, 0.2, out))
		b.Place(art.LifeGlow, table, quayY-10, 1.1, lamplight.Fade(0.3*out).Additive())
		b.Place(art.FolkTable, table, quayY, curve.Overshoot(curve.Ramp(0.2, 0.6, out)), colour)
		for n := range diners {
			who, seat := diners[(n+i)%len(diners)].picture, diners[n].x*inward
			hop := max(0, curve.Sin(s.now.Clock*(5+2*chance(i, n))+float32(2*n))) * curve.If(!s.now.Calm)
			b.Add(draw.Sprite{
				Picture: who, X: curve.Lerp(door, table+seat, curve.Smooth(out)), Y: quayY - 3*hop,
				ScaleX: 1 - 2*curve.If(seat > 0), ScaleY: 1, Color: colour,
			})
		}
	}
}

// drawBoats rows the people of an emptied district away over the water, which the night's stall leaves in view.
// Settlers come the same way back.
func (s *Scenery) drawBoats(b *draw.Batch) {
	const boats, reach = 2, 330
	for i := range s.districts {
		d := &s.districts[i]
		if d.gone == 0 || d.gone == 1 {
			continue
		}
		// They cross the middle, so that those from the ends are in sight for as long.
		away := 1 - 2*curve.If(i >= sim.Beds/2)
		facing := away * (2*curve.If(s.now.Empty[i]) - 1)
		for boat := range boats {
			t := curve.Ramp(0.14*float32(boat), 1, d.gone)
			seen, size := curve.Ease(0, 0.05, t)*curve.Ease(1, 0.8, t), curve.Lerp(0.8, 1.3-0.2*float32(boat), curve.Arrive(t))
			x, y := site(i).X()+away*reach*t*(1-0.25*float32(boat)), shoreY+4+(48-22*float32(boat))*curve.Arrive(t)
			rock := curve.Sin(s.now.Clock*2.2 + float32(i+3*boat))
			b.Add(draw.Sprite{Picture: art.FolkBoat, X: x, Y: y + rock, ScaleX: facing * size, ScaleY: size, Angle: 0.03 * rock, Color: s.light.walls.Fade(seen)})
			b.Place(art.LifeGlow, x+43*facing*size, y-25*size, 0.7, lamplight.Fade(0.6*seen).Additive())
		}
	}
}
