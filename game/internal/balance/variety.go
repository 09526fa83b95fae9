package balance

import (
	"fmt"
	"maps"
	"slices"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/search"
	"duskbloom/game/internal/sim"
)

// This file holds the rows that ask whether a season has more than one answer.

// townLead plays each seed with the best found for the town that it draws, beside the single list.
func townLead(l *Lab) (Estimate, *finding) {
	single := l.middle()
	suited := make([]float64, len(single.Sample))
	for town := range l.Rules.Towns().All() {
		wins := l.vary(func(q *quest) { q.Town = town.Name }).wins()
		for seed, g := range single.Sample {
			if g.Town == town.Name {
				suited[seed] = wins[seed]
			}
		}
	}
	return Difference(suited, single.wins()), single
}

const (
	answersWanted = 6
	nearTheBest   = 0.12
	reliedOn      = 0.25 // of its wins that a card or a graft must be in, to be part of a strategy
)

// parts returns the share of some wins that each card and graft is in, and each plant too if asked.
func parts(wins Sample, plants bool) map[string]float64 {
	shares := map[string]float64{}
	for _, g := range wins {
		names := slices.Clone(g.Cards)
		for _, b := range g.Beds {
			if b.Scion != nil {
				names = append(names, search.GraftName(b.Kind.Name, b.Scion.Name))
			}
			if b.Kind != nil && plants && g.Bought(b.Kind.Name) {
				names = append(names, b.Kind.Name)
			}
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			shares[name] += 1 / float64(len(wins))
		}
	}
	return shares
}

func (f *finding) reliesOn() []string {
	shares := parts(f.where((*Game).won), false)
	maps.DeleteFunc(shares, func(_ string, share float64) bool { return share < reliedOn })
	return slices.Sorted(maps.Keys(shares))
}

func (f *finding) sharesHalfWith(other *finding) bool {
	mine, theirs := f.reliesOn(), other.reliesOn()
	shared := len(slices.DeleteFunc(slices.Clone(mine), func(name string) bool { return !slices.Contains(theirs, name) }))
	return 2*shared >= max(1, min(len(mine), len(theirs)))
}

// answers searches again and again, each time without two in three of the cards and grafts that each earlier strategy relies on.
// It returns those that come near the best, and differ from each other.
func (l *Lab) answers() (good []*finding) {
	found, best := []*finding{l.middle()}, 0.0
	for len(found) < answersWanted {
		var taken search.Taken
		for _, f := range found {
			for i, name := range f.reliesOn() {
				if (i+len(found))%3 != 0 {
					taken = taken.With(name)
				}
			}
		}
		found = append(found, l.vary(func(q *quest) { q.Taken = taken.With(fmt.Sprint(len(found))) }))
	}
	for _, f := range found {
		best = max(best, Share(f.wins()).Value)
	}
	for _, f := range found {
		if Share(f.wins()).Value >= best-nearTheBest && !slices.ContainsFunc(good, f.sharesHalfWith) {
			good = append(good, f)
		}
	}
	return good
}

func differentAnswers(l *Lab) (Estimate, *finding) {
	return around(float64(len(l.answers())), 0), l.middle()
}

func commonestPart(l *Lab) (Estimate, *finding) {
	var wins Sample
	for _, f := range l.answers() {
		wins = append(wins, f.where((*Game).won)...)
	}
	shares, commonest := parts(wins, true), ""
	for _, name := range slices.Sorted(maps.Keys(shares)) {
		if shares[name] > shares[commonest] {
			commonest = name
		}
	}
	l.note("The commonest part of the different answers is %s.", commonest)
	return Share(wins.that(func(g *Game) bool { return parts(Sample{g}, true)[commonest] > 0 })), l.middle()
}

// notWorthBuying puts each card, seed and scion at the head of the best strategy's list. It counts those that
// then trail it by more than 15 points, on the seeds on which they were bought.
func notWorthBuying(l *Lab) (Estimate, *finding) {
	const trail = 0.15
	best, poor := l.middle(), []string(nil)
	games := min(l.Games, 100)
	try := func(name string, wants ...bot.Want) {
		strategy := *best.Best
		strategy.Wants = append(wants, strategy.Wants...)
		var with, without []float64
		for seed, g := range l.tryOn(games, best.quest, &strategy) {
			if g.Bought(name) {
				with, without = append(with, Sample{g}.wins()...), append(without, best.Sample[seed:seed+1].wins()...)
			}
		}
		if len(with) == 0 || Difference(without, with).Value > trail {
			poor = append(poor, name)
		}
	}
	plants := l.Rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() != sim.NoRole })
	for card := range l.Rules.Pool.Cards.Where((*sim.Card).ForSale).All() {
		try(card.Name, bot.Want{Card: card.Name})
	}
	for seed := range plants.All() {
		try(seed.Name, bot.Want{Plant: seed.Name, Bed: sim.Beds / 2})
		try(search.GraftName("", seed.Name), bot.Want{Graft: seed.Name, Onto: favouriteStock(best.Best, seed)})
	}
	if poor != nil {
		l.note("These trail the best when they head its list, where a + marks a scion: %v.", poor)
	}
	return around(float64(len(poor)), 0), nil
}

// favouriteStock returns the first kind that a strategy plants, but for the scion's own.
func favouriteStock(s *bot.Strategy, scion *sim.Kind) string {
	for _, want := range s.Wants {
		if want.Plant != "" && want.Plant != scion.Name {
			return want.Plant
		}
	}
	return ""
}
