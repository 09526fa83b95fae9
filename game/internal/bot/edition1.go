package bot

import (
	"slices"

	"duskbloom/game/internal/sim"
)

// This file holds how the bots shop in edition 1, where they must go on playing as they did when it was released.

// Three builds with no card in common.
var (
	orchardCards = []string{
		"overripe", "pollinators", "motherlode", "splash", "lullaby", "sprinkler",
	}
	chainCards = []string{
		"bouquet", "sparkfall", "aftershock", "frost", "salvage", "compost",
	}
	fortressCards = []string{
		"perennials", "glitter-spit", "trampoline", "carnivores", "deep-roots",
		"second-dawn", "tame-burrowers",
	}
)

// anyCard is the order of a player with no build in mind: what scores most, then what saves most.
var anyCard = []string{
	"perennials", "overripe", "bouquet", "motherlode", "aftershock", "second-dawn",
	"pollinators", "sparkfall", "glitter-spit", "deep-roots", "carnivores", "trampoline",
	"frost", "salvage", "compost", "tame-burrowers", "lullaby", "sprinkler",
}

// shopAtStall mends a badly hurt city first, then buys the card that it likes best, then mends what it can.
func (b *Bot) shopAtStall(w *sim.World) sim.Choice {
	missing := w.City.MaxHealth - w.City.Health
	canRepair := w.Allows(sim.Command{Choice: sim.ChooseRepair}) && 2*missing >= w.Shop.RepairHealth
	if canRepair && 2*missing > w.City.MaxHealth {
		return sim.ChooseRepair
	}
	for _, name := range b.wants {
		if i := slices.IndexFunc(w.Shop.Offers[:], func(c *sim.Card) bool { return c.String() == name }); i >= 0 && w.Allows(sim.Command{Choice: sim.ChooseCard0 + sim.Choice(i)}) {
			return sim.ChooseCard0 + sim.Choice(i)
		}
	}
	if canRepair {
		return sim.ChooseRepair
	}
	return moveOn(w)
}
