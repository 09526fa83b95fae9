package sky

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/paint"
)

const (
	trailLinks  = 14
	pathPoints  = 28
	pathStep    = 12   // field units between the points of a path
	trailFade   = 0.35 // seconds that a trail outlives its meteor
	widestTrail = 34   // half the width beyond which links fan apart on a bend
	comaRadius  = 24   // of the meteor that the coma's picture fits
)

// trail is the fire behind a meteor. It follows the path really flown, so it bends where the meteor did.
type trail struct {
	meteor  sim.Meteor      // as last seen
	path    [pathPoints]vec // newest first, on the meteor's side of a wrap
	length  float32
	opacity float32 // 1 while the meteor flies
	flying  bool
}

func newTrail(m *sim.Meteor) trail {
	t := trail{meteor: *m, opacity: 1, flying: true}
	back := geom.Polar(geom.Heading(geom.Point(m.Vel)), -pathStep)
	for i := range t.path {
		t.path[i] = geom.Point(m.Pos).Add(back.Mul(float32(i)))
	}
	// One born in mid-air, as a splitter's half is, starts with no trail.
	if m.Pos.Y < 0 || m.Age > 1 {
		t.length = t.fullLength()
	}
	return t
}

// fullLength grows with speed, so that a slowed meteor is seen to be slow.
func (t *trail) fullLength() float32 {
	speed := geom.Point(t.meteor.Pos.Sub(t.meteor.Prev)).Len() * float32(sim.Second)
	return min(geom.BodyRadius(&t.meteor)*3.2+speed*1.05, (pathPoints-3)*pathStep)
}

// follow brings the trail up to date. Trails shorten in a crowded sky, which keeps it readable and cheap to fill.
func (t *trail) follow(m *sim.Meteor, crowd int) {
	head := geom.Point(m.Pos)
	if jump := head.X() - t.meteor.Pos.X.Float(); max(jump, -jump) > sim.Width/2 {
		for i := range t.path {
			t.path[i][0] += sim.Width * curve.Lerp(-1, 1, curve.If(jump > 0))
		}
	}
	for gap := head.Sub(t.path[0]); gap.Len() >= pathStep; gap = head.Sub(t.path[0]) {
		copy(t.path[1:], t.path[:])
		t.path[0] = t.path[0].Add(gap.Normalize().Mul(pathStep))
	}
	t.meteor, t.flying = *m, true
	t.length = curve.Lerp(t.length, t.fullLength()*curve.Lerp(1, 0.55, curve.Ramp(7, 16, float32(crowd))), 0.05)
}

// behind returns the point of the path that lies a distance behind the meteor.
func (t *trail) behind(distance float32) vec {
	head := geom.Point(t.meteor.Pos)
	lead := head.Sub(t.path[0]).Len()
	if distance < lead {
		return geom.Between(head, t.path[0], distance/lead)
	}
	steps := (distance - lead) / pathStep
	i := min(int(steps), pathPoints-2)
	return geom.Between(t.path[i], t.path[i+1], steps-float32(i))
}

func (s *Sky) findTrail(id sim.ID) *trail {
	for i := range s.trails {
		if s.trails[i].meteor.ID == id {
			return &s.trails[i]
		}
	}
	return nil
}

// trailOf returns a meteor's trail, and starts one if it has none.
func (s *Sky) trailOf(m *sim.Meteor) *trail {
	if t := s.findTrail(m.ID); t != nil {
		return t
	}
	s.trails = append(s.trails, newTrail(m))
	return &s.trails[len(s.trails)-1]
}

// Advance fades the trails of meteors that have gone.
func (s *Sky) Advance(seconds float32) {
	for i := range s.trails {
		if t := &s.trails[i]; !t.flying {
			curve.Drain(&t.opacity, seconds/trailFade)
		}
	}
	s.trails = slices.DeleteFunc(s.trails, func(t trail) bool { return t.opacity == 0 })
}

