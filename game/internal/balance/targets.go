package balance

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/search"
	"duskbloom/game/internal/sim"
)

// lastDayEver is the day that no strategy should live through.
const lastDayEver = 25

// targets returns the design, as measurements.
func targets(rules *sim.Rules) []Row {
	top, days := len(rules.Rungs()), rules.Season.Days()
	ladder, question := []Row{}, "Does the ladder hold?"
	for _, g := range rules.Gardeners() {
		ladder = append(ladder, Row{question, fmt.Sprintf("The best found for %s wins on rung %d", g.Text().Title, top), percent.between(15, 45), onTopRung(g)})
		question = ""
	}
	var questions []Row
	if !rules.Towns().IsZero() {
		questions = []Row{
			{"", "and the best that makes no graft by", points.atLeast(20), leadOver(search.Ban{Grafts: true})},
			{"Does the season ask a question?", "The best for each town leads the best single list by", points.atLeast(15), townLead},
			{"", "Choosing between forecasts leads always the plain one by", points.atLeast(5), leadOver(search.Ban{Days: search.PlainDays})},
			{"", "and always the hard one by", points.atLeast(5), leadOver(search.Ban{Days: search.HardDays})},
			{"Is there more than one answer?", "Strategies within 12 points of the best that share under half their cards and grafts", count.atLeast(answersWanted), differentAnswers},
			{"", "The commonest plant, card or graft in their wins is in", percent.atMost(60), commonestPart},
			{"Are there combinations?", "Pairs that are worth 1.5 times the product of their parts", count.atLeast(20), combinations},
			{"Is everything worth buying?", "Cards, seeds and scions that are in no strategy within 15 points of the best", count.atMost(0), notWorthBuying},
		}
	}
	if rules.Edition.HasLevels() {
		questions = append(questions, journeyRows()...)
	}
	return slices.Concat([]Row{
		{"Can a newcomer play?", "`newcomer` meets a boss on easy", percent.atLeast(90), share(easy("newcomer"), metABoss)},
		{"", "and wins on easy", percent.between(25, 60), wins(easy("newcomer"))},
		{"", "and survives a dusk", percent.atLeast(80), wins(dusk("newcomer"))},
		{"", "and sees a night", percent.atLeast(90), share(season("newcomer"), func(g *Game) bool { return g.Day > 1 })},
		{"Is normal for ordinary people?", "`casual` wins", percent.between(25, 55), wins(season("casual"))},
		{"Is skill rewarded?", "`expert` wins", percent.atLeast(85), wins(season("expert"))},
		{"Is the search any good?", fmt.Sprintf("Its best leads `expert` on rung %d by", top), points.atLeast(0), searchLead},
	}, ladder, []Row{
		{"Must the city eat?", "The best found that buys no crop wins on hard", percent.atMost(5), noCrops},
		{"", "The ladder's best miss two rations or more, of their wins", percent.atMost(15), hungryWins},
		{"Do cards, grafts and guards matter?", "The best found leads the best that buys no card by", points.atLeast(20), leadOver(search.Ban{Cards: true})},
		{"", "and the best that buys no guard by", points.atLeast(20), leadOver(search.Ban{Seeds: sim.RoleGuard})},
	}, questions, []Row{
		{"Does not looking fail?", "`metronome` wins, with its best beat and shopping", percent.atMost(5), blindWins},
		{"", "`mash` wins", percent.atMost(5), wins(season("mash"))},
		{"Is the keyboard fair?", "`expert` leads `keys` by", points.between(-15, 15), lead(season("expert"), season("keys"))},
		{"Does it end?", fmt.Sprintf("The best found lives through days %d to %d with no input", days, days+2), percent.atMost(0), idleWins},
		{"", fmt.Sprintf("The best found lives through day %d", lastDayEver), percent.atMost(0), endlessWins},
		{"Is money worth having?", "The median purse that the ladder's best end with, in their wins", pearls.atMost(float64(rules.Market.Common - 1)), purseLeft},
		{"Does aim pay?", "`expert` harvests in a dusk, of `unaimed`", percent.atLeast(130), aimInADusk},
		{"Do both halves keep the city alive?", "`sky-only` wins", percent.atMost(2), wins(season("sky-only"))},
		{"", "`garden-only` wins", percent.atMost(2), wins(season("garden-only"))},
	})
}

