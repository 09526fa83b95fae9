package bot

import "duskbloom/game/internal/sim"

// This is what anyone would take from a level's words on the screen. It gives no bot better hands.

// graftAsTold makes a graft on a night of a level that has nothing else to do with its seeds: any graft that
// keeps those already made.
func (b *Bot) graftAsTold(w *sim.World) (sim.Command, bool) {
	if w.Level() == nil || !w.Deals(sim.ChooseGraftSeed) || w.Deals(sim.ChooseBuy) {
		return sim.Command{}, false
	}
	for range 200 {
		cmd := sim.Command{Choice: sim.ChooseGraftSeed, Item: uint8(b.rand.Below(sim.SeedOffers)), Bed: uint8(b.rand.Below(sim.Beds))}
		if w.Allows(cmd) && w.Beds[cmd.Bed].Scion == nil {
			return cmd, true
		}
	}
	return sim.Command{Choice: sim.ChooseNextDay}, true
}

// pointedBed returns the bed of a plant that a level's arrow points at, or NoBed.
func pointedBed(w *sim.World) int {
	if at, shown := w.Pointed(); shown && at.Y == sim.Px(sim.RootY) {
		return sim.BedAt(at.X)
	}
	return sim.NoBed
}

// Errand returns the bed that the bot's gardener is on its way to, or NoBed. A player with a mouse would click on it.
func (b *Bot) Errand() int { return b.bed }
