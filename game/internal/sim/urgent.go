package sim

// NoTarget stands in Command.Lock for a shot with nothing in reach.
const NoTarget = ^ID(0)

// LockReach returns how far to each side of the gardener the lock takes things, or 0 if it takes the whole sky:
// as it does before edition 3, and for a second player, who does not walk.
func (w *World) LockReach() Fix {
	return w.Rules.Click.Reach.Percent(w.difficulty().Lock) * Fix(bit(w.Options.Players == 1))
}

// Lockable reports whether the lock can take what is at a place.
func (w *World) Lockable(at Vec) bool {
	reach := w.LockReach()
	return reach == 0 || w.Gardener.Pos.To(at).X.Abs() <= reach
}

// firesWide reports whether a locked shot is at nothing, or at something out of reach. One at a thing that has just gone is neither.
func (w *World) firesWide(id ID) bool {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.ID == id {
			return !w.Lockable(m.Pos)
		}
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; c.ID == id {
			return !w.Lockable(c.Pos)
		}
	}
	return id == NoTarget && w.edition.grafts
}

// Urgency returns how soon a target needs a shot, or false if a shot at it would be wasted. A meteor's is
// its time to impact. An open boss, or a UFO at its work, gives way to whatever lands before a second shot could.
func (w *World) Urgency(m *Meteor) (Ticks, bool) {
	switch {
	case !m.Visible() || m.State == Bounced || !w.Lockable(m.Pos):
		return 0, false
	case m.Kind.Boss():
		return w.prizeUrgency(), m.Open()
	}
	return Ticks((impactY - m.Pos.Y) / max(m.Vel.Y, Pixel/4)), true
}

func (w *World) prizeUrgency() Ticks { return 2*w.Rules.Click.Reload + Second/2 }

// Urgent returns the meteor or UFO that most needs a shot, or 0. It is what the lock takes.
func (w *World) Urgent() (id ID) {
	var least Ticks
	consider := func(target ID, urgency Ticks) {
		if id == 0 || urgency < least {
			id, least = target, urgency
		}
	}
	for i := range w.Meteors {
		if urgency, ok := w.Urgency(&w.Meteors[i]); ok {
			consider(w.Meteors[i].ID, urgency)
		}
	}
	for i := range w.Creatures {
		c := &w.Creatures[i]
		if w.HitRadius(c) == 0 || c.Pos.X < 0 || c.Pos.X >= fieldWidth || !w.Lockable(c.Pos) {
			continue
		}
		if c.State == Feeding || c.State == Carrying {
			consider(c.ID, w.prizeUrgency())
		} else {
			consider(c.ID, 2*w.prizeUrgency())
		}
	}
	return id
}
