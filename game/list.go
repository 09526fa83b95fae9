package game

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/language"
	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

var lists = []struct {
	what  string
	names func(*rulebook.Book) []string
}{
	{"bots", func(*rulebook.Book) []string { return Bots() }},
	{"cards", func(b *rulebook.Book) []string {
		return names(b.Pool(sim.LatestEdition).Cards.Where((*sim.Card).ForSale).All())
	}},
	{"seeds", kindsWhere(func(k *sim.Kind) bool { return k.Role() != sim.NoRole })},
	{"gardeners", func(b *rulebook.Book) []string { return names(slices.Values(b.Gardeners())) }},
	{"rungs", func(b *rulebook.Book) []string { return names(slices.Values(b.Rungs())) }},
	{"towns", cardsOf(sim.SuitTown)},
	{"callers", cardsOf(sim.SuitCaller)},
	{"bosses", kindsWhere((*sim.Kind).Boss)},
	{"levels", levelNames},
	{"languages", func(b *rulebook.Book) []string { return language.Tags(language.All(b.Mods...)) }},
	{"feats", func(b *rulebook.Book) []string { return names(slices.Values(b.Feats)) }},
}

func cardsOf(suit sim.Suit) func(*rulebook.Book) []string {
	return func(b *rulebook.Book) []string {
		return names(b.Pool(sim.LatestEdition).Cards.Where(func(c *sim.Card) bool { return c.Suit() == suit }).All())
	}
}

func kindsWhere(test func(*sim.Kind) bool) func(*rulebook.Book) []string {
	return func(b *rulebook.Book) []string { return names(b.Pool(sim.LatestEdition).Kinds.Where(test).All()) }
}

// Lists names what [List] can list.
func Lists() (whats []string) {
	for _, list := range lists {
		whats = append(whats, list.what)
	}
	return whats
}

// List returns the names of the things of one sort that the latest edition has, with the packs at some paths.
func List(what string, packs ...string) ([]string, error) {
	i := slices.Index(Lists(), strings.ToLower(what))
	if i < 0 {
		return nil, fmt.Errorf("there is no list of %q: choose from %s", what, strings.Join(Lists(), ", "))
	}
	book, err := mods.Load(packs)
	if err != nil {
		return nil, err
	}
	return lists[i].names(book), nil
}

// Gardeners lists the names of the gardeners.
func Gardeners() []string { return names(slices.Values(rulebook.Base().Gardeners())) }

// TopRung is the highest rung of the ladder. Its foot is 0.
func TopRung() int { return len(rulebook.Base().Rungs()) }

// seasonOf returns the options of a season with a gardener and a town, if they are named, and a rung. It refuses
// them where the edition has none.
func seasonOf(rules *sim.Rules, gardener, town string, rung int) (o sim.Options, err error) {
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
	if o.Town = strings.ToLower(town); o.Under(rules).Town != o.Town {
		return o, fmt.Errorf("edition %d of the rules has no towns to choose", rules.Edition)
	}
	if towns := names(rules.Towns().All()); town != "" && !slices.Contains(towns, o.Town) {
		return o, fmt.Errorf("unknown town %q: choose from %s", town, strings.Join(towns, ", "))
	}
	return o, rules.Validate(o)
}
