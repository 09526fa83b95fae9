package play

import (
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/almanac"
	"duskbloom/game/internal/screen/options"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// longRun is how much play is worth a question before it is thrown away.
const longRun = 20 * sim.Second

// pause holds a round still.
type pause struct {
	screen.Panel
	panel draw.Rect
	hand  HandList
}

// newPause stands the menu aside for the cards, if any are held.
func newPause(w *sim.World) *pause {
	p := &pause{panel: ui.Around(screen.Middle, 366, 400, 478), hand: NewHandList(w)}
	if len(p.hand) > 0 {
		p.panel.X, p.panel.W = 60, 360
	}
	return p
}

func (*pause) Name() string { return "pause" }

func (p *pause) Reword(d *screen.Director) { p.hand = NewHandList(d.Session.Run.World) }

func (p *pause) Update(d *screen.Director) {
	w := d.Session.Run.World
	x, _ := p.panel.Centre()
	column := ui.Column(ui.Around(x, p.panel.Y+146, 280, 54), 14)
	resume := d.UI.Button(column.Next(), "Resume")
	switch run := d.Session.Run; {
	case run.Endless():
		if d.UI.Button(column.Next(), "{#verb}Finish") {
			finishEndless(d)
			return
		}
	case d.UI.Button(column.Next(), "Menu"):
		much := !run.Kept && !w.Won() && (w.Clock >= longRun || w.Day > 1 || firstTry(w))
		giveUp(d, leaving, text.Sentences(text.Format("This round will end here and set no score."), spent(w)), much, d.Routes.Menu)
	}
	if d.UI.Button(column.Next(), "Restart") {
		if o := w.Options; o.Mode == sim.ModeJourney && d.Session.Level(o.Level) != nil {
			Begin(d, d.Session.LevelOptions(d.Session.Level(o.Level), o.Difficulty == sim.Easy))
			return
		}
		loss := text.Sentences(text.Format("This round will start over and set no score."), spent(w))
		if w.Options.Mode == sim.ModeSeason {
			loss = text.Sentences(text.Format("The whole season will start over from its first day."), spent(w))
		}
		giveUp(d, restarting, loss, !d.Session.Run.Endless() && (w.Clock >= longRun || w.Day > 1 || firstTry(w)), restart)
	}
	if d.UI.Button(column.Next(), "Options") {
		d.Open(options.New(d, options.TabGeneral))
	}
	if last := column.Next(); w.Options.Mode == sim.ModeJourney {
		if d.UI.Button(last, "Map") {
			d.Routes.Map(d)
		}
	} else if d.UI.Button(last, "Almanac") {
		almanac.Open(d, "gardener")
	}
	if !d.Changed && (resume || d.UI.Back() || screen.PausePressedAgain(d)) {
		d.Session.CheckSeason()
		d.Back()
	}
}

func firstTry(w *sim.World) bool { return w.Options.Daily && !w.Options.Chosen }

// spent warns that a first try at the daily does not come again.
func spent(w *sim.World) string {
	return text.If(firstTry(w), "Later tries at today's daily go in a separate table.")
}

// finishEndless ends and ranks a round that nothing else would end.
func finishEndless(d *screen.Director) {
	r := d.Session.Run
	d.Session.End()
	d.Show(newGameOver(d.Session), r.Round)
	d.Top().Halted = true
}

// An exit is a way out of a round: the question that is asked first, and the button that answers yes.
type exit struct{ question, yes text.Message }

var (
	leaving    = exit{"Leave now?", "Leave"}
	restarting = exit{"Restart now?", "Restart"}
)

// giveUp does something that ends the round, asking first if much would be lost.
func giveUp(d *screen.Director, how exit, loss string, much bool, do func(*screen.Director)) {
	if !much || d.Session.Run.World.Options.Mode == sim.ModeTutorial || d.Session.Run.World.Level() != nil {
		do(d)
		return
	}
	screen.Ask(d, how.question, loss, screen.Answer{Label: "Keep playing"}, screen.Answer{Label: how.yes, Do: do})
}

func (p *pause) Draw(d *screen.Director, b *draw.Batch) {
	screen.TitledPanel(b, p.panel, text.Format("Paused"))
	p.hand.draw(b, d.Settings.TextSize)
}
