package sim

// Promise is what a direct hit would do, as far as can be told beforehand: cards may yet lengthen the chain.
type Promise struct {
	Chain   int // meteors popped, the one that is hit among them
	Pinches int // of stardust
	Bed     int // that they would feed, or else be wasted on
}

// Foresee returns what a hit would do to a meteor that is seen at a spot.
func (w *World) Foresee(m *Meteor, seen Vec) Promise {
	seen.X = WrapX(seen.X)
	p := Promise{Chain: 1, Bed: BedAt(seen.X)}
	switch {
	case !w.Armed():
		return p
	case m.Kind.Boss():
		p.Pinches = bit(m.Open())
	default:
		for i := range w.Meteors {
			other := &w.Meteors[i]
			p.Chain += bit(other != m && w.Catches(seen, other))
		}
		p.Pinches, p.Bed = w.Pinches(p.Chain, seen), w.DustBed(p.Chain, seen)
	}
	if _, to := w.catcherOf(p.Bed); to != NoBed {
		p.Bed = to
	}
	return p
}

// Catches reports whether the blast of a pop at a spot would take a meteor.
func (w *World) Catches(at Vec, m *Meteor) bool {
	return w.exposed(m) && m.Kind.behaviour.blasted == nil && at.To(m.Pos).Within(w.BlastRadius())
}
