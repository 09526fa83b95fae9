package sim

// Visible reports whether the meteor's middle is in the sky, where it can be aimed at.
func (m *Meteor) Visible() bool { return !m.gone && m.Pos.Y >= 0 }

// exposed reports whether plants, blasts and lodestones can touch the meteor.
func (w *World) exposed(m *Meteor) bool { return m.Visible() && !w.kinds[m.Kind].meteor.aloof }

func (w *World) moveMeteors() {
	// Every velocity is settled before anything moves, since one meteor may bend another's path.
	count := len(w.Meteors)
	for i := range count {
		m := &w.Meteors[i]
		m.Vel, m.Puller = m.cruise, 0
	}
	for i := range count {
		m := &w.Meteors[i]
		if steer := w.kinds[m.Kind].meteor.steer; steer != nil && !m.gone && m.State != Bounced {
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
	pace := w.paceAt(m)
	if m.Slowed = pace < 100; m.Slowed {
		m.Vel = m.Vel.Scale(pace, 100)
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

// paceAt returns the percentage of its speed that frost and driftbells leave a meteor.
func (w *World) paceAt(m *Meteor) int {
	switch {
	case m.State == Bounced || !w.exposed(m):
		return 100
	case w.Frost > 0:
		return w.Rules.Cards.FrostSpeed
	case w.underDriftbell(m.Pos.X):
		return w.Rules.Driftbell.Pace
	}
	return 100
}

func (w *World) land(m *Meteor) {
	spec := &w.kinds[m.Kind].meteor
	percent := spec.rules(w.Rules).Damage
	if m.Shard {
		percent = w.Rules.Splitter.ShardDamage
	}
	m.Pos.Y = impactY
	if spec.landed != nil {
		spec.landed(w, m)
	}
	w.impact(m, percent)
	w.remove(m)
}

// remove takes a meteor out of the sky. In the pure click game it goes straight back to the top.
func (w *World) remove(m *Meteor) {
	if m.gone = true; !w.HasGarden() && m.Kind == KindRock {
		w.reset(m, m.Kind)
	}
}

// pop destroys a meteor. Its place in the chain counts from 1, and is 0 when a plant did it.
func (w *World) pop(m *Meteor, place int) {
	spec := &w.kinds[m.Kind].meteor
	e := m.event(EventPop)
	e.Amount, e.Count = spec.rules(w.Rules).Points*max(1, place), place
	w.scoreMeteor(e)
	if place > 0 {
		w.Tally.Popped++
		if spec.popped != nil {
			spec.popped(w, m)
		}
	}
	w.remove(m)
}

func (w *World) scoreMeteor(e Event) {
	w.Score += e.Amount
	w.meteorPoints += e.Amount
	w.emit(e)
}

func (m *Meteor) event(t EventType) Event { return Event{Type: t, Kind: m.Kind, ID: m.ID, Pos: m.Pos} }
