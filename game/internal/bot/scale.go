package bot

import "duskbloom/game/internal/sim"

// A bot weighs its work in points of which the plain crop has about this many, whatever an edition's own are.
const cropWorth = 350

func scale(w *sim.World) int {
	if w.Options.Edition < 3 {
		return 1
	}
	return max(1, cropWorth/max(1, w.Life(w.Rules.Cast.Crop).Points))
}

func worthOf(w *sim.World, p *sim.Plant) int { return scale(w) * w.Worth(p) }

func ration(w *sim.World) int { return scale(w) * w.Today.Ration }
