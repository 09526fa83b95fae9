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
		d.leaveSeason()
	case d.session.pilot == nil:
		d.letBotChoose()
	case endless:
		d.choose(sim.ChooseEndless)
	case retire:
		d.choose(sim.ChooseRetire)
	}
}

func (d *Director) letBotChoose() {
	if s, was := d.session, d.session.World.Phase; d.age > botPause {
		if s.Tick(); s.World.Phase != was {
			d.follow()
		}
	}
}

func (*ending) draw(d *Director, b *draw.Batch) {
	drawResult(d, b, d.session.World, "The season is won", "Seven evenings, and the city's lights still burn.")
	b.Text("Finish and save your score, or play on until the city falls.", middle, resultPanel.Y+252, ui.Centred(ui.Coloured(ui.Aside, ui.Mint)))
}
