package staging

import (
	"cmp"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/menu"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/screen/records"
	"duskbloom/game/internal/sim"
)

// playAsPlayer has a bot play the player's own round to its end, so that it counts.
func playAsPlayer(d *screen.Director, name string, o sim.Options) {
	play.Begin(d, o)
	s, r := d.Session, d.Session.Run
	hands, _ := bot.New(name, o.Seed) // a name that the package always has
	hands.Play(r.World, func(cmd sim.Command) {
		if r.Recorder.Step(cmd); r.World.Phase == sim.PhaseWon {
			s.Save()
		}
	})
	s.End()
}

func stageDaily(d *screen.Director, tick int) {
	playAsPlayer(d, "average", d.Session.Options(sim.ModeDusk, true))
	play.ShowPhase(d)
	wait(d, cmp.Or(tick, 2*settling))
}

// afterSeasons stages a screen for a player who has won two seasons and then lost one.
func afterSeasons(open func(*screen.Director)) func(*screen.Director, int) {
	return func(d *screen.Director, tick int) {
		for rung, name := range [...]string{"expert", "expert", "no-shop"} {
			o := d.Session.Options(sim.ModeSeason, false)
			o.Seed, o.Rung, o.Unfallable = o.Seed+uint64(rung), rung, name == "expert"
			playAsPlayer(d, name, o)
		}
		d.Session.Feats()
		open(d)
		wait(d, cmp.Or(tick, 2*settling))
	}
}

func onProgressTab(tab int) func(*screen.Director, int) {
	return afterSeasons(func(d *screen.Director) {
		menu.Show(d)
		d.Open(records.NewProgress(d.Session, tab))
		d.UI.Reset(tab)
	})
}
