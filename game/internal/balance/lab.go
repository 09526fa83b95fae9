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
	Effort    int                                        // the games that a search may play
	Only      string                                     // if not empty, is in the text of each row that is to be measured
	Progress  func(series fmt.Stringer, done, games int) // if not nil, is told of each game

	played   map[Series]Sample
	found    map[quest]*finding
	onMiddle *finding
	notes    []string // for beneath the table
}

// Series is one bot in one mode, on a lab's seeds.
type Series struct {
	Mode       sim.Mode
	Difficulty sim.Difficulty
	Bot        string
	Gardener   *sim.Card // the first, if it is nil
	Rung       int
	Card       *sim.Card // given for nothing, on the first night that it would work
	Seed       *sim.Kind // likewise
	Shuns      *sim.Kind // a seed that the bot never buys
	Blank      bool      // the Card, or else the Gardener, has none of its rules
	Pool       sim.Pool  // in place of the lab's, unless it is empty
}

func dusk(name string) Series { return Series{Mode: sim.ModeDusk, Difficulty: sim.Normal, Bot: name} }
func season(name string) Series {
	return Series{Mode: sim.ModeSeason, Difficulty: sim.Normal, Bot: name}
}
func easy(name string) Series { return Series{Mode: sim.ModeSeason, Difficulty: sim.Easy, Bot: name} }
func hard(name string) Series { return Series{Mode: sim.ModeSeason, Difficulty: sim.Hard, Bot: name} }

func (s Series) String() string {
	text := fmt.Sprint(s.Mode, " ", s.Difficulty, " ", s.Bot, " ", s.Gardener, " rung ", s.Rung, " ", s.Card, " ", s.Seed)
	return strings.ReplaceAll(text, " none", "")
}

// Game is what a lab keeps of one game.
type Game struct {
	sim.Result
	Purse    int                              // after the last night's shopping, if a found strategy played it
	Bought   func(name string) bool           // likewise
	Given    bool                             // the series' gifts were handed over
	Harm     map[*sim.Kind]int                // done to the city by impacts
	BossTime [sim.MaxSeasonDays + 1]sim.Ticks // for which a boss was in the sky, by day

	Tries        int // that a level took
	FurtherStars [sim.MaxStars - 1]bool
}

func (g *Game) won() bool { return g.Outcome == sim.Survived && g.Cause == "" }

func (g *Game) harvest() (points float64) {
	for _, d := range g.Days {
		points += float64(d.Harvest)
	}
	return points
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

// Play returns the results of a series. It panics on an unknown bot, since the series are written in this package.
func (l *Lab) Play(s Series) Sample {
	if s.Gardener == l.Rules.Gardeners()[0] && !s.Blank {
		s.Gardener = nil
	}
	sample, done := l.played[s]
	if done {
		return sample
	}
	sample = l.sample(s, l.Games, func(seed uint64) *Game { return l.game(s, seed) })
	if l.played == nil {
		l.played = map[Series]Sample{}
	}
	l.played[s] = sample
	return sample
}

// sample plays the first so many of the lab's seeds.
func (l *Lab) sample(of fmt.Stringer, games int, play func(seed uint64) *Game) (sample Sample) {
	for g := range bot.Tournament(games, func(game int) *Game { return play(l.FirstSeed + uint64(game)) }) {
		sample = append(sample, g)
		l.report(of, len(sample), games)
	}
	return sample
}

func (l *Lab) note(format string, args ...any) {
	l.notes = append(l.notes, fmt.Sprintf(format, args...))
}

func (l *Lab) report(of fmt.Stringer, done, games int) {
	if l.Progress != nil {
		l.Progress(of, done, games)
	}
}

func (l *Lab) game(s Series, seed uint64) *Game {
	options := sim.DefaultOptions(s.Mode, seed)
	if options.Difficulty, options.Rung = s.Difficulty, s.Rung; s.Gardener != nil {
		options.Gardener = s.Gardener.Name
	}
	rules := l.Rules
	if !s.Pool.Kinds.IsZero() {
		rules = new(*rules)
		rules.Pool = s.Pool
	}
	w, g := sim.New(options, rules), &Game{Harm: map[*sim.Kind]int{}}
	if s.Blank && s.Card != nil {
		s.Card = s.Card.Blank()
	} else if s.Blank {
		w.Hand.Find(s.Gardener.Name).Card = s.Gardener.Blank()
	}
	player, err := bot.New(s.Bot, seed)
	if err != nil {
		panic(err)
	}
	player.Shun(s.Shuns)
	player.Play(w, func(cmd sim.Command) {
		w.Step(cmd)
		if g.watch(w); w.Phase == sim.PhaseShop {
			s.give(w)
		}
	})
	g.Result, g.Given = w.Result(), s.Card == nil && s.Seed == nil
	return g
}

// watch notes what the last step shows of the enemies.
func (g *Game) watch(w *sim.World) {
	for i := range w.Events {
		if e := &w.Events[i]; e.Type == sim.EventImpact {
			g.Harm[e.Kind] += e.Amount
		}
	}
	if w.Forecast.Boss != nil && w.Day < len(g.BossTime) && w.Boss() != nil {
		g.BossTime[w.Day]++
	}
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
