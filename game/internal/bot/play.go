package bot

import (
	"iter"
	"runtime"

	"duskbloom/game/internal/sim"
)

// TimeLimit returns the tick at which a game with no display is given up: after ten minutes
// for a tutorial or a level, which a player that never gardens cannot finish, and else after a day.
func TimeLimit(mode sim.Mode) int {
	if mode == sim.ModeTutorial || mode == sim.ModeJourney {
		return 10 * 60 * int(sim.Second)
	}
	return 24 * 60 * 60 * int(sim.Second)
}

// Play plays a game until it is over, or until its time limit. Each command goes to step.
func (b *Bot) Play(w *sim.World, step func(sim.Command)) {
	for limit := TimeLimit(w.Options.Mode); w.Phase != sim.PhaseOver && w.Tick < limit; {
		step(b.Command(w))
	}
}

// Tournament plays games 0 to count-1 on every core, and yields their results in that order.
func Tournament[Result any](count int, play func(game int) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ahead := 2 * runtime.GOMAXPROCS(0)
		running := make([]chan Result, ahead)
		start := func(game int) {
			if game < count {
				result := make(chan Result, 1)
				running[game%ahead] = result
				go func() { result <- play(game) }()
			}
		}
		for game := range ahead {
			start(game)
		}
		for game := 0; game < count && yield(<-running[game%ahead]); game++ {
			start(game + ahead)
		}
	}
}
