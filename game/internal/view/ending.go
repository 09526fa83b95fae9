package view

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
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

// ending plays out the end of a day or a game. It runs on the view's clock, as the rules have stopped.
type ending struct {
	outcome   outcome
	age, next float32 // seconds since the end, and until the next beat
	beats     int
}

// hours returns how far the suns have moved since the end: they set on a fallen city, and rise again on a won season.
func (e *ending) hours() float32 {
	return e.age * sunPace * (curve.If(e.outcome == fallen) - curve.If(e.outcome == won))
}

func (v *View) advanceEnding(seconds float32) {
	e := &v.ending
	if e.outcome == undecided {
		return
	}
	e.age += seconds
	if e.next -= seconds; e.next > 0 {
		return
	}
	switch {
	case e.outcome == fallen && e.beats < sim.Beds:
		v.collapse(e.beats)
		e.next = collapseBeat
	case e.outcome == fallen:
		v.fire(effectCinders, site{at: vec{v.pick(spread{0, sim.Width}), scarY}})
		e.next = 0.05
	case e.outcome == won || e.age < cheerSeconds:
		v.firework(e.beats)
		e.next = v.pick(spread{0.1, 0.25}) + 0.3*curve.Ramp(2, 6, e.age)
	}
	e.beats++
}

// collapse blows up one district. They go from the middle outwards, to left and right by turns.
func (v *View) collapse(beat int) {
	district := sim.Beds/2 + beat/2
	if beat%2 == 1 {
		district = sim.Beds/2 - 1 - beat/2
	}
	x := root(district).X() + v.jitter(30)
	v.fire(effectImpact, site{at: vec{x, sim.ImpactY - v.pick(spread{0, 50})}})
	v.scar(x)
	v.camera.shake(0.8)
}

// firework bursts to left and right by turns, where a panel in the middle will not cover it.
func (v *View) firework(beat int) {
	colours := [...]draw.Color{gold, aqua, pink, mint, amber}
	x := sim.Width/2 + v.pick(spread{280, 560})*float32(1-beat%2*2)
	v.fire(effectFirework, site{at: vec{x, v.pick(spread{130, 380})}, colour: colours[beat%len(colours)]})
}
