package bot

import "duskbloom/game/internal/sim"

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
