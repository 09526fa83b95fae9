package sim

// Armed reports whether a hit on a meteor now blasts and drops dust.
func (w *World) Armed() bool { return w.Jam == 0 && w.HasGarden() }

// burst pops a meteor where the player saw it, with all that follows from a direct hit.
func (w *World) burst(m *Meteor, seen Vec) {
	m.Pos, w.chain = seen, 1
	w.pop(m, 1)
	if w.Armed() {
		w.edition.earn(w, seen)
	}
	w.Tally.BestChain = max(w.Tally.BestChain, w.chain)
}

// BlastRadius returns how far the blast of a pop reaches.
func (w *World) BlastRadius() Fix {
	return Fix(w.modify(statBlast, subject{}, int(w.Rules.Click.Blast)))
}

// blastOfPop is BlastRadius for a blast that is going off.
func (w *World) blastOfPop() Fix { return Fix(w.use(statBlast, subject{}, int(w.Rules.Click.Blast))) }

// blastApart is a blast that begins a chain of its own, even in the middle of another.
func (w *World) blastApart(at Vec, radius Fix) {
	outer := w.chain
	w.chain = 0
	w.blast(at, radius)
	w.chain = outer
}

// blast pops the meteors around a spot, each a step further along w.chain.
func (w *World) blast(at Vec, radius Fix) {
	for i := range w.Meteors {
		m := &w.Meteors[i]
		if !w.exposed(m) || !at.To(m.Pos).Within(radius) {
			continue
		}
		if blasted := m.Kind.behaviour.blasted; blasted != nil {
			blasted(w, m, at)
			continue
		}
		w.chain++
		place := w.chain
		w.pop(m, place)
		w.trigger(onCaught, m.subject().inChain(place))
	}
	for i := range w.Creatures {
		c := &w.Creatures[i]
		if startled := c.Kind.behaviour.startled; startled != nil {
			startled(w, c, at)
		}
	}
	w.emit(Event{Type: EventBlast, Pos: at, Amount: radius.Int(), Count: w.chain})
}
