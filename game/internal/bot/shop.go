package bot

import (
	"slices"

	"duskbloom/game/internal/sim"
)

// Three builds with no card in common.
var (
	orchardCards = []sim.Card{
		sim.CardOverripe, sim.CardPollinators, sim.CardMotherlode, sim.CardSplash, sim.CardLullaby, sim.CardSprinkler,
	}
	chainCards = []sim.Card{
		sim.CardBouquet, sim.CardSparkfall, sim.CardAftershock, sim.CardFrost, sim.CardSalvage, sim.CardCompost,
	}
	fortressCards = []sim.Card{
		sim.CardPerennials, sim.CardGlitterSpit, sim.CardTrampoline, sim.CardCarnivores, sim.CardDeepRoots,
		sim.CardSecondDawn, sim.CardTameBurrowers,
	}
)

// anyCard is the order of a player with no build in mind: what scores most, then what saves most.
var anyCard = []sim.Card{
	sim.CardPerennials, sim.CardOverripe, sim.CardBouquet, sim.CardMotherlode, sim.CardAftershock, sim.CardSecondDawn,
	sim.CardPollinators, sim.CardSparkfall, sim.CardGlitterSpit, sim.CardDeepRoots, sim.CardCarnivores, sim.CardTrampoline,
	sim.CardFrost, sim.CardSalvage, sim.CardCompost, sim.CardTameBurrowers, sim.CardLullaby, sim.CardSprinkler,
}

// shop mends a badly hurt city first, then buys the card that it likes best, then mends what it can.
func (b *Bot) shop(w *sim.World) sim.Choice {
	missing := w.City.MaxHealth - w.City.Health
	canRepair := w.Allows(sim.ChooseRepair) && 2*missing >= w.Shop.RepairHealth
	if canRepair && 2*missing > w.City.MaxHealth {
		return sim.ChooseRepair
	}
	for _, card := range b.wants {
		if i := slices.Index(w.Shop.Offers[:], card); i >= 0 && w.Allows(sim.ChooseCard0+sim.Choice(i)) {
			return sim.ChooseCard0 + sim.Choice(i)
		}
	}
	if canRepair {
		return sim.ChooseRepair
	}
	return moveOn(w)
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
