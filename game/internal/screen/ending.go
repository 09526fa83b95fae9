package screen

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// botPause is how long a screen between days stays up before a bot makes its choices.
const botPause = 2.5

// ending celebrates a won season, and offers the endless days after it.
type ending struct{ panelled }

func (*ending) name() string { return "ending" }

func (*ending) update(d *Director) {
	row := ui.Row(middle, resultPanel.Y+resultPanel.H-54, 260, 54, 36, 2)
	endless, retire := d.ui.Button(row.Next(), "Endless days"), d.ui.Button(row.Next(), "Finish")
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

func (*ending) draw(d *Director, b *draw.Batch) {
	drawResult(d, b, d.session.Run.World, "The season is won", "Seven evenings, and the city's lights still burn.")
	b.Text("Your score is on the board. Finish, or play on to raise it.", middle, resultPanel.Y+252, ui.Centred(ui.Coloured(ui.Aside, ui.Mint)))
}
