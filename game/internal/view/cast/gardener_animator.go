package cast

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
)

const (
	runSpeed   = 520 // units a second at which the walk is at its fullest
	strideRate = 2.9 // pairs of steps a second, in time with their sound
	elbow      = 56  // how far from a plant the gardener stands to work, so as not to hide it
	canReach   = 76  // the same, with the can held out

	// A chore's animation outlasts the action, to follow through.
	choreSeconds  = 0.62
	flinchSeconds = 0.6
	cheerSeconds  = 0.8
)

// A gardenerAnimator is the memory behind the gardener's pose.
type gardenerAnimator struct {
	look      *look.Look
	t, stride float32
	x, vel    float32
	state     sim.State
	since     sim.Ticks
	spot      float32 // where it is shown, which may be a step from where the rules have it
	side      float32 // of the plant last worked on
	elated    bool

	speed, facing, lag, aside, boost, gloom spring
	water, harvest, uproot, flinch, cheer   clip
}

func (r *gardenerAnimator) follow(g *sim.Gardener) {
	moved := g.Pos.X.Float() != r.x
	r.x, r.vel = g.Pos.X.Float(), g.Vel.X.Float()*float32(sim.Second)
	r.boost.goal = curve.If(g.Boosted)
	begun := g.State != r.state || g.Since < r.since
	r.state, r.since = g.State, g.Since
	if r.side == 0 {
		r.side, r.spot = sign(float32(g.Facing)), r.x
		r.facing = spring{value: r.side, goal: r.side}
	}
	switch chore := r.chore(g.State); {
	case chore != nil && begun:
		chore.play(choreSeconds)
		r.stepAside(sim.BedAt(g.Prev.X), curve.Lerp(elbow, canReach, curve.If(g.State == sim.Watering)))
	case g.State == sim.Walking, g.State == sim.Idle && moved:
		r.facing.goal = float32(g.Facing)
		r.spot = r.x
	}
	r.aside.goal = r.spot - r.x
}

// chore returns the clip that shows a state, or nil for idling and walking.
func (r *gardenerAnimator) chore(s sim.State) *clip {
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
func (r *gardenerAnimator) stepAside(bed int, distance float32) {
	gap := sim.BedX(bed).Float() - r.x
	switch bed {
	case 0:
		r.side = -1
	case sim.Beds - 1:
		r.side = 1
	default:
		r.side = sign(gap + 16*r.facing.goal)
	}
	r.facing.goal, r.spot = r.side, r.x+gap-r.side*distance
}

// mood lets the end of a day show: dejection if the city fell or went hungry, and otherwise a dance.
func (r *gardenerAnimator) mood(w *sim.World) {
	ended := w.Phase != sim.PhasePlaying
	sorry := w.Fallen || ended && w.Today.Hunger > 0 && w.Phase != sim.PhaseWon
	r.gloom.goal, r.elated = curve.If(sorry), ended && !sorry
	if ended {
		r.vel = 0
	}
}

// giveWay keeps a gardener at rest clear of the plant that it stands at, yet within that plant's bed.
func (r *gardenerAnimator) giveWay(w *sim.World) {
	g := &w.Gardener
	if g.State != sim.Idle || g.Since < sim.Second/8 {
		return
	}
	bed := sim.BedAt(g.Pos.X)
	middle := sim.BedX(bed).Float()
	r.spot = mgl32.Clamp(r.spot, min(r.x, middle-elbow), max(r.x, middle+elbow))
	if w.Plants[bed].Alive() && mgl32.Abs(middle-r.spot) < elbow-12 {
		r.stepAside(bed, elbow)
	}
}

func (r *gardenerAnimator) react(e *sim.Event) {
	switch {
	case e.Type == sim.EventImpact || e.Type == sim.EventAbduct:
		r.flinch.play(flinchSeconds)
	case e.Type == sim.EventBlast && e.Count >= 3, e.Type == sim.EventCascade && e.Count >= 8, e.Type == sim.EventDowned, e.Type == sim.EventRevive:
		if !r.cheer.playing() {
			r.cheer.play(cheerSeconds)
		}
	}
}

func (r *gardenerAnimator) advance(seconds float32) {
	r.t = 3600 * curve.Fract((r.t+seconds)/3600) // a float32 that grew for a day would stop counting frames
	if r.elated && !r.cheer.playing() {
		r.cheer.play(cheerSeconds)
	}
	for _, c := range [...]*clip{&r.water, &r.harvest, &r.uproot, &r.flinch, &r.cheer} {
		c.advance(seconds)
	}
	r.speed.goal = mgl32.Clamp((r.vel+0.4*r.aside.speed)/runSpeed, -1, 1)
	r.lag.goal = r.speed.goal
	r.stride = curve.Fract(r.stride + seconds*strideRate*curve.Ease(0, 0.6, mgl32.Abs(r.speed.value)))
	r.speed.advance(seconds, brisk)
	r.facing.advance(seconds, brisk)
	r.aside.advance(seconds, brisk)
	r.lag.advance(seconds, loose)
	r.boost.advance(seconds, calm)
	r.gloom.advance(seconds, calm)
}

func (r *gardenerAnimator) pose() gardenerPose {
	return gardenerPose{
		look: cmp.Or(r.look, look.Of("", look.Gardener)), t: r.t, stride: r.stride, speed: r.speed.value, facing: r.facing.value, lag: r.lag.value, side: r.side,
		boost: r.boost.value, gloom: r.gloom.value,
		water: r.water.progress(), harvest: r.harvest.progress(), uproot: r.uproot.progress(),
		flinch: r.flinch.progress(), cheer: r.cheer.progress(),
	}
}
