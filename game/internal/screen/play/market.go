package play

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/night"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/almanac"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// market is the night between two days of a season. Package night holds all but the ways out of it.
type market struct {
	screen.Base
	night  *night.Night
	botDue float32 // the screen's age at which a bot makes its next choice
}

func newMarket(d *screen.Director) *market {
	m := &market{night: night.New()}
	m.night.Teach = d.Session.Run.Pilot != nil && (!d.Session.KnowsTheNight() || d.Session.Run.World.Level() != nil)
	return m
}

func (*market) Name() string { return screen.MarketName }

func (m *market) Reword(*screen.Director) { m.night.Reword() }

func (m *market) Update(d *screen.Director) {
	run := d.Session.Run
	m.night.TextSize = d.Settings.TextSize
	chosen := m.night.Update(run.World, d.UI, d.Input, d.Seconds)
	leave := d.UI.IconButton(32, 47, art.IconBack, "Menu")
	switch read := d.UI.IconButton(88, 47, art.StallBook, "Almanac"); {
	case leave || d.UI.Back():
		leaveSeason(d)
	case read:
		almanac.Open(d, "sunberry")
	case run.Pilot == nil:
		if d.Age > m.botDue { // slowly enough to be followed
			m.botDue = d.Age + 0.4
			letBotChoose(d)
		}
	case chosen.Choice != sim.ChooseNothing:
		choose(d, chosen)
	}
	run.View.NoGarden = run.World.Phase == sim.PhaseShop
}

func (m *market) Background(_ *screen.Director, b *draw.Batch) { m.night.Draw(b) }

func (m *market) Prompt(*screen.Director) string { return m.night.Prompt() }
