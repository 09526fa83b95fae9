package rulebook

import (
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
)

// AfterClosing compiles a recording's packs as a later release would: the latest edition is closed, with a deck of its own,
// and every card has since been given other rules.
func AfterClosing(mods ...*pack.Pack) (*sim.Content, pack.Faults) {
	r := &reader{characters: map[string]*sim.Text{}, Definitions: sim.Definitions{Earlier: map[string][]*sim.CardDef{}, Recorded: true}}
	r.Origin, r.faults = originOf(mods)
	for _, p := range append([]*pack.Pack{pack.Base()}, mods...) {
		r.readThings(p)
	}
	r.readEditions()
	closed := r.Editions[len(r.Editions)-1]
	for _, t := range pack.Base().Things {
		closed.Pool = append(closed.Pool, t.Name)
	}
	closed.Cards = "closed.toml"
	r.readEarlierCards(closed)
	for i, def := range r.Cards {
		changed := *def
		changed.Modifiers, changed.Triggers = nil, []sim.TriggerDef{{When: "dawn", Do: "earn(50)"}}
		r.Cards[i] = &changed
	}
	content := sim.Compile(&r.Definitions)
	return content, r.faults
}
