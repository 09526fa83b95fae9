package sim

// Urgency returns how soon a target needs a shot, or false if a shot at it would be wasted. A meteor's is
// its time to impact. An open boss, or a UFO at its work, gives way to whatever lands before a second shot could.
func (w *World) Urgency(m *Meteor) (Ticks, bool) {
	switch {
	case !m.Visible() || m.State == Bounced:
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
		if w.HitRadius(c) == 0 || c.Pos.X < 0 || c.Pos.X >= fieldWidth {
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
