package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/sim"
)

const (
	runSpeed   = 520 // units a second at which the walk is at its fullest
	strideRate = 2.9 // pairs of steps a second, in time with their sound
	elbow      = 56  // how far from a plant the gardener stands to work, so as not to hide it

	// A chore's animation outlasts the action, to follow through.
	choreSeconds  = 0.62
	flinchSeconds = 0.6
	cheerSeconds  = 0.8
)

// A gardenerRig is the memory behind the gardener's pose.
type gardenerRig struct {
	t, stride float32
	x, vel    float32
	state     sim.State
	since     sim.Ticks
	side      float32 // of the plant last worked on
	elated    bool

	speed, facing, lag, aside, boost, gloom spring
	water, harvest, uproot, flinch, cheer   clip
}

func (r *gardenerRig) follow(g *sim.Gardener) {
	r.x, r.vel = g.Pos.X.Float(), g.Vel.X.Float()*float32(sim.Second)
	r.boost.goal = oneIf(g.Boosted)
	begun := g.State != r.state || g.Since < r.since
	r.state, r.since = g.State, g.Since
	if r.side == 0 {
		r.side = sign(float32(g.Facing))
		r.facing = spring{value: r.side, goal: r.side}
	}
	switch chore := r.chore(g.State); {
	case chore != nil && begun:
		chore.play(choreSeconds)
		r.stepAside(g)
	case g.State == sim.Walking:
		r.aside.goal, r.facing.goal = 0, float32(g.Facing)
	}
}

// chore returns the clip that shows a state, or nil for idling and walking.
func (r *gardenerRig) chore(s sim.State) *clip {
	switch s {
	case sim.Watering:
		return &r.water
	case sim.Harvesting:
		return &r.harvest
	case sim.Uprooting:
		return &r.uproot
	}
	return nil
}

// stepAside faces the plant from the side that is nearer, and in view.
func (r *gardenerRig) stepAside(g *sim.Gardener) {
	bed := sim.BedAt(g.Pos.X)
	gap := sim.BedX(bed).Float() - r.x
	switch bed {
	case 0:
		r.side = -1
	case sim.Beds - 1:
		r.side = 1
	default:
		r.side = sign(gap + 16*r.facing.goal)
	}
	r.facing.goal, r.aside.goal = r.side, gap-r.side*elbow
}

// mood lets the end of a day show: dejection if the city fell, and otherwise a dance.
func (r *gardenerRig) mood(w *sim.World) {
	ended := w.Phase != sim.PhasePlaying
	r.gloom.goal, r.elated = oneIf(w.Fallen), ended && !w.Fallen
	if ended {
		r.vel = 0
	}
}

// giveWay uncovers a plant that the gardener has come to rest in front of. It stays within that plant's bed.
func (r *gardenerRig) giveWay(w *sim.World) {
	g := &w.Gardener
	bed := sim.BedAt(g.Pos.X)
	inTheWay := w.Plants[bed].Alive() && mgl32.Abs(sim.BedX(bed).Float()-r.x-r.aside.goal) < elbow-12
	if inTheWay && g.State == sim.Idle && g.Since > sim.Second/8 {
		r.stepAside(g)
	}
}

func (r *gardenerRig) react(e *sim.Event) {
	switch {
	case e.Type == sim.EventImpact || e.Type == sim.EventAbduct:
		r.flinch.play(flinchSeconds)
	case e.Type == sim.EventBlast && e.Count >= 3, e.Type == sim.EventDowned, e.Type == sim.EventSecondDawn:
		if !r.cheer.playing() {
			r.cheer.play(cheerSeconds)
		}
	}
}

func (r *gardenerRig) advance(seconds float32) {
	r.t = 3600 * fract((r.t+seconds)/3600) // a float32 that grew for a day would stop counting frames
	if r.elated && !r.cheer.playing() {
		r.cheer.play(cheerSeconds)
	}
	for _, c := range [...]*clip{&r.water, &r.harvest, &r.uproot, &r.flinch, &r.cheer} {
		c.advance(seconds)
	}
	r.speed.goal = mgl32.Clamp((r.vel+0.4*r.aside.speed)/runSpeed, -1, 1)
	r.lag.goal = r.speed.goal
	r.stride = fract(r.stride + seconds*strideRate*ramp(0, 0.6, mgl32.Abs(r.speed.value)))
	r.speed.advance(seconds, brisk)
	r.facing.advance(seconds, brisk)
	r.aside.advance(seconds, brisk)
	r.lag.advance(seconds, loose)
	r.boost.advance(seconds, calm)
	r.gloom.advance(seconds, calm)
}

func (r *gardenerRig) pose() gardenerPose {
	return gardenerPose{
		t: r.t, stride: r.stride, speed: r.speed.value, facing: r.facing.value, lag: r.lag.value, side: r.side,
		boost: r.boost.value, gloom: r.gloom.value,
		water: r.water.progress(), harvest: r.harvest.progress(), uproot: r.uproot.progress(),
		flinch: r.flinch.progress(), cheer: r.cheer.progress(),
	}
}
