package bot

import "duskbloom/game/internal/sim"

// This file holds how a bot shoots with the lock, which from edition 3 means walking beneath its target.

const (
	keyTap     = sim.Second / 6
	lockMargin = 40 * sim.Pixel // that it keeps inside the lock's reach
)

// timeToLock returns how long it takes to fire at something that is so many taps down the lock's list.
func (b *Bot) timeToLock(w *sim.World, s *sight, taps int) sim.Ticks {
	if w.LockReach() == 0 {
		return max(b.reaction+sim.Ticks(taps)*keyTap, w.Reload)
	}
	walk := max(0, w.Gardener.Pos.To(s.pos).X.Abs()-w.LockReach()+lockMargin) / w.WalkingSpeed()
	return max(b.reaction+sim.Ticks(min(taps, 1))*keyTap+sim.Ticks(walk), w.Reload)
}

// stalk keeps the gardener within reach of the bot's target. Inside that, it walks on to its bed.
func (b *Bot) stalk(w *sim.World, cmd *sim.Command) {
	body := b.find(w)
	if body == nil || w.LockReach() == 0 || w.Gardener.Pos.To(body.Pos).X.Abs() < w.LockReach()-lockMargin {
		return
	}
	if cmd.Move, cmd.Hold = 1, false; body.Pos.X < w.Gardener.Pos.X {
		cmd.Move = -1
	}
}

// lock fires once the lock is ready and shows the target.
func (b *Bot) lock(w *sim.World, cmd *sim.Command) {
	if body := b.find(w); w.Reload <= 1 && (body == nil || w.Lockable(body.Pos)) {
		cmd.Lock, b.target = b.target, 0
	}
}

// blindLock returns what the lock fires at for one who does not look.
func blindLock(w *sim.World) sim.ID {
	if id := w.Urgent(); id != 0 || w.LockReach() == 0 {
		return id
	}
	return sim.NoTarget
}
