package describe

import (
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// StartingPlants lists what a gardener has in its beds from the start.
func StartingPlants(gardener *sim.Card) string {
	var plants []string
	for _, bed := range gardener.StartingBeds() {
		if bed.Scion != nil {
			plants = append(plants, GraftTitle(bed.Kind, bed.Scion))
		} else if bed.Kept() {
			plants = append(plants, Title(bed.Kind).String())
		}
	}
	return text.Commas(plants...)
}

// BestWin says how high a gardener has won, if at all.
func BestWin(record *progress.Record, gardener *sim.Card) string {
	for rung := len(record.Content.Rungs()); rung > 0; rung-- {
		if record.Has(progress.Deed{Winner: gardener.Name, Rung: rung}) {
			return text.Format("Has won on rung {rung}", text.Int("rung", rung))
		}
	}
	return text.If(record.Has(progress.Deed{Winner: gardener.Name}), "Has won")
}

// RungTitle gives the number and the name of a rung.
func RungTitle(ladder []*sim.Card, rung int) string {
	if rung == 0 {
		return text.Format("The bottom of the ladder")
	}
	return text.Format("Rung {rung}: {card}", text.Int("rung", rung), cardArg(ladder[rung-1]))
}

// FeatReward says what a feat opens, if anything.
func FeatReward(f *progress.Feat) string {
	if f.Opens == nil {
		return SeedReward(f)
	}
	return text.Sentences(AboutCard(f.Opens, "It opens the card {card}.", "It opens the gardener {card}.", "It opens the town {card}."), SeedReward(f))
}

// SeedReward names the plant that a feat opens, if there is one.
func SeedReward(f *progress.Feat) string {
	if f == nil || f.Seed == nil {
		return ""
	}
	return text.Format("Odo now sells {plant}.", text.Msg("plant", Title(f.Seed)))
}

// AboutCard names a card in the message for its sort.
func AboutCard(c *sim.Card, card, gardener, town text.Message) string {
	switch c.Suit() {
	case sim.SuitGardener:
		return text.Format(gardener, cardArg(c))
	case sim.SuitTown:
		return text.Format(town, cardArg(c))
	}
	return text.Format(card, cardArg(c))
}

func cardArg(c *sim.Card) text.Arg { return text.Msg("card", CardTitle(c)) }

// FeatArg is a feat's title as {feat}.
func FeatArg(f *progress.Feat) text.Arg { return text.Msg("feat", FeatTitle(f)) }
