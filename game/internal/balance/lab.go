// Package balance measures, with bots on paired seeds, whether the game's choices matter.
package balance

import (
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// Lab plays series of games on one set of seeds, each series only once.
type Lab struct {
	Rules     *sim.Rules
	FirstSeed uint64
	Games     int
	Progress  func(series Series, done int) // if not nil, is told of each game

	played map[Series]Sample
}

// Series is one bot in one mode, on all of a lab's seeds.
type Series struct {
	Mode       sim.Mode
	Difficulty sim.Difficulty
	Bot        string
	Gift       sim.Card // given for nothing, on the first night that the shop could offer it
}

func dusk(name string) Series { return Series{Mode: sim.ModeDusk, Difficulty: sim.Normal, Bot: name} }
func season(name string) Series {
	return Series{Mode: sim.ModeSeason, Difficulty: sim.Normal, Bot: name}
}

// Sample holds a number for each seed.
type Sample struct {
	Score    []float64
	Survived []float64 // 1 or 0
}

// Play returns the results of a series. It panics on an unknown bot, since the series are written in this package.
func (l *Lab) Play(s Series) Sample {
	sample, done := l.played[s]
	if done {
		return sample
	}
	for w := range bot.Tournament(l.Games, func(game int) *sim.World { return l.game(s, l.FirstSeed+uint64(game)) }) {
		survived := 1.0
		if w.Fallen {
			survived = 0
		}
		sample.Score, sample.Survived = append(sample.Score, float64(w.Score)), append(sample.Survived, survived)
		if l.Progress != nil {
			l.Progress(s, len(sample.Score))
		}
	}
	if l.played == nil {
		l.played = map[Series]Sample{}
	}
	l.played[s] = sample
	return sample
}

func (l *Lab) game(s Series, seed uint64) *sim.World {
	options := sim.DefaultOptions(s.Mode, seed)
	options.Difficulty = s.Difficulty
	w := sim.New(options, l.Rules)
	player, err := bot.New(s.Bot, seed)
	if err != nil {
		panic(err)
	}
	player.Play(w, func(cmd sim.Command) {
		if s.Gift != sim.NoCard && w.Phase == sim.PhaseShop {
			w.Grant(s.Gift)
		}
		w.Step(cmd)
	})
	return w
}
