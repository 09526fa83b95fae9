package screen

import (
	"cmp"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// lendHands has a bot play the player's own round to its end, so that it counts.
func lendHands(d *Director, name string, o sim.Options) {
	begin(d, o)
	s, r := d.session, d.session.Run
	hands, _ := bot.New(name, o.Seed) // a name that the package always has
	hands.Play(r.World, func(cmd sim.Command) {
		if r.Recorder.Step(cmd); r.World.Phase == sim.PhaseWon {
			s.Save()
		}
	})
	s.End()
}

func stageDaily(d *Director, tick int) {
	lendHands(d, "average", d.session.Options(sim.ModeDusk, true))
	follow(d)
	idle(d, cmp.Or(tick, 2*settling))
}

// afterSeasons stages a screen for a player who has won two seasons and then lost one.
func afterSeasons(open func(*Director)) func(*Director, int) {
	return func(d *Director, tick int) {
		for rung, name := range [...]string{"expert", "expert", "no-shop"} {
			o := d.session.Options(sim.ModeSeason, false)
			o.Seed, o.Rung, o.Unfallable = o.Seed+uint64(rung), rung, name == "expert"
			lendHands(d, name, o)
		}
		d.session.Feats()
		open(d)
		idle(d, cmp.Or(tick, 2*settling))
	}
}

func onProgressTab(tab int) func(*Director, int) {
	return afterSeasons(func(d *Director) {
		toMenu(d)
		page := newProgressPage(d.session)
		page.tab = tab
		d.open(page)
		d.ui.Reset(tab)
	})
}
