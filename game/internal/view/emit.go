package view

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// spread is a range to pick from at random.
type spread [2]float32

// spray is a handful of particles. Particles are drawn over everything, so they are kept small:
// anything large enough to hide a threat is a flash.
type spray struct {
	picture           draw.Picture
	count             int
	speed, life, size spread
	fan               float32 // the angle that they leave within, about straight up; 0 is all round
	scatter           vec     // how far from the spot they may start
	splay             float32 // how far to either side of the far end they may land
	over              float32 // the seconds over which they are born
	gravity, drag     float32
	spin, sway        float32
	aim               bool       // they point along their path
	carried           bool       // they arc to the site's far end, and have no speed of their own
	lasting           bool       // they keep their size and fade, where others shrink away
	start, end        draw.Color // zero stands for the site's colour
}

// flash is a picture that swells and fades, behind the meteors.
type flash struct {
	picture     draw.Picture
	from, to    float32 // scale
	flat        float32 // how far it is squashed to lie on the ground, from 0 to 1
	life, delay float32
	colour      draw.Color // zero stands for the site's colour
	glare       bool       // it is left out when flashes are off
}

// site is where an effect plays.
type site struct {
	at, to vec
	colour draw.Color
}

type placedFlash struct {
	flash
	at    vec
	angle float32
}

// Fire sets off an effect at a point of the field.
func (v *View) Fire(e Effect, x, y float32) {
	v.fire(e, site{at: vec{x, y}, to: vec{x + 130, y}, colour: amber})
}

func (v *View) fire(e Effect, s site) {
	for i := range effects[e].sprays {
		spray := &effects[e].sprays[i]
		for range spray.count {
			v.particles.Emit(v.particle(spray, s))
		}
	}
	for _, f := range effects[e].flashes {
		f.colour = cmp.Or(f.colour, s.colour)
		v.flash(f, s.at)
	}
}

func (v *View) particle(sp *spray, s site) draw.Particle {
	life, size := v.pick(sp.life), v.pick(sp.size)
	offset := polar(v.pick(spread{0, turn}), v.random.Float32())
	at := s.at.Add(vec{offset.X() * sp.scatter.X(), offset.Y() * sp.scatter.Y()})
	velocity := polar(-turn/4+v.jitter(cmp.Or(sp.fan, turn)/2), v.pick(sp.speed))
	if sp.carried {
		// Dividing by time, not by distance, gives an arc even between two points that coincide.
		goal := s.to.Add(vec{v.jitter(8 + sp.splay), v.jitter(6)})
		velocity = above(goal.Sub(at).Mul(1/life), sp.gravity*life/2)
	}
	start := cmp.Or(sp.start, s.colour)
	p := draw.Particle{
		Picture: sp.picture, X: at.X(), Y: at.Y(), VX: velocity.X(), VY: velocity.Y(),
		Gravity: sp.gravity, Drag: sp.drag, Sway: sp.sway, Aim: sp.aim, Spin: v.jitter(sp.spin),
		Birth: v.random.Float32() * sp.over, Life: life, FadeIn: 12,
		StartScale: size, EndScale: size / 8, StartColor: start, EndColor: cmp.Or(sp.end, start),
	}
	if sp.spin != 0 {
		p.Angle = v.jitter(turn / 2)
	}
	switch {
	case sp.carried:
		p.EndScale = size * 0.6
	case sp.lasting:
		p.EndScale, p.EndColor = size, draw.Color{}
	}
	return p
}

func (v *View) pick(s spread) float32 { return curve.Lerp(s[0], s[1], v.random.Float32()) }

func (v *View) jitter(by float32) float32 { return v.pick(spread{-by, by}) }

func (v *View) flash(f flash, at vec) {
	if f.glare && v.NoFlashes {
		return
	}
	placed := placedFlash{flash: f, at: at}
	if f.picture == art.LightRays {
		placed.angle = v.jitter(turn / 2)
	}
	v.flashes.add(placed, f.delay, f.life)
}

func (v *View) drawFlashes(b *draw.Batch) {
	mark := b.Mark()
	for i := range v.flashes {
		if v.flashes[i].age < 0 {
			continue
		}
		f, t := &v.flashes[i].it, v.flashes[i].progress()
		// It reaches its full size while still bright, so that a ring shows the reach of its blast.
		scale := curve.Lerp(f.from, f.to, curve.Arrive(curve.Ramp(0, 0.55, t)))
		put(b, f.picture, f.at, vec{scale, scale * (1 - f.flat)}, f.angle, light(f.colour, 1-curve.Ease(0.15, 1, t)))
	}
	wrap(b, mark)
}
