package game

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

var lists = []struct {
	what  string
	names func() []string
}{
	{"bots", Bots},
	{"cards", func() []string { return names(rulebook.Default().Pool.Cards.Where((*sim.Card).ForSale).All()) }},
	{"seeds", func() []string { return kindsWhere(func(k *sim.Kind) bool { return k.Role() != sim.NoRole }) }},
	{"gardeners", Gardeners},
	{"bosses", func() []string { return kindsWhere(func(k *sim.Kind) bool { return k.Boss() }) }},
	{"feats", func() []string { return names(slices.Values(rulebook.Base().Feats)) }},
}

func kindsWhere(test func(*sim.Kind) bool) []string {
	return names(rulebook.Default().Pool.Kinds.Where(test).All())
}

// Lists names what [List] can list.
func Lists() (whats []string) {
	for _, list := range lists {
		whats = append(whats, list.what)
	}
	return whats
}

// List returns the names of the things of one sort that the latest edition has.
func List(what string) ([]string, error) {
	if i := slices.Index(Lists(), strings.ToLower(what)); i >= 0 {
		return lists[i].names(), nil
	}
	return nil, fmt.Errorf("there is no list of %q: choose from %s", what, strings.Join(Lists(), ", "))
}

// Gardeners lists the names of the gardeners.
func Gardeners() []string { return names(slices.Values(rulebook.Base().Gardeners())) }

// TopRung is the highest rung of the ladder. Its foot is 0.
func TopRung() int { return len(rulebook.Base().Rungs()) }

// seasonOf returns the options of a season with a gardener, if one is named, and a rung. It refuses
// them where the edition has neither.
func seasonOf(rules *sim.Rules, gardener string, rung int) (o sim.Options, err error) {
	o = sim.DefaultOptions(sim.ModeSeason, 0)
	if o.Rung = rung; gardener != "" {
		card, err := rules.ParseGardener(gardener)
		if err != nil {
			return o, err
		}
		o.Gardener = card.Name
	}
	if o.Under(rules).Gardener == "" && (gardener != "" || rung != 0) {
		return o, fmt.Errorf("edition %d of the rules has no gardeners to choose, and no ladder", rules.Edition)
	}
	return o, rules.Validate(o)
}
