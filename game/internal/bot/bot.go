// Package bot plays the game through the same commands as a person, and within a person's limits.
//
// A bot has one mind for two hands. It attends to the sky or to the garden and needs time to turn from one
// to the other; meanwhile its gardener walks on, but does nothing new. Like the rules it uses integers alone,
// so it plays alike on every processor.
package bot

import "duskbloom/game/internal/sim"

// switchTime is the 300 ms that every bot needs to turn between sky and garden.
const switchTime = 3 * sim.Second / 10

// glance is how long a bot with nothing to do waits before it looks again.
const glance = sim.Second / 10

// Bot plays one game.
type Bot struct {
	limits
	strategy
	rand sim.Rand

	inSky bool
	wait  sim.Ticks // until its mind is free

	target sim.ID    // that it clicks when the wait is over
	cursor sim.Vec   // where its last click was
	bed    int       // that its gardener is walking to
	chore  sim.State // that it means to do there
	due    bool      // it presses the action key when the wait is over

	sights []sight // reused by each look at the sky
}

// Command returns what the bot does in the next tick.
func (b *Bot) Command(w *sim.World) sim.Command {
	if !b.shoots && !b.gardens {
		return sim.Command{Choice: moveOn(w)}
	}
	if w.Phase != sim.PhasePlaying {
		b.wait, b.target, b.bed, b.due = 0, 0, sim.NoBed, false
		return sim.Command{Choice: b.shop(w)}
	}
	cmd := sim.Command{Move: b.steer(w)}
	if b.spams {
		b.spam(w, &cmd)
	}
	if b.wait--; b.wait > 0 {
		return cmd
	}
	if b.target != 0 {
		b.fire(w, &cmd)
	}
	if b.due {
		// A second look saves a ripe plant from a press that was meant to water it.
		cmd.Press = w.Chore(&w.Plants[sim.BedAt(w.Gardener.Pos.X)]) == b.chore
		b.due, b.bed, b.wait = false, sim.NoBed, 1
		return cmd
	}
	if cmd.Click {
		b.wait = 1 // it decides anew once it has seen the click's effect
		return cmd
	}
	b.decide(w)
	return cmd
}

// decide chooses what to attend to next, and starts on it.
func (b *Bot) decide(w *sim.World) {
	if b.rand.Below(1000) < b.lapses {
		b.wait = sim.Ticks(b.rand.Between(int(sim.Second/2), int(2*sim.Second)))
		return
	}
	shot, urgent := b.chooseShot(w)
	job := sim.NoBed
	if !urgent {
		job = b.chooseJob(w)
	}
	// The gardener needs attention to set off, and again to act. Between the two the sky comes first.
	arrived := job != sim.NoBed && b.canAct(w, job)
	needed := arrived || job != sim.NoBed && b.bed == sim.NoBed
	switch {
	case shot != nil && (urgent || b.inSky || !needed):
		b.wait = b.turn(true) + b.vary(shot.aim)
		b.target = shot.id
	case !needed && (b.inSky || job == b.bed):
		b.wait = glance
	case b.inSky:
		b.wait = b.turn(false)
	case arrived:
		b.bed, b.chore, b.due, b.wait = job, w.Chore(&w.Plants[job]), true, b.vary(b.reaction/2)
	default:
		b.bed, b.wait = job, b.vary(b.reaction)
	}
	if job == sim.NoBed && !urgent {
		b.bed = sim.NoBed
	}
}

// turn moves the bot's attention, and returns how long that takes.
func (b *Bot) turn(toSky bool) sim.Ticks {
	if b.inSky == toSky {
		return 0
	}
	b.inSky = toSky
	return switchTime
}

// vary makes a time a fifth shorter or longer: nobody is as even as a clock.
func (b *Bot) vary(t sim.Ticks) sim.Ticks { return t * sim.Ticks(b.rand.Between(80, 120)) / 100 }
