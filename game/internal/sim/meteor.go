package sim

// Visible reports whether the meteor's middle is in the sky, where it can be aimed at.
func (m *Meteor) Visible() bool { return !m.gone && m.Pos.Y >= 0 }

// exposed reports whether plants, blasts and other meteors can touch the meteor, as they cannot a boss.
func (w *World) exposed(m *Meteor) bool { return m.Visible() && !m.Kind.Boss() }

func (w *World) moveMeteors() {
	// Every velocity is settled before anything moves, since one meteor may bend another's path.
	count := len(w.Meteors)
	wind := w.Wind()
	for i := range count {
		m := &w.Meteors[i]
		if m.Vel, m.Puller = m.cruise, 0; wind != 0 {
			m.Vel.X += wind.Scale(max(0, m.Pos.Y.Int()), ImpactY)
		}
	}
	for i := range count {
		m := &w.Meteors[i]
		if steer := m.Kind.behaviour.steer; steer != nil && !m.gone && m.State != Bounced {
			steer(w, m)
		}
	}
	for i := range count {
		if m := &w.Meteors[i]; !m.gone {
			w.moveMeteor(m)
		}
	}
}

func (w *World) moveMeteor(m *Meteor) {
	if m.Age++; m.Age == 1 && !m.Shard {
		w.emit(m.event(EventSpawn))
	}
	if m.Slowed = false; w.slowersNear(m.Pos.X) != 0 || w.hooked(statPace) || w.Frost > 0 { // seldom, and every meteor asks in every tick
		w.slowDown(m)
	}
	m.advance()
	m.wrap()
	switch {
	case m.State == Bounced:
		w.rise(m)
	case m.Pos.Y >= impactY:
		w.land(m)
	}
}

// slowDown leaves a meteor the percentage of its speed that plants and cards allow it.
func (w *World) slowDown(m *Meteor) {
	if m.State == Bounced || !w.exposed(m) {
		return
	}
	pace := 100
	if bell := w.slowerUnder(m.Pos.X); bell != nil {
		pace = max(1, w.n(bell.Kind.behaviour.pace)*100/w.level(bell).Vigour)
	}
	if chime := w.Rules.Graft.Chime; w.Frost > 0 && chime > 0 {
		pace = min(pace, chime)
	}
	if w.hooked(statPace) {
		pace = w.modify(statPace, m.subject(), pace)
	}
	if m.Slowed = pace < 100; m.Slowed {
		m.Vel = m.Vel.Scale(pace, 100)
	}
}

func (w *World) land(m *Meteor) {
	spec := &m.Kind.behaviour
	percent := w.Rules.Meteor(m.Kind).Damage
	if m.Shard {
		percent = w.n(spec.shard)
	}
	m.Pos.Y, m.gone = impactY, true // so that nothing which it sets off can hit it
	if spec.landed != nil {
		spec.landed(w, m)
	}
	w.impact(m, percent)
	w.remove(m)
}

// remove takes a meteor out of the sky. In the pure click game it goes straight back to the top.
func (w *World) remove(m *Meteor) {
	if m.gone = true; !w.HasGarden() && m.Kind == w.Rules.Cast.Meteor {
		w.reset(m, m.Kind)
	}
}

// pop destroys a meteor. Its place in the chain counts from 1, and is 0 when a plant did it.
func (w *World) pop(m *Meteor, place int) {
	spec := &m.Kind.behaviour
	e := m.event(EventPop)
	m.gone = true // so that nothing which it sets off can hit it again
	e.Amount, e.Count = w.Rules.Meteor(m.Kind).Points*max(1, place), place
	w.scoreMeteor(e)
	if place > 0 {
		w.Tally.Popped++
		if spec.popped != nil {
			spec.popped(w, m)
		}
		w.trigger(onPop, m.subject().inChain(place))
	}
	w.trigger(onDestroyed, m.subject())
	w.remove(m)
}

func (w *World) scoreMeteor(e Event) {
	w.score(e.Amount)
	w.MeteorPoints += e.Amount
	w.emit(e)
}

func (m *Meteor) event(t EventType) Event { return Event{Type: t, Kind: m.Kind, ID: m.ID, Pos: m.Pos} }

// guard tells that a kind of plant has stopped a meteor.
func (w *World) guard(kind *Kind, bed int, m *Meteor) {
	w.Tally.Guarded++
	if w.Beds[bed].Kind == kind || w.Plants[bed].Kind == kind { // and not a scion's gift
		w.work(bed, 1)
	}
	on := m.subject().of(kind)
	if p := &w.Plants[bed]; p.Kind == kind {
		on.plant = p
	}
	w.trigger(onGuard, on)
}

// Low reports whether a place is below the low line: where a lone pop earns stardust, and guards shoot.
// Edition 1 has its line at the top of the sky.
func (w *World) Low(at Vec) bool { return at.Y >= w.Rules.Stardust.Low }
