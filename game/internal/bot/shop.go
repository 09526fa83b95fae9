package bot

import "duskbloom/game/internal/sim"

// shop returns the bot's next choice between days.
func (b *Bot) shop(w *sim.World) sim.Command {
	if graft, told := b.graftAsTold(w); told && w.Phase == sim.PhaseShop {
		return graft
	}
	switch {
	case w.Phase != sim.PhaseShop:
		return sim.Command{Choice: moveOn(w)}
	case !w.Market.Open():
		return sim.Command{Choice: b.shopAtStall(w)}
	case b.strategy != nil:
		return b.strategy.next(w)
	case b.planner != nil:
		return b.planner.next(b, w)
	case b.buys == atRandom:
		return b.shopAtRandom(w)
	}
	return b.taste.next(w)
}

// moveOn starts the next day, or ends a season that is won.
func moveOn(w *sim.World) sim.Choice {
	switch w.Phase {
	case sim.PhaseShop:
		return sim.ChooseNextDay
	case sim.PhaseWon:
		return sim.ChooseRetire
	}
	return sim.ChooseNothing
}

// shopAtRandom mends as anyone would, and spends the rest on any offer. It puts a seed in any bed
// where that loses nothing: a wild one, one of its own kind, or as a scion on one that has none.
func (b *Bot) shopAtRandom(w *sim.World) sim.Command {
	if mendsFirst(w) {
		return mend
	}
	for range 100 {
		cmd := sim.Command{Choice: sim.ChooseBuy, Item: uint8(b.rand.Below(sim.Offers)), Bed: uint8(b.rand.Below(sim.Beds))}
		seed, bed := w.Market.Offers[cmd.Item].Seed, &w.Beds[cmd.Bed]
		if w.Allows(cmd) && (seed == nil || !bed.Kept() || bed.Kind == seed) {
			return cmd
		}
		if cmd.Choice = sim.ChooseGraftSeed; bed.Scion == nil && w.Allows(cmd) {
			return cmd
		}
	}
	return leave(w)
}

var (
	mend        = sim.Command{Choice: sim.ChooseRepair}
	accept      = sim.Command{Choice: sim.ChooseAccept}
	takeHardDay = sim.Command{Choice: sim.ChooseForecast, Item: sim.HardDay}
)

// thriving reports whether today's harvest was a percentage of its ration, and the city has a percentage of its health.
func thriving(w *sim.World, harvest, health int) bool {
	return 100*w.Today.Harvest >= harvest*w.Today.Ration && 100*w.City.Health >= health*w.City.MaxHealth
}

func mendsFirst(w *sim.World) bool { return 100*w.City.Health < 55*w.City.MaxHealth && w.Allows(mend) }

// leave mends with what fruit is left, and starts the day.
func leave(w *sim.World) sim.Command {
	if w.City.MaxHealth-w.City.Health >= w.Rules.Market.MendHealth && w.Allows(mend) {
		return mend
	}
	return sim.Command{Choice: sim.ChooseNextDay}
}
