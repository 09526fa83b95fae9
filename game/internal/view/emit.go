package view

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/particles"
	"duskbloom/render/draw"
)

// spread is a range to pick from at random.
type spread [2]float32

// flash is a picture that swells and fades, behind the meteors.
type flash struct {
	picture     draw.Picture
	from, to    float32 // scale
	flat        float32 // how far it is squashed to lie on the ground, from 0 to 1
	life, delay float32
	colour      draw.Color
	glare       bool // it is left out when flashes are off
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

// Fire sets off an effect at a point of the field, and none that plays with it.
func (v *View) Fire(e *particles.Effect, x, y float32) {
	v.emit(e, site{at: vec{x, y}, to: vec{x + 130, y}, colour: amber})
}

func (v *View) fire(name Effect, s site) {
	for _, e := range v.Effects.Playing(string(name)) {
		v.emit(e, s)
	}
}

func (v *View) emit(e *particles.Effect, s site) {
	for i := range e.Sprays {
		for range int(e.Sprays[i].Count) {
			v.spray(&e.Sprays[i], s)
		}
	}
	for _, f := range e.Flashes {
		v.flash(flash{picture: f.Picture, from: f.Size[0], to: f.Size[1], flat: f.Flat, life: f.Life, delay: f.Delay, colour: f.Colour.At(s.colour), glare: f.Glare}, s.at)
	}
}

// spray throws one of a spray's particles.
func (v *View) spray(sp *particles.Spray, s site) {
	life, size := v.pick(sp.Life), v.pick(sp.Size)
	offset := polar(v.pick(spread{0, turn}), v.random.Float32())
	at := s.at.Add(vec{offset.X() * sp.Scatter[0], offset.Y() * sp.Scatter[1]})
	velocity := polar(-turn/4+v.jitter(cmp.Or(sp.Fan, turn)/2), v.pick(sp.Speed))
	if sp.Carried {
		// Dividing by time, not by distance, gives an arc even between two points that coincide.
		goal := s.to.Add(vec{v.jitter(8 + sp.Splay), v.jitter(6)})
		velocity = above(goal.Sub(at).Mul(1/life), sp.Gravity*life/2)
	}
	p := draw.Particle{
		X: at.X(), Y: at.Y(), VX: velocity.X(), VY: velocity.Y(),
		Gravity: sp.Gravity, Drag: sp.Drag, Sway: sp.Sway, Aim: sp.Aim, Spin: v.jitter(sp.Spin),
		Birth: v.random.Float32() * sp.Over, Life: life,
	}
	if sp.Spin != 0 {
		p.Angle = v.jitter(turn / 2)
	}
	sp.Emit(v.particles, p, size, s.colour)
}

func (v *View) pick(s spread) float32 { return curve.Lerp(s[0], s[1], v.random.Float32()) }

func (v *View) jitter(by float32) float32 { return v.pick(spread{-by, by}) }

func (v *View) flash(f flash, at vec) {
	placed := placedFlash{flash: f, at: at}
	if f.picture == art.LightRays {
		placed.angle = v.jitter(turn / 2)
	}
	v.flashes.add(placed, f.delay, f.life)
}

func (v *View) drawFlashes(b *draw.Batch) {
	mark := b.Mark()
	for i := range v.flashes {
		if v.flashes[i].age < 0 || v.flashes[i].it.glare && v.NoFlashes {
			continue
		}
		f, t := &v.flashes[i].it, v.flashes[i].progress()
		// It reaches its full size while still bright, so that a ring shows the reach of its blast.
		scale := curve.Lerp(f.from, f.to, curve.Arrive(curve.Ramp(0, 0.55, t)))
		put(b, f.picture, f.at, vec{scale, scale * (1 - f.flat)}, f.angle, light(f.colour, 1-curve.Ease(0.15, 1, t)))
	}
	wrap(b, mark)
}
