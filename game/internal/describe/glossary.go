package describe

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

var glossary = [...]struct {
	meaning text.Message
	kinds   func(*sim.Kind) bool // that it lists, if any
}{
	sim.TermLowLine:   {meaning: "The low line is the string of stars across the sky."},
	sim.TermPinch:     {meaning: "A pinch is one helping of stardust."},
	sim.TermParasite:  {"Parasites are {kinds:lower}.", func(k *sim.Kind) bool { return k.Family() == sim.FamilyParasite }},
	sim.TermPlanted:   {meaning: "A planted bed is one that you have put a seed in."},
	sim.TermWild:      {meaning: "A wild bed is one with no seed of yours."},
	sim.TermFormation: {meaning: "A formation is meteors that fall together."},
	sim.TermHelper:    {"Helpers are {kinds:lower}.", func(k *sim.Kind) bool { return k.Role() == sim.RoleHelper }},
	sim.TermImpact:    {meaning: "An impact is a meteor that hits the city."},
	sim.TermChain:     {meaning: "A chain is several meteors popped by one blast."},
	sim.TermBlast:     {meaning: "A pop's blast takes the meteors near it."},
	sim.TermMiss:      {meaning: "A miss is a shot at empty sky."},
	sim.TermRation:    {meaning: "The ration is the harvest due by nightfall."},
	sim.TermGuard:     {meaning: "Guards are plants that defend the city while ripe."},
	sim.TermStardust:  {meaning: "Stardust multiplies the fruit that it falls on."},
}

// Terms explains the terms that a card's definition lists, the least known first.
func Terms(c *sim.Card, r *sim.Rules) (sentences []string) {
	for term, entry := range glossary {
		if !slices.Contains(c.Text().Terms, sim.Term(term)) {
			continue
		}
		var kinds []string
		for k := range r.Pool.Kinds.All() {
			if entry.kinds != nil && entry.kinds(k) {
				kinds = append(kinds, cmp.Or(text.Message(k.Text().Plural), Title(k)).String())
			}
		}
		if entry.kinds == nil || len(kinds) > 0 {
			sentences = append(sentences, text.Format(entry.meaning, text.Str("kinds", text.List(kinds...))))
		}
	}
	return sentences
}
