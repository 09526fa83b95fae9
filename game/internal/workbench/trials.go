package workbench

import (
	"fmt"
	"path/filepath"

	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// trials is the state of the buttons that fire effects.
type trials struct {
	rulesNote string
	at        input.Point
	effect    string // the last one fired
	repeat    bool
	wait      float32
}

const repeatSeconds = 1.2

func (wb *Workbench) layScene() {
	p := wb.panel
	p.Scroll()
	p.Section("Spawn")
	grid := p.Grid(3)
	for kind := range wb.stage.World.Rules.Kinds() {
		if kind.Family() == sim.FamilyFixture {
			continue
		}
		if cell, ok := grid.Next(); ok {
			if p.ButtonIf(!wb.stage.Playback, cell, kind.String()) {
				wb.spawn(kind)
			}
			p.Help(kind.Text().Description)
		}
	}
	wb.layFiring()
	p.Section("Rules")
	p.Note(wb.trials.rulesNote)
}

func (wb *Workbench) spawn(kind *sim.Kind) {
	if wb.history.resume(); !wb.stage.World.Spawn(kind) {
		wb.panel.Complain(fmt.Sprintf("This scene has no room for a %s just now.", kind))
	}
}

func (wb *Workbench) layFiring() {
	p, t := wb.panel, &wb.trials
	p.Section("Particle effects")
	if name := wb.layEffectNames(); name != "" {
		t.effect = name
		wb.fire()
	}
	if row, ok := p.Row(1); ok && p.Toggle(row, "Repeat", t.repeat) {
		t.repeat = !t.repeat
	}
}

// layEffectNames gives each particle effect a button, and returns the one that is clicked.
func (wb *Workbench) layEffectNames() (clicked string) {
	p, t := wb.panel, &wb.trials
	grid := p.Grid(4)
	for _, e := range wb.looks.book.Effects {
		if cell, ok := grid.Next(); ok {
			if p.Toggle(cell, e.Name, t.repeat && t.effect == e.Name) {
				clicked = e.Name
			}
			p.Help("Fires at the amber handle, which can be dragged.")
		}
	}
	return clicked
}

func (wb *Workbench) fire() {
	t := &wb.trials
	if e := findEffect(wb.showing().book, t.effect); e != nil {
		wb.touch()
		t.wait = repeatSeconds
		wb.stage.View.Fire(e, t.at.X, t.at.Y)
	}
}

func (wb *Workbench) repeatEffect(seconds float32) {
	if t := &wb.trials; t.repeat {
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
