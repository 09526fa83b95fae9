package screen

import (
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// botPause is how long a screen between days stays up before a bot makes its choices.
const botPause = 2.5

// ending celebrates a won season, and offers the endless days after it.
type ending struct {
	crowded
	report *report
}

func newEnding(s *session.Session) *ending {
	r := reportOn(s)
	r.title = text.Format("The season is won")
	if s.Run.Rank > 0 {
		r.aside = text.Format("Your score is on the board. Finish, or play on to raise it.")
	}
	return &ending{report: r}
}

func (*ending) name() string { return "ending" }

func (e *ending) update(d *Director) {
	d.top().unsigned = true
	left, right := e.report.buttons()
	endless, retire := d.ui.Button(left, "Endless days"), d.ui.Button(right, "Finish")
	e.report.copyButton(d)
	switch {
	case d.ui.Back():
		leaveSeason(d)
	case d.session.Run.Pilot == nil:
		letBotChoose(d)
	case endless:
		choose(d, sim.Command{Choice: sim.ChooseEndless})
	case retire:
		choose(d, sim.Command{Choice: sim.ChooseRetire})
	}
}

func letBotChoose(d *Director) {
	if s, was := d.session.Run, d.session.Run.World.Phase; d.age > botPause {
		if s.Tick(); s.World.Phase != was {
			follow(d)
		}
	}
}

func (e *ending) draw(d *Director, b *draw.Batch) { e.report.draw(d, b) }
