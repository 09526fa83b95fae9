package staging

import (
	"cmp"
	_ "embed"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/query"
	"duskbloom/input"
)

// busy2 is a season of edition 2, up to its heaviest moment. Nothing that is retuned changes it, so its costs can be compared across releases.
//
//go:embed busy-2.replay
var busy2 []byte

func stageBusy2(d *screen.Director, tick int) {
	recording, _ := replay.Decode(busy2) // a test holds that it plays
	player, _ := replay.NewPlayer(recording)
	play.MarkAllMet(d)
	d.Session.Continue(replay.NewRecorder(player.World), input.Keyboard)
	d.Session.Notices() // that it is of an earlier edition
	for v := d.Session.Run.View; !player.Done() && player.World.Tick < cmp.Or(tick, forever)-1; {
		player.Step()
		v.Observe(player.World)
		v.Advance(float32(oneTick.Seconds()))
		v.Cues()
	}
	d.Session.Run.Pilot = nil // or it would be counted in, as a season that was left is
	play.ShowPhase(d)
	d.Session.Run.Pilot, d.Age, d.Fade = pilot.New(input.Keyboard), screen.EntrySeconds, 0
	wait(d, 1)
}

// stageBusy shows the moment of a season with the most going on, during a cascade if it has any, and sights on its lowest meteor.
func stageBusy(d *screen.Director, tick int) {
	d.Settings.Unfallable = true
	play.MarkAllMet(d)
	d.Session.Launch.Bot = "average" // it lets more pile up than an expert does
	if tick == 0 {
		tick = busiestTick(d)
	}
	autoplay(d, sim.ModeSeason, tick-1, sim.PhaseWon)
	d.Session.Run.Pilot = pilot.New(input.Keyboard)
	wait(d, 1)
}

// busiestTick weighs what is in full view, a boss most, and the events whose effects would still be showing.
// A gift in a cascade outweighs them all.
func busiestTick(d *screen.Director) (tick int) {
	w := sim.New(d.Session.Options(sim.ModeSeason, false), d.Session.Rules)
	player, _ := bot.New(d.Session.Launch.Bot, w.Options.Seed)
	var most, effects float32
	for w.Phase != sim.PhaseWon && w.Phase != sim.PhaseOver {
		load := effects + float32(2*len(w.Creatures)+len(w.Shots)+len(w.Dust))
		w.Step(player.Command(w))
		effects = 0.96*effects + 0.5*float32(len(w.Events))
		for _, e := range w.Events {
			effects += 6 * curve.If(e.Type == sim.EventHarvest && e.Count > 1) // for its count
		}
		load += 12*curve.If(w.Boss() != nil) + 3*float32(min(w.Cascade, 10))
		load += 1000 * curve.If(w.Cascade >= sim.LeastCascade && query.Happened(w, sim.EventGift))
		for i := range w.Meteors {
			if w.Meteors[i].Pos.Y > sim.Px(sim.SkyTop+40) {
				load += 2
			}
		}
		for i := range w.Plants {
			if w.Plants[i].Alive() {
				load += 1 + w.Plants[i].Growth()
			}
		}
		if load > most && w.Phase == sim.PhasePlaying && w.Clock > 6*sim.Second && w.TimeLeft() > sim.Second { // clear of the banners
			most, tick = load, w.Tick
		}
	}
	return tick + 8 // by when the last effects have opened out
}
