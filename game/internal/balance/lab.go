// Package balance measures, with bots on paired seeds, whether the game's choices matter.
package balance

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// Lab plays series of games on one set of seeds, each series only once.
type Lab struct {
	Rules     *sim.Rules
	FirstSeed uint64
	Games     int
	Progress  func(series Series, done, games int) // if not nil, is told of each game

	played map[Series]Sample
}

// Series is one bot in one mode, on a lab's seeds.
type Series struct {
	Mode       sim.Mode
	Difficulty sim.Difficulty
	Bot        string
	Gardener   *sim.Card // the first, if it is nil
	Rung       int
	Earlier    bool      // by the edition before the lab's
	Card       *sim.Card // given for nothing, on the first night that it would work
	Seed       *sim.Kind // likewise
	Shuns      *sim.Kind // a seed that the bot never buys
}

func dusk(name string) Series { return Series{Mode: sim.ModeDusk, Difficulty: sim.Normal, Bot: name} }
func season(name string) Series {
	return Series{Mode: sim.ModeSeason, Difficulty: sim.Normal, Bot: name}
}
func hard(name string) Series { return Series{Mode: sim.ModeSeason, Difficulty: sim.Hard, Bot: name} }

func (s Series) String() string {
	text := fmt.Sprint(s.Mode, " ", s.Difficulty, " ", s.Bot, " ", s.Gardener, " rung ", s.Rung, " ", s.Card, " ", s.Seed)
	return strings.ReplaceAll(text, " none", "")
}

// Game is what a lab keeps of one game.
type Game struct {
	sim.Result
	LastDayPops int // by hand, on the last day
}

func (g *Game) won() bool      { return g.Outcome == sim.Survived }
func (g *Game) lost() bool     { return !g.won() }
func (g *Game) score() float64 { return float64(g.Score) }

func (g *Game) harvest() (points float64) {
	for _, d := range g.Days {
		points += float64(d.Harvest)
	}
	return points
}

func harvestOn(day int) func(*Game) float64 {
	return func(g *Game) float64 { return float64(g.Days[day-1].Harvest) }
}

// leadingCrop returns the kind whose kept beds earned the most.
func (g *Game) leadingCrop() *sim.Kind {
	var leader *sim.Kind
	earned := map[*sim.Kind]int{}
	for _, b := range g.Beds {
		if earned[b.Kind] += b.Season * min(1, b.Level); earned[b.Kind] > earned[leader] {
			leader = b.Kind
		}
	}
	return leader
}

// Sample holds a game for each seed.
type Sample []*Game

func (s Sample) of(measure func(*Game) float64) (xs []float64) {
	for _, g := range s {
		xs = append(xs, measure(g))
	}
	return xs
}

// that returns 1 for each game that passes a test, and 0 for each other.
func (s Sample) that(test func(*Game) bool) []float64 {
	return s.of(func(g *Game) float64 {
		if test(g) {
			return 1
		}
		return 0
	})
}

func (s Sample) where(test func(*Game) bool) Sample {
	return slices.DeleteFunc(slices.Clone(s), func(g *Game) bool { return !test(g) })
}

func (s Sample) wins() []float64 { return s.that((*Game).won) }

// plannerShare is the part of a lab's seeds that the planner plays, which takes some thirty times as long over each.
const plannerShare = 4

// Play returns the results of a series. It panics on an unknown bot, since the series are written in this package.
func (l *Lab) Play(s Series) Sample {
	if s.Gardener == l.Rules.Gardeners()[0] {
		s.Gardener = nil
	}
	sample, done := l.played[s]
	if done {
		return sample
	}
	games := l.Games
	if s.Bot == "planner" {
		games = max(2, games/plannerShare)
	}
	for g := range bot.Tournament(games, func(game int) *Game { return l.game(s, l.FirstSeed+uint64(game)) }) {
		if sample = append(sample, g); l.Progress != nil {
			l.Progress(s, len(sample), games)
		}
	}
	if l.played == nil {
		l.played = map[Series]Sample{}
	}
	l.played[s] = sample
	return sample
}

func (l *Lab) game(s Series, seed uint64) *Game {
	options, rules := sim.DefaultOptions(s.Mode, seed), l.Rules
	if options.Difficulty, options.Rung = s.Difficulty, s.Rung; s.Gardener != nil {
		options.Gardener = s.Gardener.Name
	}
	if s.Earlier {
		rules = rules.Earlier
	}
	w, g := sim.New(options, rules), &Game{}
	player, err := bot.New(s.Bot, seed)
	if err != nil {
		panic(err)
	}
	player.Shun(s.Shuns)
	player.Play(w, func(cmd sim.Command) {
		popped := w.Tally.Popped
		if w.Step(cmd); w.Day == w.SeasonDays() && cmd.Click && w.Tally.Popped > popped {
			g.LastDayPops++
		}
		if w.Phase == sim.PhaseShop {
			s.give(w)
		}
	})
	g.Result = w.Result()
	return g
}

// give hands over the series' gifts, once, if they would work. A card takes a slot as any other does.
func (s *Series) give(w *sim.World) {
	if s.Card != nil && w.Suits(s.Card) && len(w.Hand.Slotted()) < w.Slots() {
		w.Grant(s.Card)
		s.Card = nil
	}
	if s.Seed != nil {
		w.GrantSeed(s.Seed, bot.BedFor(w, s.Seed))
		s.Seed = nil
	}
}
