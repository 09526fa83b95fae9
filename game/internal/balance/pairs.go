package balance

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/search"
	"duskbloom/game/internal/sim"
)

// This file looks for pairs of cards and grafts that are worth more together than their parts multiplied.
// Each is tried for one day under the sky of day 5, in a small garden that is planted for it.

// part is a card or a graft. The zero part is none.
type part struct {
	card         *sim.Card
	stock, scion *sim.Kind
}

func (p part) String() string {
	if p.card != nil {
		return p.card.Name
	}
	return p.scion.Name + " on " + p.stock.Name
}

type pair [2]part

// plot is a garden with some of a pair in it. The stocks are there whether or not they are grafted.
type plot struct {
	stocks [2]*sim.Kind
	has    pair
}

const (
	strongPair   = 1.5
	plotLevel    = 2
	firstStock   = 4 // the bed; the other is beside it, and a plain crop is on each side
	plotsDay     = 5
	pairsPerSeed = 60 // that the first look tries, for each of a search's games
)

// harvest returns what the expert makes of a plot in a day, with no rule from the gardener or the town.
func (p plot) harvest(rules *sim.Rules, seed uint64) float64 {
	options := sim.DefaultOptions(sim.ModeSeason, seed)
	options.Unfallable = true
	w := sim.New(options, rules)
	w.Hand, w.Beds, w.Plants = sim.Hand{}, [sim.Beds]sim.Bed{}, [sim.Beds]sim.Plant{}
	crop := rules.Cast.Crop
	for i, kind := range [...]*sim.Kind{crop, cmp.Or(p.stocks[0], crop), cmp.Or(p.stocks[1], crop), crop} {
		for range plotLevel {
			w.GrantSeed(kind, firstStock-1+i)
		}
	}
	for i, part := range p.has {
		if w.GrantScion(part.scion, firstStock+i); part.card != nil {
			w.Grant(part.card)
		}
	}
	for player := bot.Following(&bot.Strategy{}, seed); w.Phase == sim.PhasePlaying; {
		w.Step(player.Command(w))
	}
	return float64(w.Today.Harvest)
}

// plots returns the garden with both parts, with each alone, and with neither.
func (p pair) plots() [4]plot {
	stocks := [2]*sim.Kind{p[0].stock, p[1].stock}
	return [4]plot{{stocks, p}, {stocks, pair{p[0]}}, {stocks, pair{1: p[1]}}, {stocks, pair{}}}
}

// rated is a pair with its worth over the product of its parts' worths. A part that does harm alone counts as harmless.
type rated struct {
	pair
	times float64
}

// ratePairs plays each plot once on some seeds, and returns the pairs with the best first.
func ratePairs(rules *sim.Rules, pairs []pair, firstSeed uint64, seeds int) (ratings []rated) {
	var plots []plot
	places := map[plot]int{}
	for _, p := range pairs {
		for _, plot := range p.plots() {
			if _, known := places[plot]; !known {
				places[plot], plots = len(plots), append(plots, plot)
			}
		}
	}
	harvests := slices.Collect(bot.Tournament(len(plots), func(i int) (total float64) {
		for seed := range uint64(seeds) {
			total += plots[i].harvest(rules, firstSeed+seed)
		}
		return max(1, total)
	}))
	for _, p := range pairs {
		of := func(i int) float64 { return harvests[places[p.plots()[i]]] }
		ratings = append(ratings, rated{p, of(0) * of(3) / (max(of(1), of(3)) * max(of(2), of(3)))})
	}
	slices.SortStableFunc(ratings, func(a, b rated) int { return cmp.Compare(b.times, a.times) })
	return ratings
}

func allPairs(rules *sim.Rules) (pairs []pair) {
	var parts []part
	for stock := range rules.Pool.Kinds.All() {
		for scion := range rules.Pool.Kinds.Where(stock.Bears).All() {
			parts = append(parts, part{stock: stock, scion: scion})
		}
	}
	for card := range rules.Pool.Cards.Where((*sim.Card).ForSale).All() {
		parts = append(parts, part{card: card})
	}
	for i, first := range parts {
		for _, second := range parts[i+1:] {
			pairs = append(pairs, pair{first, second})
		}
	}
	return pairs
}

// combinations sifts every pair on the search's seeds, and counts those that hold up on the lab's.
func combinations(l *Lab) (Estimate, *finding) {
	rules, pairs := *l.Rules, allPairs(l.Rules)
	sky := &rules.Sky
	sky.FirstRate += (sky.LastRate - sky.FirstRate) * (plotsDay - 1) / (rules.Season.Days() - 1)
	pairs = pairs[:min(len(pairs), pairsPerSeed*l.Effort+1)]
	for _, round := range [...]struct{ seeds, kept int }{{1, 1500}, {3, 250}, {12, 80}} {
		ratings := ratePairs(&rules, pairs, search.OwnSeeds+uint64(100*round.seeds), round.seeds)
		pairs = pairs[:min(len(pairs), round.kept)]
		for i := range pairs {
			pairs[i] = ratings[i].pair
		}
	}
	var strong []string
	for _, r := range ratePairs(&rules, pairs, l.FirstSeed, min(l.Games, 30)) {
		if r.times >= strongPair {
			strong = append(strong, fmt.Sprintf("%s with %s (%.1f)", r.pair[0], r.pair[1], r.times))
		}
	}
	if strong != nil {
		l.note("The strongest pairs are %s.", strings.Join(strong[:min(len(strong), 5)], "; "))
	}
	return around(float64(len(strong)), 0), nil
}
