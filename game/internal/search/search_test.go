package search

import (
	"reflect"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestTheSearchBeatsEachOfItsRandomStartsOnSeedsThatItNeverSaw(t *testing.T) {
	rules := rulebook.Default()
	// A large ration makes much of the shopping, so that a few short games show it.
	hard := Setting{Difficulty: sim.Hard, LastDay: 5}
	total := func(s *bot.Strategy) (total int) {
		for g := range bot.Tournament(16, func(game int) Game { return hard.Play(rules, s, uint64(game)) }) {
			total += g.Fitness
		}
		return total
	}
	found := Search{Rules: rules, Setting: hard, Seed: 1, Starts: 2, Games: 320}.Run()
	best := total(found.Best)
	for _, s := range found.Starts {
		start := total(s)
		if t.Logf("a fitness of %d against %d", best, start); 100*best < 115*start {
			t.Errorf("it found\n%s\nwhich is not clearly better than\n%s", found.Best, s)
		}
	}
}

func TestOneSeedGivesOneResult(t *testing.T) {
	find := func(seed uint64) genes {
		return Search{Rules: rulebook.Default(), Setting: Setting{Rung: 10, LastDay: 2}, Seed: seed, Starts: 1, Games: 16}.Run().genes
	}
	if first := find(1); !reflect.DeepEqual(first, find(1)) || reflect.DeepEqual(first, find(2)) {
		t.Error("the result does not follow from the seed")
	}
}

func TestAnyGenesKeepToABanAndCanWantAllElse(t *testing.T) {
	rules := rulebook.Default()
	for _, ban := range []Ban{{}, {Cards: true}, {Seeds: sim.RoleCrop}, {Seeds: sim.RoleGuard}} {
		r, wanted := run{Search: Search{Rules: rules, Ban: ban}}, map[string]bool{}
		for range 50 {
			for _, want := range r.strategy(r.noise(2000, 2*mutation)).Wants {
				if wanted[want.Card+want.Plant+want.Raise+want.Graft] = true; want.Plant != "" && (want.Bed < 1 || want.Bed > sim.Beds) {
					t.Fatalf("it wants %s", want)
				}
			}
		}
		for card := range rules.Cards() {
			if want := rules.Pool.Cards.Has(card) && card.ForSale() && !ban.Cards; wanted[card.Name] != want {
				t.Errorf("with %+v, it wants %s: %v", ban, card, !want)
			}
		}
		for kind := range rules.Pool.Kinds.All() {
			if want := kind.Role() != sim.NoRole && kind.Role() != ban.Seeds; wanted[kind.Name] != want {
				t.Errorf("with %+v, it wants %s: %v", ban, kind, !want)
			}
		}
	}
}

func TestASettingPlaysPastTheEndingOrTakesTheHandsAway(t *testing.T) {
	rules := rulebook.Default()
	rules.Ration.MostEmptied, rules.Easy.Damage = 0, 0
	if g := (Setting{LastDay: 9}).Play(rules, &bot.Strategy{}, 1); g.Outcome != sim.Survived || len(g.Days) != 9 || g.Purse == 0 {
		t.Errorf("%s after %d days, with %d fruit", g.Outcome, len(g.Days), g.Purse)
	}
	first := Setting{LastDay: 1}.Play(rules, &bot.Strategy{}, 1)
	idle := Setting{IdleFrom: 2, LastDay: 3}.Play(rules, &bot.Strategy{}, 1)
	if first.Popped == 0 || idle.Popped != first.Popped || idle.Watered != first.Watered || idle.Day != 3 {
		t.Errorf("after day 1: %+v\nafter two idle days: %+v", first, idle)
	}
}
