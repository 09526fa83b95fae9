package describe_test

import (
	"slices"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

func TestTheGlossaryListsTheKindsThatTheSeasonHas(t *testing.T) {
	rules := rulebook.Default()
	card := rules.Card("long-watch")
	for want, pool := range map[string]sim.Set[*sim.Kind]{
		"Helpers are dewcaps and starcatchers.": sim.SetOf(rules.Kind("dewcap"), rules.Kind("starcatcher"), rules.Kind("weed")),
		"Helpers are dewcaps.":                  sim.SetOf(rules.Kind("dewcap")),
	} {
		if rules.Pool.Kinds = pool; !slices.Contains(describe.Terms(card, rules), want) {
			t.Errorf("%q lacks %q", describe.Terms(card, rules), want)
		}
	}
}

func TestACardHasTheSameTermsInAnyLanguage(t *testing.T) {
	rules := rulebook.Default()
	card := rules.Card("daredevil")
	english := describe.Terms(card, rules)
	text.Use(text.Pseudo(assets.Template))
	defer text.Use(text.English)
	if other := describe.Terms(card, rules); len(english) == 0 || len(other) != len(english) || other[0] == english[0] {
		t.Errorf("%q became %q", english, other)
	}
}
