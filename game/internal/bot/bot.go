// Package bot plays the game through the same commands as a person, and within a person's limits.
//
// A bot has one mind for two hands. It attends to the sky or to the garden, and needs time to turn from one
// to the other; meanwhile its gardener walks on and waters with a held key, but starts nothing new.
// Like the rules it uses integers alone, so it plays alike on every processor.
package bot

import "duskbloom/game/internal/sim"

// switchTime is the 300 ms that every bot needs to turn between sky and garden.
const switchTime = 3 * sim.Second / 10

// glance is how long a bot with nothing to do waits before it looks again.
const glance = sim.Second / 10

// Bot plays one game.
type Bot struct {
	limits
	style
	rand sim.Rand

	inSky bool
	wait  sim.Ticks // until its mind is free
	stuck int       // the tick until which it cannot turn

	target sim.ID    // that it clicks when the wait is over
	cursor sim.Vec   // where its last click was
	bed    int       // that its gardener is walking to
	chore  sim.State // that it means to do there
	setOff int       // the tick at which the walk begins

	sights   []sight   // reused by each look at the sky
	heading  int8      // of a blind sweep
	planner  *planner  // if it looks ahead
	strategy *Strategy // if it follows one
}

// Command returns what the bot does in the next tick.
func (b *Bot) Command(w *sim.World) sim.Command {
	if !b.shoots && !b.gardens {
		return sim.Command{Choice: moveOn(w)}
	}
	if w.Phase != sim.PhasePlaying {
		b.wait, b.stuck, b.target, b.bed = 0, 0, 0, sim.NoBed
		return b.shop(w)
	}
	switch {
	case b.mashes:
		return b.mash(w)
	case b.beat > 0:
		return b.keepBeat(w)
	}
	cmd := b.walk(w)
	if b.locks && b.target != 0 {
		b.stalk(w, &cmd)
	}
	if b.spams {
		b.spam(w, &cmd)
	}
	if b.wait--; b.wait > 0 {
		return cmd
	}
	switch {
	case b.target != 0:
		b.fire(w, &cmd)
	case !b.inSky && b.canAct(w):
		cmd.Press, b.bed = true, sim.NoBed
	default:
		b.decide(w)
	}
	return cmd
}

// decide chooses what to attend to next, and starts on it.
func (b *Bot) decide(w *sim.World) {
	if b.rand.Below(1000) < b.lapses {
		b.wait = b.within(period{sim.Second / 2, 2 * sim.Second})
		return
	}
	if b.strategy != nil && w.Options.Mode == sim.ModeSeason {
		b.habit = b.strategy.habitOn(w.Day)
	}
	shot, need, job := (*sight)(nil), spare, sim.NoBed
	free := w.Tick >= b.stuck
	if free || b.inSky {
		shot, need = b.chooseShot(w)
	}
	if need != urgent && (free || !b.inSky) {
		if job = b.chooseJob(w); job == sim.NoBed {
			b.bed = sim.NoBed
		}
	}
	// Turning is costly, so it finishes a visit to the sky, and starts one only for a reason.
	switch {
	case shot != nil && (need > spare || b.inSky || job == sim.NoBed):
		b.wait, b.target = b.turn(w, true)+b.vary(shot.aim), shot.id
	case job == sim.NoBed:
		b.wait = glance
	case b.inSky:
		b.wait = b.turn(w, false)
	case job == b.bed:
		b.chore, b.wait = w.Chore(&w.Plants[job]), glance
	default:
		b.bed, b.chore, b.wait = job, w.Chore(&w.Plants[job]), b.vary(b.reaction)
		b.setOff = w.Tick + int(b.wait)
	}
}

// turn moves the bot's attention, and returns how long that takes.
func (b *Bot) turn(w *sim.World, toSky bool) sim.Ticks {
	if b.inSky == toSky {
		return 0
	}
	if b.inSky = toSky; b.sticks.most > 0 {
		b.stuck = w.Tick + int(b.within(b.sticks))
	}
	return switchTime
}

func (b *Bot) within(p period) sim.Ticks { return sim.Ticks(b.rand.Between(int(p.least), int(p.most))) }

// vary makes a time a fifth shorter or longer: nobody is as even as a clock.
func (b *Bot) vary(t sim.Ticks) sim.Ticks { return t * sim.Ticks(b.rand.Between(80, 120)) / 100 }
