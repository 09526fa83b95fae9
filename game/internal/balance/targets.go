package balance

import (
	"cmp"
	"slices"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// Targets is the design, as measurements.
var Targets = []Row{
	{"Can a newcomer win?", "`novice` wins", percent.between(10, 35), wins(season("novice"))},
	{"", "`average` wins", percent.between(45, 75), wins(season("average"))},
	{"", "`expert` wins", percent.atLeast(85), wins(season("expert"))},
	{"", "`expert` wins on hard", percent.between(45, 75), wins(hard("expert"))},
	{"Does not looking fail?", "`mash` scores in a dusk, of `expert`", percent.atMost(50), duskScore("mash")},
	{"", "`spam` scores in a dusk, of `expert`", percent.atMost(50), duskScore("spam")},
	{"", "`mash` wins", percent.atMost(5), wins(season("mash"))},
	{"", "`spam` wins", percent.atMost(5), wins(season("spam"))},
	{"Is the keyboard fair?", "`keys` scores in a dusk, of `expert`", percent.between(80, 105), duskScore("keys")},
	{"", "`keys` wins", percent.atLeast(50), wins(season("keys"))},
	{"Do both halves keep the city alive?", "`sky-only` wins", percent.atMost(2), wins(season("sky-only"))},
	{"", "`garden-only` wins", percent.atMost(2), wins(season("garden-only"))},
	{"Do guards matter?", "`expert` leads `no-guards` on hard by", points.atLeast(25), lead(hard("expert"), hard("no-guards"))},
	{"Does aim matter to the end?", "`expert` harvests in a dusk, of `unaimed`", percent.atLeast(130), aimInADusk},
	{"", "and on day 7, where both reach it", percent.atLeast(125), aimOnTheLastDay},
	{"Does shopping matter?", "`no-shop` wins on hard", percent.atMost(5), wins(hard("no-shop"))},
	{"", "`expert` leads `random-shop` on hard by", points.atLeast(30), lead(hard("expert"), hard("random-shop"))},
	{"Does the garden take off?", "Day 7's harvest over day 1's, in `expert`'s wins", times.atLeast(12), takeOff},
	{"Is every day alive?", "`average`'s losses on its worst day", percent.atMost(45), lossesOnDay(0)},
	{"", "and on its third worst", percent.atLeast(10), lossesOnDay(2)},
	{"", "and by hunger, the rest being by the sky", percent.between(20, 80), lossesByHunger},
	{"Is it the build, not faster hands?", "A winning `average`'s pops by hand on day 7, of edition 1's", percent.atMost(100), handPops},
	{"Is there more than one build?", "The best strategy on hard leads the fifth-best build by", points.atMost(15), buildGap},
	{"", "`planner`'s wins on hard that its commonest crop leads", percent.atMost(40), commonestCrop},
	{"", "and that hold its commonest card", percent.atMost(50), commonestCard},
	{"Do gardeners and rungs differ?", "The best gardener on hard leads the worst by", points.atMost(12), gardenerGap},
	{"", "Different builds among the five gardeners' best", count.atLeast(5), bestBuilds},
	{"", "The least that `expert`'s wins fall from a rung to the next", points.atLeast(0), leastStep},
	{"", "`planner` wins on the tenth rung", percent.between(5, 25), wins(onRung("planner", 10))},
}

func wins(s Series) func(*Lab) Estimate {
	return func(l *Lab) Estimate { return Share(l.Play(s).wins()) }
}

func lead(a, b Series) func(*Lab) Estimate {
	return func(l *Lab) Estimate { return Difference(l.Play(a).wins(), l.Play(b).wins()) }
}

func duskScore(name string) func(*Lab) Estimate {
	return func(l *Lab) Estimate {
		return Ratio(l.Play(dusk(name)).of((*Game).score), l.Play(dusk("expert")).of((*Game).score))
	}
}

func aimInADusk(l *Lab) Estimate {
	return Ratio(l.Play(dusk("expert")).of((*Game).harvest), l.Play(dusk("unaimed")).of((*Game).harvest))
}

func aimOnTheLastDay(l *Lab) Estimate {
	var aimed, unaimed Sample
	for i, g := range l.Play(season("expert")) {
		if other := l.Play(season("unaimed"))[i]; min(g.Day, other.Day) == l.Rules.Season.Days() {
			aimed, unaimed = append(aimed, g), append(unaimed, other)
		}
	}
	return Factor(aimed.of(harvestOn(l.Rules.Season.Days())), unaimed.of(harvestOn(l.Rules.Season.Days())))
}

func takeOff(l *Lab) Estimate {
	won := l.Play(season("expert")).where((*Game).won)
	return Factor(won.of(harvestOn(l.Rules.Season.Days())), won.of(harvestOn(1)))
}

// ranked returns the share of games that pass a test, for each of some things, the largest first.
func ranked[T *sim.Kind | *sim.Card | int](s Sample, things []T, test func(*Game, T) bool) (shares []Estimate) {
	for _, thing := range things {
		shares = append(shares, Share(s.that(func(g *Game) bool { return test(g, thing) })))
	}
	slices.SortFunc(shares, func(a, b Estimate) int { return cmp.Compare(b.Value, a.Value) })
	return shares
}

func lossesOnDay(rank int) func(*Lab) Estimate {
	return func(l *Lab) Estimate {
		losses := l.Play(season("average")).where((*Game).lost)
		return ranked(losses, []int{1, 2, 3, 4, 5, 6, 7}, func(g *Game, day int) bool { return g.Day == day })[rank]
	}
}

func lossesByHunger(l *Lab) Estimate {
	return Share(l.Play(season("average")).where((*Game).lost).that(func(g *Game) bool { return g.Cause == sim.Hunger }))
}

func handPops(l *Lab) Estimate {
	pops := func(s Series) Estimate {
		return Mean(l.Play(s).where((*Game).won).of(func(g *Game) float64 { return float64(g.LastDayPops) }))
	}
	earlier := season("average")
	earlier.Earlier = true
	return Quotient(pops(season("average")), pops(earlier))
}

// builds returns a series on hard for each bot that has a build, with a gardener.
func builds(gardener *sim.Card) (all []Series) {
	for _, name := range bot.Names() {
		if s := hard(name); strings.HasPrefix(name, "build-") {
			s.Gardener = gardener
			all = append(all, s)
		}
	}
	return all
}

// bestFirst sorts series by their wins.
func (l *Lab) bestFirst(all []Series) []Series {
	slices.SortStableFunc(all, func(a, b Series) int { return cmp.Compare(wins(b)(l).Value, wins(a)(l).Value) })
	return all
}

func buildGap(l *Lab) Estimate {
	pure := l.bestFirst(builds(nil))
	return lead(l.bestFirst([]Series{pure[0], hard("expert"), hard("planner")})[0], pure[4])(l)
}

func commonestCrop(l *Lab) Estimate {
	won := l.Play(hard("planner")).where((*Game).won)
	return ranked(won, slices.Collect(l.Rules.Kinds()), func(g *Game, k *sim.Kind) bool { return g.leadingCrop() == k })[0]
}

func commonestCard(l *Lab) Estimate {
	won := l.Play(hard("planner")).where((*Game).won)
	return ranked(won, slices.Collect(l.Rules.Cards()), func(g *Game, c *sim.Card) bool { return slices.Contains(g.Cards, c.Name) })[0]
}

// atTheirBest returns each gardener's best build.
func (l *Lab) atTheirBest() (all []Series) {
	for _, gardener := range l.Rules.Gardeners() {
		all = append(all, l.bestFirst(builds(gardener))[0])
	}
	return all
}

func gardenerGap(l *Lab) Estimate {
	all := l.bestFirst(l.atTheirBest())
	return lead(all[0], all[len(all)-1])(l)
}

func bestBuilds(l *Lab) Estimate {
	names := map[string]bool{}
	for _, s := range l.atTheirBest() {
		names[s.Bot] = true
	}
	return exactly(len(names))
}

func onRung(name string, rung int) Series {
	s := season(name)
	s.Rung = rung
	return s
}

func leastStep(l *Lab) Estimate {
	var steps []Estimate
	for rung := range l.Rules.Rungs() {
		steps = append(steps, lead(onRung("expert", rung), onRung("expert", rung+1))(l))
	}
	return slices.MinFunc(steps, func(a, b Estimate) int { return cmp.Compare(a.Value, b.Value) })
}
