package balance

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/search"
	"duskbloom/game/internal/sim"
)

// quest is what a search is asked for.
type quest struct {
	search.Setting
	search.Ban
}

func (q quest) String() string {
	parts := []string{"on " + q.Difficulty.String()}
	add := func(has bool, format string, args ...any) {
		if has {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(q.Rung > 0, "rung %d", q.Rung)
	add(q.Gardener != "", "as %s", q.Gardener)
	add(q.Town != "", "in %s", q.Town)
	add(q.Seeds != sim.NoRole, "buying no %s", q.Seeds)
	add(q.Cards, "buying no card")
	add(q.Grafts, "making no graft")
	add(q.Days != search.AnyDay, "always on %s days", q.Days)
	add(q.Taken != "", "without what earlier strategies won by")
	add(q.Beat > 0, "with a metronome's hands at a beat of %.1f s", float64(q.Beat)/float64(sim.Second))
	add(q.IdleFrom > 0, "with no input from day %d", q.IdleFrom)
	add(q.LastDay > 0, "to the end of day %d", q.LastDay)
	return strings.Join(parts, ", ")
}

func rungQuest(rung int) quest {
	return quest{Setting: search.Setting{Difficulty: sim.Normal, Rung: rung}}
}

// finding is the best strategy found for a quest, with its games on the lab's seeds, which the search never saw.
type finding struct {
	quest
	*search.Found
	Sample
}

const (
	randomStarts = 4
	firstEffort  = 8 // times the effort of any other search
)

// top returns the first finding: for the top rung, from random starts alone.
func (l *Lab) top() *finding { return l.findFrom(rungQuest(len(l.Rules.Rungs())), nil) }

// Champion returns the best strategy found for the top rung.
func (l *Lab) Champion() *bot.Strategy { return l.top().Best }

// find searches with the first finding for one of its starts.
func (l *Lab) find(q quest) *finding { return l.findFrom(q, l.top().Found) }

func (l *Lab) findFrom(q quest, known *search.Found) *finding {
	if q.Gardener == l.Rules.Gardeners()[0].Name {
		q.Gardener = ""
	}
	if f := l.found[q]; f != nil {
		return f
	}
	s := search.Search{
		Rules: l.Rules, Setting: q.Setting, Ban: q.Ban, Seed: l.FirstSeed + uint64(len(l.found)),
		Starts: randomStarts, Games: l.Effort * firstEffort,
	}
	if known != nil {
		s.Known, s.Starts, s.Games = known, 1, l.Effort*l.Rules.Season.Days()/max(q.LastDay, l.Rules.Season.Days())
	}
	s.Progress = func(done int) { l.report(q, done, s.Games) }
	f := &finding{quest: q, Found: s.Run()}
	f.Sample = l.try(q, f.Best)
	if l.found == nil {
		l.found = map[quest]*finding{}
	}
	l.found[q] = f
	return f
}

func (l *Lab) try(q quest, strategy *bot.Strategy) Sample { return l.tryOn(l.Games, q, strategy) }

func (l *Lab) tryOn(games int, q quest, strategy *bot.Strategy) Sample {
	return l.sample(q, games, func(seed uint64) *Game {
		g := q.Play(l.Rules, strategy, seed)
		return &Game{Result: g.Result, Purse: g.Purse, Bought: g.Bought}
	})
}

// middle returns the best found for the middle rung, which the searches on that rung start from.
func (l *Lab) middle() *finding {
	if l.onMiddle == nil {
		l.onMiddle = l.find(rungQuest(l.middleRung()))
		l.note("The middle rung is %d, where the best found wins %s.", l.onMiddle.Rung, percent.format(Share(l.onMiddle.wins())))
	}
	return l.onMiddle
}

// vary searches on the middle rung again, with something changed.
func (l *Lab) vary(change func(*quest)) *finding {
	q := l.middle().quest
	change(&q)
	return l.findFrom(q, l.middle().Found)
}

// middleRung returns the rung on which the first finding wins nearest to 60%, where there is room to do better and worse.
func (l *Lab) middleRung() int {
	const share = 0.6
	rung, won := l.top().Rung, Share(l.top().wins()).Value
	for ; rung > 0 && won < share; rung-- {
		below := Share(l.try(rungQuest(rung-1), l.top().Best).wins()).Value
		if below > share && share-won < below-share {
			break
		}
		won = below
	}
	return rung
}

// bestBeat returns the beat, from 0.2 to 2 s, at which a metronome does best with the first finding's shopping.
func (l *Lab) bestBeat() (best sim.Ticks) {
	const step = sim.Second / 10
	strategy, most := l.top().Best, 0
	for beat := 2 * step; beat <= 2*sim.Second; beat += step {
		setting, total := search.Setting{Difficulty: sim.Normal, Beat: beat}, 0
		for g := range bot.Tournament(1+l.Effort/50, func(game int) search.Game {
			return setting.Play(l.Rules, strategy, search.OwnSeeds+uint64(game))
		}) {
			total += g.Fitness
		}
		if total > most {
			best, most = beat, total
		}
	}
	return best
}
