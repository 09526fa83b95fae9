package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/look"
)

// turnBoss tells that a boss has opened or shut.
func (v *View) turnBoss(m *sim.Meteor) {
	if at := point(m.Pos); m.Shut {
		v.cue(m.Kind, sounds.Shut, at)
	} else {
		v.shockwave(at, 2*m.Radius.Float(), cream)
		v.cue(m.Kind, sounds.Open, at)
	}
}

// drawGrasp shows a boss's hold on the garden: a beam on the crop that it is after, and a cane to each weed that keeps it shut.
func (v *View) drawGrasp(f *frame) {
	m := f.Boss()
	if m == nil {
		return
	}
	at := v.place(&m.Body)
	switch {
	case m.Bed == sim.NoBed:
	case m.State == sim.Feeding:
		v.drawTractor(f, m.Bed, at, 190, 1)
	case m.State == sim.Hunting:
		put(f.world, art.LightBeam, at, vec{1.4, 2}, heading(root(m.Bed).Sub(at))-turn/4, light(aqua, 0.4))
	}
	for bed := range f.Plants {
		if p := &f.Plants[bed]; p.Kind.Does(sim.Choke) && p.Alive() && p.Charge > 0 {
			weed, grown := crown(p, bed), curve.Ramp(0, 0.5, p.Age.Seconds())
			f.world.Line(weed.X(), weed.Y(), at.X(), at.Y(), 7, look.OfKind(m.Kind).Trail.Debris.Color.Fade(grown))
			procession(f.world, art.BriarThorn, weed, at, 24, v.clock*2, 0.9, acid.Fade(grown))
		}
	}
}
