package play

import (
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/results"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// botPause is how long a screen between days stays up before a bot makes its choices.
const botPause = 2.5

// ending celebrates a won season, and offers the endless days after it.
type ending struct {
	screen.FullPage
	report *results.Report
}

func newEnding(s *session.Session) *ending {
	r := results.OfRun(s)
	r.Title = text.Format("The season is won")
	if s.Run.Rank > 0 {
		r.Aside = text.Format("Your score is saved. Finish, or play on to raise it.")
	}
	return &ending{report: r}
}

func (*ending) Name() string { return "ending" }

func (e *ending) Reword(d *screen.Director) {
	if tellsAgain(d.Session) {
		*e = *newEnding(d.Session)
	}
}

func (e *ending) Update(d *screen.Director) {
	d.Top().NoSigns = true
	left, right := e.report.Buttons()
	endless, retire := d.UI.Button(left, "Endless days"), d.UI.Button(right, "{#verb}Finish")
	e.report.CopyButton(d)
	switch {
	case d.UI.Back():
		leaveSeason(d)
	case d.Session.Run.Pilot == nil:
		letBotChoose(d)
	case endless:
		choose(d, sim.Command{Choice: sim.ChooseEndless})
	case retire:
		choose(d, sim.Command{Choice: sim.ChooseRetire})
	}
}

func letBotChoose(d *screen.Director) {
	if s, was := d.Session.Run, d.Session.Run.World.Phase; d.Age > botPause {
		if s.Tick(); s.World.Phase != was {
			ShowPhase(d)
		}
	}
}

func (e *ending) Draw(d *screen.Director, b *draw.Batch) { e.report.Draw(d, b) }
