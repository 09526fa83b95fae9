package screen

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// pause holds a round still.
type pause struct{ panelled }

var pausePanel = ui.Around(middle, 356, 400, 410)

func (pause) name() string { return "pause" }

func (pause) update(d *Director) {
	w := d.session.World
	column := ui.Column(ui.Around(middle, pausePanel.Y+146, 280, 54), 14)
	resume := d.ui.Button(column.Next(), "Resume")
	if d.ui.Button(column.Next(), "Menu") {
		loss := "This round will end here and set no score."
		if d.session.kept {
			loss = "Today's play will be lost. The season carries on from this morning."
		}
		d.giveUp("Leave", loss, w.Clock >= longRun || w.Day > 1 && !d.session.kept, d.toMenu)
	}
	if d.ui.Button(column.Next(), "Restart") {
		loss := "This round will start over and set no score."
		if w.Options.Mode == sim.ModeSeason {
			loss = "The whole season will start over from its first day."
		}
		d.giveUp("Restart", loss, w.Clock >= longRun || w.Day > 1, d.again)
	}
	if d.ui.Button(column.Next(), "Options") {
		d.open(newOptions())
	}
	if !d.changed && (resume || d.ui.Back() || pausePressedAgain(d)) {
		d.back()
	}
}

// pausePressedAgain reports a press of Pause, unless its button also works the menu.
func pausePressedAgain(d *Director) bool {
	for _, button := range d.settings.Bindings[input.Pause] {
		if !ui.Uses(button) && d.in.Pressed(button) {
			return true
		}
	}
	return false
}

// giveUp does something that ends the round, asking first if much would be lost.
func (d *Director) giveUp(verb, loss string, much bool, do func()) {
	if !much || d.session.World.Options.Mode == sim.ModeTutorial {
		do()
		return
	}
	d.ask(verb+" now?", loss, answer{label: "Keep playing"}, answer{verb, do})
}

func (pause) draw(_ *Director, b *draw.Batch) { titled(b, pausePanel, "Paused") }