// strand is one of the ribbons that a trail is plaited from. Lengths are shares of the trail's, widths of the meteor's radius.
type strand struct {
	length, width float32
	side          float32 // where it leaves the meteor
	sway, phase   float32
	heat          float32 // 0 is the trail's colour, 1 its core's
	strength      float32
}

var strands = [...]strand{
	{length: 1, width: 2.5, sway: 0.55, strength: 0.8},
	{length: 0.92, width: 0.42, side: 0.85, sway: 0.95, phase: 2.1, heat: 0.45, strength: 0.85},
	{length: 0.78, width: 0.36, side: -0.85, sway: 0.85, phase: 4.4, heat: 0.45, strength: 0.85},
	{length: 0.74, width: 1.6, sway: 0.36, phase: 0.3, heat: 1, strength: 0.95},
}

// DrawTrails draws the fire behind the meteors.
func (s *Sky) DrawTrails(f *paint.Frame) {
	if f.HideTargets {
		return
	}
	for i := range f.Meteors {
		s.trailOf(&f.Meteors[i]) // a world may be drawn before it is first observed
	}
	mark := f.Batch.Mark()
	for i := range s.trails {
		s.trails[i].draw(f)
	}
	paint.Wrap(f.Batch, mark)
}

func (t *trail) draw(f *paint.Frame) {
	m, fire := &t.meteor, &look.OfKind(t.meteor.Kind).Trail
	radius, shift := min(geom.BodyRadius(m)*nearness(f, m), widestTrail), vec{}
	colour, core := fire.Colour.Color, fire.Core.Color
	if t.flying {
		shift = f.Place(&m.Body).Sub(geom.Point(m.Pos))
	}
	if m.ID == f.Hover.ID {
		colour, core = colour.Mix(paint.Gold, 0.6), paint.Cream
	}
	ripple := f.Time*7 + float32(m.ID%64)*2.4
	for _, s := range strands {
		if f.LowQuality && s.side != 0 {
			continue
		}
		var spine [trailLinks + 2]vec
		for i := range spine {
			u := float32(i) / trailLinks
			distance := u * s.length * t.length
			at := t.behind(distance)
			along := t.behind(distance + 2*pathStep).Sub(at)
			across := vec{-along.Y(), along.X()}.Mul(radius / (2 * pathStep))
			wave := s.side*(1-u*0.8) + s.sway*u*curve.Sin(distance/(radius*1.1)-ripple+s.phase)
			// Hot gas rises, which bows the tail of even a straight flight.
			spine[i] = geom.Above(at.Add(shift).Add(across.Mul(wave)), distance*distance/1500)
		}
		for i := 1; i <= trailLinks; i++ {
			u := float32(i-1) / trailLinks
			c := colour.Mix(core, s.heat*(1-u*u*0.8))
			paint.Ribbon(f.Batch, spine[i-1], spine[i+1], radius*s.width*(1-u*0.88)*t.opacity, paint.Flame(c, s.strength*(1-u*u)*t.opacity*f.Clearance(spine[i].Y(), 50)))
		}
	}
	if !t.flying || m.MaxHealth > 0 { // a boss has a mane of its own
		return
	}
	head := geom.Point(m.Pos).Add(shift)
	angle := geom.Heading(geom.Point(m.Pos).Sub(t.behind(pathStep)))
	size := radius / comaRadius
	if !f.LowQuality {
		paint.Glow(f.Batch, head, vec{radius, radius}.Mul(2.15), paint.Flame(colour.Mix(core, 0.4), 0.9))
	}
	if fire.Coma {
		paint.Put(f.Batch, art.LightComa, head, vec{size * (1.04 + 0.05*curve.Sin(ripple*2.3)), size * 1.06}, angle+0.07*curve.Sin(ripple*1.7), paint.Flame(colour.Mix(core, 0.45), 0.95))
	}
}
