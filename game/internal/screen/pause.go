package screen

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// longRun is how much play is worth a question before it is thrown away.
const longRun = 20 * sim.Second

// pause holds a round still.
type pause struct {
	panelled
	panel draw.Rect
	hand  handList
}

// newPause stands the menu aside for the cards, if any are held.
func newPause(w *sim.World) *pause {
	p := &pause{panel: ui.Around(middle, 366, 400, 478), hand: newHandList(w)}
	if len(p.hand) > 0 {
		p.panel.X, p.panel.W = 60, 360
	}
	return p
}

func (*pause) name() string { return "pause" }

func (p *pause) update(d *Director) {
	w := d.session.Run.World
	x, _ := p.panel.Centre()
	column := ui.Column(ui.Around(x, p.panel.Y+146, 280, 54), 14)
	resume := d.ui.Button(column.Next(), "Resume")
	switch run := d.session.Run; {
	case run.Endless():
		if d.ui.Button(column.Next(), "Finish") {
			finishEndless(d)
			return
		}
	case d.ui.Button(column.Next(), "Menu"):
		much := !run.Kept && !w.Won() && (w.Clock >= longRun || w.Day > 1 || firstTry(w))
		giveUp(d, leaving, text.Sentences(text.Format("This round will end here and set no score."), spent(w)), much, toMenu)
	}
	if d.ui.Button(column.Next(), "Restart") {
		loss := text.Sentences(text.Format("This round will start over and set no score."), spent(w))
		if w.Options.Mode == sim.ModeSeason {
			loss = text.Format("The whole season will start over from its first day.")
		}
		giveUp(d, restarting, loss, !d.session.Run.Endless() && (w.Clock >= longRun || w.Day > 1 || firstTry(w)), restart)
	}
	if d.ui.Button(column.Next(), "Options") {
		d.open(newOptions())
	}
	if d.ui.Button(column.Next(), "Almanac") {
		openAlmanac(d, "gardener")
	}
	if !d.changed && (resume || d.ui.Back() || pausePressedAgain(d)) {
		d.session.CheckSeason()
		d.back()
	}
}

func firstTry(w *sim.World) bool { return w.Options.Daily && !w.Options.Chosen }

// spent warns that a first try at the daily does not come again.
func spent(w *sim.World) string {
	return text.If(firstTry(w), "Later tries at today's daily go in a separate table.")
}

// finishEndless ends and ranks a round that nothing else would end.
func finishEndless(d *Director) {
	r := d.session.Run
	d.session.End()
	d.show(newGameOver(d.session), r.Round)
	d.top().halted = true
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

// An exit is a way out of a round: the question that is asked first, and the button that answers yes.
type exit struct{ question, yes text.Message }

var (
	leaving    = exit{"Leave now?", "Leave"}
	restarting = exit{"Restart now?", "Restart"}
)

// giveUp does something that ends the round, asking first if much would be lost.
func giveUp(d *Director, how exit, loss string, much bool, do func(*Director)) {
	if !much || d.session.Run.World.Options.Mode == sim.ModeTutorial {
		do(d)
		return
	}
	ask(d, how.question, loss, answer{label: "Keep playing"}, answer{how.yes, do})
}

func (p *pause) draw(d *Director, b *draw.Batch) {
	titled(b, p.panel, text.Format("Paused"))
	p.hand.draw(b, d.settings.TextSize)
}
