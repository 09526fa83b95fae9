package workbench

import (
	"fmt"
	"path/filepath"

	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// trials is the state of the buttons that fire effects.
type trials struct {
	rulesNote string
	at        input.Point
	effect    *particles.Effect // the last one fired
	repeat    bool
	wait      float32
}

const repeatSeconds = 0.8

func (wb *Workbench) layScene() {
	p := wb.panel
	p.Scroll()
	p.Section("Spawn")
	grid := p.Grid(3)
	for kind := range sim.Kinds() {
		if kind.Family() == sim.FamilyFixture {
			continue
		}
		if cell, ok := grid.Next(); ok {
			if p.ButtonIf(!wb.stage.Playback, cell, kind.String()) {
				wb.spawn(kind)
			}
			p.Help(kind.Info().Description)
		}
	}
	wb.layEffects()
	p.Section("Rules")
	p.Note(wb.trials.rulesNote)
}

func (wb *Workbench) spawn(kind sim.Kind) {
	if !wb.stage.World.Spawn(kind) {
		wb.panel.Complain(fmt.Sprintf("This scene has no room for a %s just now.", kind))
	}
}

func (wb *Workbench) layEffects() {
	p, t := wb.panel, &wb.trials
	p.Section("Effects")
	grid := p.Grid(4)
	for _, effect := range particles.Builtin().Effects {
		if cell, ok := grid.Next(); ok {
			if p.Toggle(cell, effect.Name, t.repeat && t.effect == effect) {
				t.effect = effect
				wb.fire()
			}
			p.Help("Fires at the amber handle, which can be dragged.")
		}
	}
	if row, ok := p.Row(1); ok && p.Toggle(row, "Repeat", t.repeat) {
		t.repeat = !t.repeat
	}
}

func (wb *Workbench) fire() {
	wb.touch()
	wb.trials.wait = repeatSeconds
	wb.stage.View.Fire(wb.trials.effect, wb.trials.at.X, wb.trials.at.Y)
}

func (wb *Workbench) repeatEffect(seconds float32) {
	if t := &wb.trials; t.repeat && t.effect != nil {
		if t.wait -= seconds; t.wait <= 0 {
			wb.fire()
		}
	}
}

func rulesNote(file string) string {
	if file == "" {
		return "Start with --rules FILE to edit the numbers live."
	}
	return "Watching " + filepath.Base(file)
}
