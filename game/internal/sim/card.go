package sim

import (
	"fmt"
	"iter"
)

// Card is a change to the rules, bought between days and kept for the rest of the season.
type Card uint8

// The cards.
const (
	NoCard Card = iota
	CardSplash
	CardMotherlode
	CardOverripe
	CardPollinators
	CardPerennials
	CardBouquet
	CardAftershock
	CardSparkfall
	CardFrost
	CardSalvage
	CardGlitterSpit
	CardTrampoline
	CardCarnivores
	CardDeepRoots
	CardLullaby
	CardSprinkler
	CardCompost
	CardTameBurrowers
	CardCraterBeds
	CardSecondDawn
	cardEnd
)

// CardCount is one more than the highest Card: the length of an array indexed by card.
const CardCount = int(cardEnd)

var cards = [cardEnd]struct {
	name, title, text string
	needs             Kind // it is offered only once this kind is in the forecast
}{
	NoCard:            {name: "none"},
	CardSplash:        {"splash", "Splash", "Stardust often splashes onto a neighbouring plant, but blasts shrink.", NoKind},
	CardMotherlode:    {"motherlode", "Motherlode", "Stardust on a full fruit adds +2 to its multiplier. Undusted fruit pays half.", NoKind},
	CardOverripe:      {"overripe", "Overripe", "Fruit close to wilting is worth double, but it draws UFOs.", KindUFO},
	CardPollinators:   {"pollinators", "Pollinators", "A moth stays all day, and spreads stardust without taking any away.", KindMoth},
	CardPerennials:    {"perennials", "Perennials", "A plant harvested full of stardust sprouts again at once.", NoKind},
	CardBouquet:       {"bouquet", "Bouquet", "Harvest a different plant from the last one for +1 to its multiplier.", NoKind},
	CardAftershock:    {"aftershock", "Aftershock", "Meteors caught in a blast set off blasts of their own.", NoKind},
	CardSparkfall:     {"sparkfall", "Sparkfall", "Every third meteor of a chain drops stardust too.", NoKind},
	CardFrost:         {"frost", "Hard Frost", "Popping an ice comet slows the whole sky for a while.", KindIceComet},
	CardSalvage:       {"salvage", "Salvage", "A downed UFO spills stardust on three beds, and its scrap mends the city.", KindUFO},
	CardGlitterSpit:   {"glitter-spit", "Glitter Spit", "Spitters fire twice as often, and their kills drop stardust.", NoKind},
	CardTrampoline:    {"trampoline", "Trampoline", "Bounced meteors burst at the top of their flight, with blast and stardust.", KindParasol},
	CardCarnivores:    {"carnivores", "Carnivores", "Herbivores swallow meteors, and spare their neighbours while well fed.", NoKind},
	CardDeepRoots:     {"deep-roots", "Deep Roots", "Near a ripe heartroot, impacts do half the damage and sow no weeds.", KindHeartroot},
	CardLullaby:       {"lullaby", "Lullaby", "Crops near a ripe driftbell never wilt.", KindDriftbell},
	CardSprinkler:     {"sprinkler", "Sprinkler", "Watering a plant waters its neighbours too, but takes longer.", NoKind},
	CardCompost:       {"compost", "Compost", "Uprooting a grown parasite dusts the plants beside it.", NoKind},
	CardTameBurrowers: {"tame-burrowers", "Tame Burrowers", "A burrower stays all day, loses its fear, and eats only parasites.", KindBurrower},
	CardCraterBeds:    {"crater-beds", "Crater Beds", "Impacts sow dusted sunberries instead of weeds, but hurt more.", NoKind},
	CardSecondDawn:    {"second-dawn", "Second Dawn", "Once, the city rises again as it falls. The whole garden wilts to pay for it.", NoKind},
}

// Cards yields every card.
func Cards() iter.Seq[Card] { return between(NoCard+1, cardEnd) }

// String returns the card's name, as files have it: "glitter-spit".
func (c Card) String() string { return cards[c].name }

// Title returns the card's heading.
func (c Card) Title() string { return cards[c].title }

// Text says what the card does, in a sentence or two.
func (c Card) Text() string { return cards[c].text }

// MarshalText returns the card's name.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a card's name.
func (c *Card) UnmarshalText(text []byte) error {
	for *c = range between(NoCard, cardEnd) {
		if c.String() == string(text) {
			return nil
		}
	}
	return fmt.Errorf("unknown card %q", text)
}
