package screen

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/night"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// market is the night between two days of a season. Package night holds all but the ways out of it.
type market struct {
	plain
	*night.Night
	botDue float32 // the screen's age at which a bot makes its next choice
}

func newMarket(d *Director) *market {
	m := &market{Night: night.New()}
	m.Teach = d.session.Run.Pilot != nil && !d.session.KnowsTheNight()
	return m
}

const marketName = "shop"

func (*market) name() string { return marketName }

func (m *market) update(d *Director) {
	run := d.session.Run
	m.TextSize = d.settings.TextSize
	chosen := m.Update(run.World, d.ui, d.in, d.seconds)
	leave := d.ui.IconButton(32, 47, art.IconBack, "Menu")
	switch read := d.ui.IconButton(88, 47, art.StallBook, "Almanac"); {
	case leave || d.ui.Back():
		leaveSeason(d)
	case read:
		openAlmanac(d, "sunberry")
	case run.Pilot == nil:
		if d.age > m.botDue { // slowly enough to be followed
			m.botDue = d.age + 0.4
			letBotChoose(d)
		}
	case chosen.Choice != sim.ChooseNothing:
		choose(d, chosen)
	}
	run.View.NoGarden = run.World.Phase == sim.PhaseShop
}

func (m *market) ground(_ *Director, b *draw.Batch) { m.Draw(b) }

func (m *market) prompt(*Director) string { return m.Prompt() }
