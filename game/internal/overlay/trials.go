package overlay

import (
	"fmt"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
	"duskbloom/input"
)

// trials is the state of the buttons that fire effects.
type trials struct {
	at     input.Point
	effect view.Effect // the last one fired
	repeat bool
	wait   float32
}

const repeatSeconds = 0.8

func (o *Overlay) layScene() {
	p := o.panel
	p.Scroll()
	p.Section("Spawn")
	grid := p.Grid(3)
	for kind := range sim.Kinds() {
		if kind.Family() == sim.FamilyFixture {
			continue
		}
		if cell, ok := grid.Next(); ok {
			if p.ButtonIf(!o.stage.Playback, cell, kind.String()) {
				o.spawn(kind)
			}
			p.Help(kind.Info().Description)
		}
	}
	o.layEffects()
	p.Section("Rules")
	p.Note(o.files.rulesNote)
}

func (o *Overlay) spawn(kind sim.Kind) {
	if !o.stage.World.Spawn(kind) {
		o.panel.Complain(fmt.Sprintf("This scene has no room for a %s just now.", kind))
	}
}

func (o *Overlay) layEffects() {
	p, t := o.panel, &o.trials
	p.Section("Effects")
	grid := p.Grid(4)
	for effect := range view.EffectCount {
		if cell, ok := grid.Next(); ok {
			if p.Toggle(cell, effect.String(), t.repeat && t.effect == effect) {
				t.effect = effect
				o.fire()
			}
			p.Help("Fires at the amber handle, which can be dragged.")
		}
	}
	if row, ok := p.Row(1); ok && p.Toggle(row, "Repeat", t.repeat) {
		t.repeat = !t.repeat
	}
}

func (o *Overlay) fire() {
	o.touch()
	o.trials.wait = repeatSeconds
	o.stage.View.Fire(o.trials.effect, o.trials.at.X, o.trials.at.Y)
}

func (o *Overlay) repeatEffect(seconds float32) {
	if t := &o.trials; t.repeat {
		if t.wait -= seconds; t.wait <= 0 {
			o.fire()
		}
	}
}
