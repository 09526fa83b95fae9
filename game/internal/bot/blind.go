package bot

import "duskbloom/game/internal/sim"

// This file holds the bots that never look at the field.

const sweepTap = int(sim.Second / 5)

// sweep walks from end to end, and taps the action key five times a second.
func (b *Bot) sweep(w *sim.World) sim.Command {
	switch bed := sim.BedAt(w.Gardener.Pos.X); {
	case bed == sim.Beds-1:
		b.heading = -1
	case bed == 0 || b.heading == 0:
		b.heading = 1
	}
	return sim.Command{Move: b.heading, Press: w.Tick%sweepTap == 0}
}

// mash sweeps, and fires the lock as often as it taps.
func (b *Bot) mash(w *sim.World) sim.Command {
	cmd := b.sweep(w)
	if w.Tick%sweepTap == sweepTap/2 {
		cmd.Lock = blindLock(w)
	}
	return cmd
}

// keepBeat sweeps, and fires the lock on the beat. As with a person's keys, a shot that comes
// only a moment too soon waits until the lock is ready.
func (b *Bot) keepBeat(w *sim.World) sim.Command {
	cmd := b.sweep(w)
	if w.Tick%int(b.beat) == 0 {
		b.target = blindLock(w)
	}
	if b.target != 0 && w.LockReach() > 0 { // a shot that waits takes what is in reach by then
		b.target = blindLock(w)
	}
	if waits := w.Reload > 1 && w.Reload <= w.Rules.Click.Haste+1; !waits {
		cmd.Lock, b.target = b.target, 0
	}
	return cmd
}
