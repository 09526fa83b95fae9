package sim

type briarRules struct {
	bossRules
	Throw Ticks `rule:"s 1 60 Throws a thorn every"`
}

var briar = kindSpec{
	Info: Info{
		Name: "briar", Title: "Briar", Family: FamilyMeteor, Boss: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "Throws thorns that take root as weeds, in your own beds if no wild one is free. It is shut while any of them lives.",
		Try:         "Pull up its weeds, then click it.",
	},
	day:     LesserBossDay,
	meteor:  bossSpec{rules: func(r *Rules) *bossRules { return &r.Briar.bossRules }, act: throwThorns}.meteor(),
	exhibit: scene{meteors: []flight{{kind: KindBriar, from: 875, to: 875}}},
}

func throwThorns(w *World, m *Meteor, orbit Vec) Vec {
	m.Shut = false
	for bed := range w.Plants {
		m.Shut = m.Shut || w.Plants[bed].Charge > 0 && w.parasite(&w.Plants[bed])
	}
	if m.spell--; m.spell > 0 || m.Shut || m.Age < 2*Second || !w.HasGarden() {
		return orbit
	}
	m.spell = w.Rules.Briar.Throw
	bed := w.freeBedNear(BedAt(m.Pos.X))
	if bed == NoBed {
		bed = max(w.firstBed(), BedAt(m.Pos.X))
	}
	if p := w.sprout(KindWeed, bed); p != nil {
		p.Sown, p.Charge = true, 1 // the charge marks it as the briar's own
		w.emit(Event{Type: EventSeed, Kind: p.Kind, Other: m.Kind, ID: p.ID, Pos: m.Pos, To: p.Pos()})
	}
	return orbit
}
