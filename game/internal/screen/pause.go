package screen

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// longRun is how much play is worth a question before it is thrown away.
const longRun = 20 * sim.Second

// pause holds a round still.
type pause struct{ panelled }

var pausePanel = ui.Around(middle, 356, 400, 410)

func (pause) name() string { return "pause" }

func (pause) update(d *Director) {
	w := d.session.Run.World
	column := ui.Column(ui.Around(middle, pausePanel.Y+146, 280, 54), 14)
	resume := d.ui.Button(column.Next(), "Resume")
	if d.ui.Button(column.Next(), "Menu") {
		loss := "This round will end here and set no score."
		if d.session.Run.Kept {
			loss = "Today's play will be lost. The season carries on from this morning."
		}
		giveUp(d, "Leave", loss, w.Clock >= longRun || w.Day > 1 && !d.session.Run.Kept, toMenu)
	}
	if d.ui.Button(column.Next(), "Restart") {
		loss := "This round will start over and set no score."
		if w.Options.Mode == sim.ModeSeason {
			loss = "The whole season will start over from its first day."
		}
		giveUp(d, "Restart", loss, w.Clock >= longRun || w.Day > 1, playAgain)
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
func giveUp(d *Director, verb, loss string, much bool, do func(*Director)) {
	if !much || d.session.Run.World.Options.Mode == sim.ModeTutorial {
		do(d)
		return
	}
	ask(d, verb+" now?", loss, answer{label: "Keep playing"}, answer{verb, do})
}

func (pause) draw(_ *Director, b *draw.Batch) { titled(b, pausePanel, "Paused") }
