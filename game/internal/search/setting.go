package search

import (
	"cmp"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// Setting is the season that a strategy is to win.
type Setting struct {
	Difficulty sim.Difficulty
	Rung       int
	Gardener   string // the first, if it is empty

	Beat     sim.Ticks // the hands are a metronome's with this beat; with 0 they are the expert's
	IdleFrom int       // the day from which there is no input, but to start the next; 0 for none
	LastDay  int       // that must be lived through; 0 for the season's own
}

// Game is how a strategy fared on one seed.
type Game struct {
	sim.Result
	Purse   int // after the last night's shopping
	Fitness int // which the search climbs

	bought map[string]int // the first night on which it bought each card and seed
}

// Play plays a strategy until the city falls, or has lived through the last day.
func (s Setting) Play(rules *sim.Rules, strategy *bot.Strategy, seed uint64) Game {
	options := sim.DefaultOptions(sim.ModeSeason, seed)
	options.Difficulty, options.Rung, options.Gardener = s.Difficulty, s.Rung, s.Gardener
	w, player := sim.New(options, rules), bot.Following(strategy, seed)
	player.KeepBeat(s.Beat)
	lastDay, g := cmp.Or(s.LastDay, w.SeasonDays()), Game{bought: map[string]int{}}
	for w.Phase == sim.PhasePlaying || w.Phase != sim.PhaseOver && w.Day < lastDay {
		cmd := sim.Command{Choice: sim.ChooseNextDay} // which by day does nothing
		switch {
		case w.Phase == sim.PhaseWon:
			cmd.Choice = sim.ChooseEndless
		case s.IdleFrom == 0 || w.Day < s.IdleFrom:
			cmd = player.Command(w)
		}
		if w.Phase == sim.PhaseShop {
			g.note(w, cmd)
		}
		w.Step(cmd)
	}
	g.Result, g.Fitness = w.Result(), fitness(w)
	return g
}

// note keeps the books of a choice that is about to be made.
func (g *Game) note(w *sim.World, cmd sim.Command) {
	if g.Purse = w.Fruit; cmd.Choice == sim.ChooseBuy {
		o := &w.Market.Offers[cmd.Item]
		name := o.Card.String()
		if o.Seed != nil {
			name = o.Seed.Name
		}
		g.bought[name] = cmp.Or(g.bought[name], w.Day)
	}
}

func (g *Game) boughtBefore(name string, day int) bool {
	return g.bought[name] > 0 && g.bought[name] < day
}

// fitness tells near misses from routs, and safe wins from narrow ones, since wins alone give a poor start nothing to climb.
// It goes by time lived and health kept, and so has no view on how a city should be fed.
func fitness(w *sim.World) int {
	const dayLived, win = 100, 200
	total := dayLived * w.Day
	if w.Fallen {
		total -= dayLived * int(w.TimeLeft()) / int(w.Length)
	} else {
		total += win
	}
	for _, d := range w.Days {
		total += dayLived / 2 * d.Health / w.City.MaxHealth
	}
	return total
}
