package fx

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

const (
	collapseSeconds = 1.4 // for the blasts to cross a falling city
	collapseBeat    = collapseSeconds / sim.Beds
	sunPace         = 0.035 // of a day, a second; any faster and the bands in which the sky is redrawn would show
	cheerSeconds    = 2.2   // of fireworks for a day survived; those of a won season go on
)

type outcome uint8

const (
	undecided outcome = iota
	survived
	won
	fallen
)

// Ending plays out the end of a day or a game. It runs on the view's clock, as the rules have stopped.
type Ending struct {
	outcome   outcome
	age, next float32 // seconds since the end, and until the next beat
	beats     int
}

// React begins the ending that an event calls for, or clears it for a new day.
func (e *Ending) React(w *sim.World, event *sim.Event) {
	switch {
	case event.Type == sim.EventDayStart:
		*e = Ending{}
	case event.Type == sim.EventDayEnd && w.Today.Hunger == 0 && !w.Unbroken:
		*e = Ending{outcome: survived}
	case event.Type == sim.EventWon:
		*e = Ending{outcome: won}
	case event.Type == sim.EventOver && w.Fallen:
		*e = Ending{outcome: fallen}
	}
}

// Won reports whether a season has just been won.
func (e *Ending) Won() bool { return e.outcome == won }

// Hours returns how far the suns have moved since the end: they set on a fallen city, and rise again on a won season.
func (e *Ending) Hours() float32 {
	return e.age * sunPace * (curve.If(e.outcome == fallen) - curve.If(e.outcome == won))
}

// Advance sets off the blasts or the fireworks that are due.
func (e *Ending) Advance(seconds float32, fx *Effects) {
	if e.outcome == undecided {
		return
	}
	e.age += seconds
	if e.next -= seconds; e.next > 0 {
		return
	}
	switch {
	case e.outcome == fallen && e.beats < sim.Beds:
		fx.collapse(e.beats)
		e.next = collapseBeat
	case e.outcome == fallen:
		fx.Fire("cinders", Site{At: vec{fx.pick(spread{0, sim.Width}), CraterY}})
		e.next = 0.05
	case e.outcome == won || e.age < cheerSeconds:
		fx.firework(e.beats)
		e.next = fx.pick(spread{0.1, 0.25}) + 0.3*curve.Ramp(2, 6, e.age)
	}
	e.beats++
}

// collapse blows up one district. They go from the middle outwards, to left and right by turns.
func (fx *Effects) collapse(beat int) {
	district := sim.Beds/2 + beat/2
	if beat%2 == 1 {
		district = sim.Beds/2 - 1 - beat/2
	}
	x := geom.Root(district).X() + fx.Jitter(30)
	fx.Fire("impact", Site{At: vec{x, sim.ImpactY - fx.pick(spread{0, 50})}})
	fx.addCrater(x)
	fx.Camera.Shake(0.8)
}

// firework bursts to left and right by turns, where a panel in the middle will not cover it.
func (fx *Effects) firework(beat int) {
	colours := [...]draw.Color{paint.Gold, paint.Aqua, paint.Pink, paint.Mint, paint.Amber}
	x := sim.Width/2 + fx.pick(spread{280, 560})*float32(1-beat%2*2)
	fx.Fire("firework", Site{At: vec{x, fx.pick(spread{130, 380})}, Colour: colours[beat%len(colours)]})
}
