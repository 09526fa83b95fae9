package bot

import (
	"slices"

	"duskbloom/game/internal/sim"
)

// Three builds with no card in common.
var (
	orchardCards = []sim.Card{
		sim.CardMotherlode, sim.CardOverripe, sim.CardSplash, sim.CardPollinators, sim.CardPerennials, sim.CardSprinkler,
	}
	chainCards = []sim.Card{
		sim.CardSparkfall, sim.CardAftershock, sim.CardBouquet, sim.CardFrost, sim.CardSalvage, sim.CardCompost,
	}
	fortressCards = []sim.Card{
		sim.CardGlitterSpit, sim.CardTrampoline, sim.CardCarnivores, sim.CardDeepRoots, sim.CardLullaby,
		sim.CardTameBurrowers, sim.CardSecondDawn,
	}
)

// anyCard is the order of a player with no build in mind.
var anyCard = []sim.Card{
	sim.CardAftershock, sim.CardBouquet, sim.CardSparkfall, sim.CardGlitterSpit, sim.CardSecondDawn, sim.CardFrost,
	sim.CardPollinators, sim.CardSprinkler, sim.CardOverripe, sim.CardCarnivores, sim.CardTameBurrowers,
	sim.CardTrampoline, sim.CardSalvage, sim.CardDeepRoots, sim.CardCompost, sim.CardLullaby, sim.CardPerennials,
	sim.CardMotherlode, sim.CardSplash,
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
