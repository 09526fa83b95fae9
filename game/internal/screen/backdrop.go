package screen

import (
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
)

// Backdrop returns the round behind the menus, which a bot tends for ever. It has the land, gardener and beds of the last win.
func Backdrop(d *Director) *round.Round {
	won := progress.Story{Options: sim.Options{Seed: 1}}
	if last := d.Session.Store.Progress().LastWin(); last != nil {
		won = *last
	}
	if o := won.Options; d.Backdrop == nil || d.backdropRun != won.Run {
		keeper, _ := bot.New("average", o.Seed) // a name that the package always has
		d.Backdrop, d.backdropRun = round.New(sim.NewShowcase(o.Seed, o.Gardener, won.Beds, d.Session.Rules), keeper), won.Run
	}
	return d.Backdrop
}
