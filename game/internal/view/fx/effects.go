// Package fx is the passing effects of a round: particles, flashes, craters, camera shake and floating labels,
// and which of them each event sets off.
package fx

import (
	"cmp"
	"math/rand/v2"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

type vec = geom.Vec

// Effects is the particles, flashes and craters of one view, and its camera.
type Effects struct {
	Camera    Camera
	Particles *draw.Particles

	settings *paint.Settings
	random   *rand.Rand // apart from the rules' stream
	flashes  curve.Pool[placedFlash]
	craters  curve.Pool[vec]
}

// New returns effects that are scattered by a seed.
func New(settings *paint.Settings, seed uint64) *Effects {
	fx := &Effects{settings: settings, Particles: draw.NewParticles(4096), flashes: make(curve.Pool[placedFlash], 0, 40), craters: make(curve.Pool[vec], 0, 10)}
	fx.Reseed(seed)
	return fx
}

// Reseed scatters the next effects by a seed.
func (fx *Effects) Reseed(seed uint64) { fx.random = rand.New(rand.NewPCG(seed, 0)) }

// Advance moves the effects on.
func (fx *Effects) Advance(seconds float32) {
	fx.Particles.Advance(seconds)
	fx.flashes.Advance(seconds)
	fx.craters.Advance(seconds)
}

// Site is where an effect plays.
type Site struct {
	At, To vec
	Colour draw.Color
}

// Fire sets off the effect of a name in shaders/builtin/particles.toml, and those that play with it.
func (fx *Effects) Fire(name string, s Site) {
	for _, e := range fx.settings.Effects.Playing(name) {
		fx.Emit(e, s)
	}
}

// Emit sets off one effect alone.
func (fx *Effects) Emit(e *particles.Effect, s Site) {
	for i := range e.Sprays {
		for range int(e.Sprays[i].Count) {
			fx.spray(&e.Sprays[i], s)
		}
	}
	for _, f := range e.Flashes {
		fx.Flash(Flash{Picture: f.Picture, From: f.Size[0], To: f.Size[1], Flat: f.Flat, Life: f.Life, Delay: f.Delay, Colour: f.Colour.At(s.Colour), Glare: f.Glare}, s.At)
	}
}

// spray throws one of a spray's particles.
func (fx *Effects) spray(sp *particles.Spray, s Site) {
	life, size := fx.pick(sp.Life), fx.pick(sp.Size)
	offset := geom.Polar(fx.pick(spread{0, geom.Turn}), fx.random.Float32())
	at := s.At.Add(vec{offset.X() * sp.Scatter[0], offset.Y() * sp.Scatter[1]})
	velocity := geom.Polar(-geom.Turn/4+fx.Jitter(cmp.Or(sp.Fan, geom.Turn)/2), fx.pick(sp.Speed))
	if sp.Carried {
		// Dividing by time, not by distance, gives an arc even between two points that coincide.
		goal := s.To.Add(vec{fx.Jitter(8 + sp.Splay), fx.Jitter(6)})
		velocity = geom.Above(goal.Sub(at).Mul(1/life), sp.Gravity*life/2)
	}
	p := draw.Particle{
		X: at.X(), Y: at.Y(), VX: velocity.X(), VY: velocity.Y(),
		Gravity: sp.Gravity, Drag: sp.Drag, Sway: sp.Sway, Aim: sp.Aim, Spin: fx.Jitter(sp.Spin),
		Birth: fx.random.Float32() * sp.Over, Life: life,
	}
	if sp.Spin != 0 {
		p.Angle = fx.Jitter(geom.Turn / 2)
	}
	sp.Emit(fx.Particles, p, size, s.Colour)
}

// spread is a range to pick from at random.
type spread [2]float32

func (fx *Effects) pick(s spread) float32 { return curve.Lerp(s[0], s[1], fx.random.Float32()) }

// Jitter returns a random number between -by and by.
func (fx *Effects) Jitter(by float32) float32 { return fx.pick(spread{-by, by}) }

// Flash is a picture that swells and fades, behind the meteors.
type Flash struct {
	Picture     draw.Picture
	From, To    float32 // scale
	Flat        float32 // how far it is squashed to lie on the ground, from 0 to 1
	Life, Delay float32
	Colour      draw.Color
	Glare       bool // it is left out when flashes are off
}

type placedFlash struct {
	Flash
	at    vec
	angle float32
}

// Flash shows a flash at a point.
func (fx *Effects) Flash(f Flash, at vec) {
	placed := placedFlash{Flash: f, at: at}
	if f.Picture == art.LightRays {
		placed.angle = fx.Jitter(geom.Turn / 2)
	}
	fx.flashes.Add(placed, f.Delay, f.Life)
}

// Shockwave sends out a ring that stops at radius.
func (fx *Effects) Shockwave(at vec, radius float32, c draw.Color) {
	fx.Flash(Flash{Picture: art.LightRing, From: 0.3, To: radius / paint.RingRadius, Life: 0.36, Colour: c}, at)
}

// DrawFlashes draws the flashes. The renderer draws the particles.
func (fx *Effects) DrawFlashes(f *paint.Frame) {
	b, mark := f.Batch, f.Batch.Mark()
	for flash, t := range fx.flashes.Running {
		if flash.Glare && f.NoFlashes {
			continue
		}
		// It reaches its full size while still bright, so that a ring shows the reach of its blast.
		scale := curve.Lerp(flash.From, flash.To, curve.Arrive(curve.Ramp(0, 0.55, t)))
		paint.Put(b, flash.Picture, flash.at, vec{scale, scale * (1 - flash.Flat)}, flash.angle, paint.Light(flash.Colour, 1-curve.Ease(0.15, 1, t)))
	}
	paint.Wrap(b, mark)
}
