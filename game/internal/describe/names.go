package describe

import (
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Suit names what a card is about. Players call it the card's family.
func Suit(s sim.Suit) text.Message {
	return [...]text.Message{
		sim.SuitStardust: "{#family of cards}Stardust",
		sim.SuitChains:   "{#family of cards}Chains",
		sim.SuitGuards:   "{#family of cards}Guards",
		sim.SuitWater:    "{#family of cards}Water",
		sim.SuitWild:     "{#family of cards}Wild things",
		sim.SuitMarket:   "{#family of cards}Market",
		sim.SuitGardener: "Gardener",
		sim.SuitRung:     "Rung",
		sim.SuitTown:     "Town",
		sim.SuitCaller:   "Visitor",
		sim.SuitPrize:    "Prize",
	}[s]
}

// Rarity names how seldom a card is offered.
func Rarity(r sim.Rarity) text.Message {
	return [...]text.Message{sim.Common: "{#card}Common", sim.Uncommon: "{#card}Uncommon", sim.Rare: "{#card}Rare"}[r]
}

// Role names what a bed is kept for.
func Role(r sim.Role) text.Message {
	return [...]text.Message{sim.NoRole: "{#bed}Wild", sim.RoleCrop: "Crop", sim.RoleGuard: "Guard", sim.RoleHelper: "Helper"}[r]
}

// Family names a family of kinds.
func Family(f sim.Family) text.Message {
	return [...]text.Message{
		sim.FamilyFixture:  "{#the gardener and the city}Home",
		sim.FamilyMeteor:   "Meteor",
		sim.FamilyBenign:   "Friendly plant",
		sim.FamilyParasite: "Parasite",
		sim.FamilyCreature: "Creature",
	}[f]
}

// Qualities returns a phrase for each quality in a set.
func Qualities(q sim.Quality) (phrases []string) {
	for i, phrase := range []text.Message{"changes", "affects others", "reacts to you", "adapts"} {
		if q&(1<<i) != 0 {
			phrases = append(phrases, phrase.String())
		}
	}
	return phrases
}

// Mode names a mode that a player can choose.
func Mode(m sim.Mode) text.Message {
	return map[sim.Mode]text.Message{
		sim.ModeDusk:     "{#mode}Dusk",
		sim.ModeSeason:   "{#mode}Season",
		sim.ModeMeteors:  "{#mode}Meteors",
		sim.ModeGarden:   "{#mode}Garden",
		sim.ModeTutorial: "Tutorial",
		sim.ModeJourney:  "Journey",
	}[m]
}

// MedalMarks says, for each medal from the lowest, at what score it is won.
var MedalMarks = [progress.Gold]text.Message{"Bronze at {points}", "Silver at {points}", "Gold at {points}"}

// Difficulties names each [sim.Difficulty].
var Difficulties = []text.Message{sim.Easy: "{#difficulty}Easy", sim.Normal: "{#difficulty}Normal", sim.Hard: "{#difficulty}Hard"}
