package staging

import (
	"cmp"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/journey"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// levelOf returns the level that was asked for, or else the one of that number on the game's own journey, from 1.
func levelOf(d *screen.Director, number int) *sim.Level {
	levels := d.Session.Packs.Book.Journey().Levels
	return cmp.Or(d.Session.Level(d.Session.Launch.Level), levels[min(number, len(levels))-1])
}

// comeTo has the levels before one passed, some of them with further stars.
func comeTo(d *screen.Director, level *sim.Level) {
	var deeds []progress.Deed
	j, _ := d.Session.Packs.Book.JourneyOf(level)
	for i := 0; j.Levels[i] != level; i++ {
		for star := range sim.MaxStars - i%sim.MaxStars {
			deeds = append(deeds, progress.Deed{Level: j.Levels[i].Name, Star: star})
		}
	}
	d.Session.Store.CreditDeeds(1, deeds)
}

func stageMap(d *screen.Director, tick int) {
	level := levelOf(d, 12)
	comeTo(d, level)
	journey.MapAt(d, level)
	wait(d, cmp.Or(tick, settling))
}

func stageTalk(d *screen.Director, tick int) {
	journey.Begin(d, levelOf(d, 6), nil)
	wait(d, cmp.Or(tick, settling))
}

// stageLevel shows a level as it waits for the player, or with a bot as that plays it.
func stageLevel(d *screen.Director, tick int) {
	journey.Play(d, levelOf(d, 3))
	if d.Session.Run.Pilot == nil {
		playUntil(d.Session.Run, tick-settling, sim.PhaseOver)
		play.ShowPhase(d)
		tick = min(tick, settling)
	}
	wait(d, cmp.Or(tick, 4*int(sim.Second)))
}

// afterLevel has a bot play a level out, and then presses on through so many screens or lines.
func afterLevel(number int, player string, presses int) func(*screen.Director, int) {
	return func(d *screen.Director, tick int) {
		d.Session.Launch.Bot = cmp.Or(d.Session.Launch.Bot, player)
		journey.Play(d, levelOf(d, number))
		playUntil(d.Session.Run, 10*60*int(sim.Second), sim.PhaseOver)
		d.Session.Launch.Bot = ""
		play.ShowPhase(d)
		for range presses {
			wait(d, settling)
			d.Update(&input.Snapshot{Presses: []input.Press{{Button: input.KeyEnter}}}, oneTick, oneTick)
		}
		wait(d, cmp.Or(tick, settling))
	}
}
