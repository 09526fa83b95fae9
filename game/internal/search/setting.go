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
	Town       string // the seed's, if it is empty

	Beat     sim.Ticks // the hands are a metronome's with this beat; with 0 they are the expert's
	IdleFrom int       // the day from which there is no input, but to start the next; 0 for none
	LastDay  int       // that must be lived through; 0 for the season's own
}

// Game is how a strategy fared on one seed.
type Game struct {
	sim.Result
	Purse   int // after the last night's shopping
	Fitness int // which the search climbs

	bought map[string]int // the first night on which it bought each card, seed or graft, or took each bargain or hard day
}

// Play plays a strategy until the city falls, or has lived through the last day.
func (s Setting) Play(rules *sim.Rules, strategy *bot.Strategy, seed uint64) Game {
	options := sim.DefaultOptions(sim.ModeSeason, seed)
	options.Difficulty, options.Rung, options.Gardener = s.Difficulty, s.Rung, s.Gardener
	options.Town = s.Town
	options.Opening = strategy.Opening(sim.New(options, rules).Packets())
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
	g.Purse = w.Fruit
	var names []string
	switch m := &w.Market; {
	case cmd.Choice == sim.ChooseBuy && m.Offers[cmd.Item].Seed != nil:
		names = []string{m.Offers[cmd.Item].Seed.Name}
	case cmd.Choice == sim.ChooseBuy:
		names = []string{m.Offers[cmd.Item].Card.Name}
	case cmd.Choice == sim.ChooseGraftSeed:
		stock, scion := w.Beds[cmd.Bed].Kind.Name, m.Offers[cmd.Item].Seed.Name
		names = []string{GraftName(stock, scion), GraftName(stock, ""), GraftName("", scion)}
	case cmd.Choice == sim.ChooseAccept:
		names = []string{m.Caller.Name}
	case cmd.Choice == sim.ChooseForecast:
		names = []string{m.Tomorrows[cmd.Item].Weather.Name}
	}
	for _, name := range names {
		g.bought[name] = cmp.Or(g.bought[name], w.Day)
	}
}

// Bought reports whether it bought a card, a seed or a graft. A pair with no stock stands for any with that scion.
func (g *Game) Bought(name string) bool { return g.bought[name] > 0 }

func (g *Game) boughtBefore(name string, day int) bool {
	return g.bought[name] > 0 && g.bought[name] < day
}

// fitness tells near misses from routs, and safe wins from narrow ones, since wins alone give a poor start nothing to climb.
// It goes by time lived and health kept, and by how near each day came to its ration or how far it passed it.
func fitness(w *sim.World) int {
	const dayLived, win = 100, 200
	total := dayLived * w.Day
	if w.Fallen {
		total -= dayLived * int(w.TimeLeft()) / int(w.Length)
	} else {
		total += win
	}
	for _, d := range w.Days {
		total += dayLived / 2 * d.Health / w.Options.CityHealth
		total += dayLived / 4 * min(d.Harvest, 3*d.Ration/2) / max(1, d.Ration)
	}
	return total
}
