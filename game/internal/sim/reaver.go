package sim

type reaverRules struct {
	bossRules
	Prowl Ticks `rule:"s 1 30 Time between raids"`
	Beam  Ticks `rule:"s 1 30 Its beam lasts"`
}

var reaver = kindSpec{
	Info: Info{
		Name: "reaver", Title: "Reaver", Family: FamilyMeteor, Boss: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "Dives on your richest crop to tear it up. It is open only while its beam is on, and one hit saves the crop.",
		Try:         "Wait for its beam, then click it.",
	},
	day:    LesserBossDay,
	meteor: bossSpec{rules: func(r *Rules) *bossRules { return &r.Reaver.bossRules }, act: raid}.meteor(),
	exhibit: scene{
		plants:  []planting{{bed: 5, kind: KindSunberry, ripe: true, dust: 3}, {bed: 8, kind: KindSunberry, ripe: true}},
		meteors: []flight{{kind: KindReaver, from: 875, to: 875}},
	},
}

// raid prowls, dives and beams in turn. A hit in the beam lets go of the crop, which Bed then no longer names.
func raid(w *World, m *Meteor, orbit Vec) (goal Vec) {
	rules := &w.Rules.Reaver
	m.spell++
	m.Shut = m.State != Feeding
	switch {
	case m.State == Orbiting && m.spell >= rules.Prowl:
		m.State, m.spell = Hunting, 0
		if m.Bed = w.richest(NoBed, w.crop); m.Bed == NoBed {
			m.Bed = BedAt(m.Pos.X)
		}
	case m.State == Hunting && m.spell >= 3*Second/2:
		m.State, m.spell = Feeding, 0
		w.emit(Event{Type: EventBeam, Kind: m.Kind, ID: m.ID, Pos: m.Pos, To: Vec{BedX(m.Bed), rootY}})
	case m.State == Feeding && m.spell >= rules.Beam:
		if m.Bed != NoBed && w.crop(&w.Plants[m.Bed]) {
			p := &w.Plants[m.Bed]
			w.emit(Event{Type: EventAbduct, Kind: m.Kind, Other: p.Kind, ID: m.ID, Pos: m.Pos, To: p.Pos()})
			*p = Plant{}
		}
		m.State, m.spell, m.Bed = Orbiting, 0, NoBed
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
}
