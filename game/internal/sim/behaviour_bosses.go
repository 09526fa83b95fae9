package sim

// shut keeps a boss from being hurt by clicks, but for as long as the action "open" says.
func shut(*params) behaviour {
	return behaviour{fly: func(_ *World, m *Meteor, orbit Vec) Vec {
		m.clock = max(0, m.clock-1)
		m.Shut = m.clock == 0
		return orbit
	}}
}

// raid prowls, dives and beams in turn. A hit in the beam lets go of the crop, which Bed then no longer names.
func raid(p *params) behaviour {
	prowl, beam := p.need("prowl", Seconds, 1, 30), p.need("beam", Seconds, 1, 30)
	return behaviour{fly: func(w *World, m *Meteor, orbit Vec) Vec {
		m.clock++
		m.Shut = m.State != Feeding
		switch {
		case m.State == Orbiting && m.clock >= w.ticks(prowl):
			m.State, m.clock = Hunting, 0
			if m.Bed = w.richest(NoBed, w.crop); m.Bed == NoBed {
				m.Bed = BedAt(m.Pos.X)
			}
		case m.State == Hunting && m.clock >= 3*Second/2:
			m.State, m.clock = Feeding, 0
			w.emit(Event{Type: EventBeam, Kind: m.Kind, ID: m.ID, Pos: m.Pos, To: Vec{BedX(m.Bed), rootY}})
		case m.State == Feeding && m.clock >= w.ticks(beam):
			if m.Bed != NoBed && w.crop(&w.Plants[m.Bed]) {
				p := &w.Plants[m.Bed]
				w.emit(Event{Type: EventAbduct, Kind: m.Kind, Other: p.Kind, ID: m.ID, Pos: m.Pos, To: p.Pos()})
				*p = Plant{}
			}
			m.State, m.clock, m.Bed = Orbiting, 0, NoBed
		case m.State == Feeding && m.Shield > 0:
			m.Bed = NoBed
		}
		switch {
		case m.State == Orbiting:
			return orbit
		case m.Bed == NoBed:
			return m.Pos
		}
		return Vec{BedX(m.Bed), beamY}
	}}
}

// thorns throws weeds, and keeps the boss shut while one of them lives.
func thorns(p *params) behaviour {
	throw := p.need("throw", Seconds, 1, 60)
	return behaviour{fly: func(w *World, m *Meteor, orbit Vec) Vec {
		m.Shut = false
		for bed := range w.Plants {
			m.Shut = m.Shut || w.Plants[bed].Charge > 0 && w.parasite(&w.Plants[bed])
		}
		if m.clock--; m.clock > 0 || m.Shut || m.Age < 2*Second || !w.HasGarden() {
			return orbit
		}
		m.clock = w.ticks(throw)
		bed := w.freeBedFor(w.Rules.Cast.Weed, BedAt(m.Pos.X))
		if bed == NoBed {
			bed = max(w.firstBed(), BedAt(m.Pos.X))
		}
		if p := w.sprout(w.Rules.Cast.Weed, bed); p != nil {
			p.Sown, p.Charge = true, 1 // the charge marks it as the boss's own
			w.emit(Event{Type: EventSeed, Kind: p.Kind, Other: m.Kind, ID: p.ID, Pos: m.Pos, To: p.Pos()})
		}
		return orbit
	}}
}

// dive dips below the low line now and then, where guards can shoot it.
func dive(p *params) behaviour {
	soar, low := p.need("soar", Seconds, 1, 60), p.need("dive", Seconds, 1, 60)
	return behaviour{hunted: true, fly: func(w *World, m *Meteor, orbit Vec) Vec {
		if m.clock = (m.clock + 1) % (w.ticks(soar) + w.ticks(low)); m.clock >= w.ticks(soar) {
			orbit.Y = min(w.Rules.Stardust.Low+Px(50), impactY-Px(40))
		}
		return orbit
	}}
}