func share(s Series, test func(*Game) bool) measure {
	return func(l *Lab) (Estimate, *finding) { return Share(l.Play(s).that(test)), nil }
}

func wins(s Series) measure { return share(s, (*Game).won) }

func lead(a, b Series) measure {
	return func(l *Lab) (Estimate, *finding) { return Difference(l.Play(a).wins(), l.Play(b).wins()), nil }
}

func metABoss(g *Game) bool {
	return slices.ContainsFunc(g.Days, func(d sim.Day) bool { return d.Boss != nil && slices.Contains(g.Kinds, d.Boss.Name) })
}

func aimInADusk(l *Lab) (Estimate, *finding) {
	return Ratio(l.Play(dusk("expert")).of((*Game).harvest), l.Play(dusk("unaimed")).of((*Game).harvest)), nil
}

func winsOf(f *finding) (Estimate, *finding) { return Share(f.wins()), f }

func searchLead(l *Lab) (Estimate, *finding) {
	expert := season("expert")
	expert.Rung = l.top().Rung
	return Difference(l.top().wins(), l.Play(expert).wins()), l.top()
}

func (l *Lab) bestFor(gardener *sim.Card) *finding {
	q := l.top().quest
	q.Gardener = gardener.Name
	return l.find(q)
}

func onTopRung(gardener *sim.Card) measure {
	return func(l *Lab) (Estimate, *finding) { return winsOf(l.bestFor(gardener)) }
}

// ofLadderWins estimates something over the wins of every gardener's best, and returns the one with most of it.
func (l *Lab) ofLadderWins(estimate func(Sample) Estimate) (_ Estimate, worst *finding) {
	var all Sample
	most := 0.0
	for _, gardener := range l.Rules.Gardeners() {
		f := l.bestFor(gardener)
		won := f.where((*Game).won)
		if all = append(all, won...); estimate(won).Value > most {
			worst, most = f, estimate(won).Value
		}
	}
	return estimate(all), worst
}

func hungryWins(l *Lab) (Estimate, *finding) {
	return l.ofLadderWins(func(won Sample) Estimate {
		return Share(won.that(func(g *Game) bool {
			return len(slices.DeleteFunc(slices.Clone(g.Days), func(d sim.Day) bool { return d.Fed() })) >= 2
		}))
	})
}

func purseLeft(l *Lab) (Estimate, *finding) {
	return l.ofLadderWins(func(won Sample) Estimate { return Median(won.of(func(g *Game) float64 { return float64(g.Purse) })) })
}

func noCrops(l *Lab) (Estimate, *finding) {
	return winsOf(l.find(quest{search.Setting{Difficulty: sim.Hard}, search.Ban{Seeds: sim.RoleCrop}}))
}

func leadOver(ban search.Ban) measure {
	return func(l *Lab) (Estimate, *finding) {
		banned := l.vary(func(q *quest) { q.Ban = ban })
		return Difference(l.middle().wins(), banned.wins()), banned
	}
}

func blindWins(l *Lab) (Estimate, *finding) {
	return winsOf(l.find(quest{Setting: search.Setting{Difficulty: sim.Normal, Beat: l.bestBeat()}}))
}

func idleWins(l *Lab) (Estimate, *finding) {
	days := l.Rules.Season.Days()
	return winsOf(l.find(quest{Setting: search.Setting{Difficulty: sim.Normal, IdleFrom: days, LastDay: days + 2}}))
}

// endlessWins starts from the garden that best runs itself, since no hands keep up with the late days.
func endlessWins(l *Lab) (Estimate, *finding) {
	_, idle := idleWins(l)
	return winsOf(l.findFrom(quest{Setting: search.Setting{Difficulty: sim.Normal, LastDay: lastDayEver}}, idle.Found))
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
