package rulebook

import (
	"fmt"
	"sync"

	"duskbloom/assets"
	"duskbloom/game/internal/sim"
)

// builtIn holds each edition's own numbers. Each is read when it is first asked for.
var builtIn = func() (all [sim.LatestEdition + 1]func() sim.Rules) {
	for e := sim.FirstEdition; e <= sim.LatestEdition; e++ {
		all[e] = sync.OnceValue(func() sim.Rules {
			rules := sim.NewRules(e, e.Pool())
			values, _, err := decode(assets.RulesOfEdition(int(e)))
			if err == nil {
				_, err = set(rules, values)
			}
			if err != nil {
				panic("the built-in rules: " + err.Error()) // a test reads them, so no build gets this far
			}
			return *rules
		})
	}
	return all
}()

// Default returns a copy of the built-in numbers of the latest edition.
func Default() *sim.Rules { return Of(sim.LatestEdition) }

// Of returns a copy of the built-in numbers of an edition, which must be valid.
func Of(edition sim.Edition) *sim.Rules {
	rules := builtIn[edition]()
	if edition > sim.FirstEdition {
		rules.Earlier = Of(edition - 1)
	}
	return &rules
}

// Template returns a rules file that holds every number of an edition: the built-in file, and then
// the numbers of the cards, which each card declares beside its behaviour.
func Template(edition sim.Edition) []byte {
	text, rules, section := assets.RulesOfEdition(int(edition)), Of(edition), ""
	given, _, _ := decode(text) // it is built in
	for card := range rules.Pool.Cards.All() {
		for i, n := range rules.CardNumbers(card) {
			if _, there := given[n.Name()]; there {
				continue
			}
			if n.Section != section {
				section = n.Section
				text = fmt.Appendf(text, "\n[%s]\n", section)
			}
			if i == 0 {
				text = fmt.Appendf(text, "# %s: %s\n", card.Title(), card.Text(rules))
			}
			text = fmt.Appendf(text, "%s = %s\n", n.Key, n.Written())
		}
	}
	return text
}
