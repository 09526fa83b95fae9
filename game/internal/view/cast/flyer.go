package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

const joltSeconds = 0.5

// A flyerPose is all that the rig of a meteor or a creature is told. The pen is at its centre.
type flyerPose struct {
	t      float32
	luck   float32    // from 0 to 1, fixed for each object: picks a shape and a spin
	vel    mgl32.Vec2 // units a second
	facing float32    // from -1, left, to 1
	jolt   float32    // progress of its start at a hit or a fright

	intent float32 // 1 while it has a target
	feed   float32 // 1 while it feeds
	alarm  float32 // 1 while it flees
	load   float32 // 1 while it holds fruit or dust
	cargo  draw.Picture

	shard bool    // one half of a splitter
	depth float32 // how far down the sky it has come, from 0 to 1

	stage    float32 // a boss's phase, from 0 to 2
	shield   float32 // 1 while it cannot be hurt
	wear     float32 // the share of its health that it has lost
	entering float32 // the share of its entrance that is still to play
}

// heading returns the turn that points a picture's foot the way that the flyer moves.
func (s flyerPose) heading() float32 { return bearing(mgl32.Vec2{0, -1}.Sub(s.vel)) }

// tumble returns the turn of a stone that spins at about the given pace.
func (s flyerPose) tumble(pace float32) float32 {
	return s.t * pace * sign(s.luck-0.5) * (0.7 + 0.6*curve.Fract(s.luck*7))
}

// cruise returns the pose of a flyer on show.
func cruise(t float32) flyerPose {
	return flyerPose{t: t, luck: 0.7, vel: mgl32.Vec2{30 * curve.Sin(t*0.9), 90}, facing: 1, intent: 1, depth: 0.3 + 0.15*curve.Sin(t*1.3)}
}

// A flyerAnimator is the memory behind one meteor's or creature's pose.
type flyerAnimator struct {
	id      sim.ID
	seen    bool // in the last tick
	t, pace float32

	velX, velY, facing, intent, feed, alarm, load, stage, shield spring

	jolt clip
}

// follow sets the goals that meteors and creatures have in common.
func (r *flyerAnimator) follow(id sim.ID, body *sim.Body, state sim.State) {
	met := r.id != id
	if met {
		*r = flyerAnimator{id: id, t: 40 * scatter(uint32(id)), facing: spring{goal: 1}}
	}
	r.seen, r.pace = true, 1
	r.velX.goal, r.velY.goal = vec(body.Vel).Mul(float32(sim.Second)).Elem()
	if mgl32.Abs(r.velX.goal) > 8 {
		r.facing.goal = sign(r.velX.goal)
	}
	r.intent.goal, r.feed.goal, r.alarm.goal = curve.If(state == sim.Hunting), curve.If(state == sim.Feeding), curve.If(state == sim.Fleeing)
	if met {
		settle(&r.velX, &r.velY, &r.facing, &r.intent, &r.feed, &r.alarm)
	}
}

func (r *flyerAnimator) advance(seconds float32) {
	r.t += seconds * r.pace
	r.jolt.advance(seconds)
	for _, s := range [...]*spring{&r.velX, &r.velY, &r.intent, &r.stage, &r.shield} {
		s.advance(seconds, calm)
	}
	for _, s := range [...]*spring{&r.feed, &r.alarm, &r.load} {
		s.advance(seconds, lively)
	}
	r.facing.advance(seconds, brisk)
}

func (r *flyerAnimator) pose() flyerPose {
	return flyerPose{
		t: r.t, luck: scatter(uint32(r.id)), vel: mgl32.Vec2{r.velX.value, r.velY.value}, facing: r.facing.value, jolt: r.jolt.progress(),
		intent: r.intent.value, feed: r.feed.value, alarm: r.alarm.value, load: r.load.value, stage: r.stage.value, shield: r.shield.value,
	}
}

// flyers holds an animator for everything that can be in the air at once.
type flyers [sim.MaxMeteors + sim.MaxCreatures]flyerAnimator

// find returns the animator of id, or nil.
func (f *flyers) find(id sim.ID) *flyerAnimator {
	for i := range f {
		if f[i].id == id {
			return &f[i]
		}
	}
	return nil
}

// claim returns the animator of id, or else a free one. When none is free, the last is shared.
func (f *flyers) claim(id sim.ID) *flyerAnimator {
	if r := f.find(id); r != nil {
		return r
	}
	if r := f.find(0); r != nil {
		return r
	}
	return &f[len(f)-1]
}

func (f *flyers) meteor(m *sim.Meteor) *flyerAnimator {
	r := f.claim(m.ID)
	met := r.id != m.ID
	r.follow(m.ID, &m.Body, m.State)
	r.stage.goal, r.shield.goal = float32(m.Stage), curve.If(!m.Open())
	if met {
		settle(&r.stage, &r.shield)
	}
	if m.Slowed {
		r.pace = 0.4
	}
	return r
}

func (f *flyers) creature(c *sim.Creature) *flyerAnimator {
	r := f.claim(c.ID)
	r.follow(c.ID, &c.Body, c.State)
	r.load.goal = curve.If(c.Cargo != nil || c.CargoDust > 0)
	return r
}

// follow keeps an animator for each meteor and creature of w, and frees the rest.
func (f *flyers) follow(w *sim.World) {
	for i := range f {
		f[i].seen = false
	}
	for i := range w.Meteors {
		f.meteor(&w.Meteors[i])
	}
	for i := range w.Creatures {
		f.creature(&w.Creatures[i])
	}
	for i := range f {
		if !f[i].seen {
			f[i].id = 0
		}
	}
}

func (f *flyers) advance(seconds float32) {
	for i := range f {
		if f[i].id != 0 {
			f[i].advance(seconds)
		}
	}
}

func vec(v sim.Vec) mgl32.Vec2 { return mgl32.Vec2{v.X.Float(), v.Y.Float()} }
