package sim

type suneaterRules struct {
	bossRules
	Gape Ticks `rule:"s 0.5 30 Each harvest opens it for"`
}

var suneater = kindSpec{
	Info: Info{
		Name: "suneater", Title: "Suneater", Family: FamilyMeteor, Boss: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "A finale. Its maw is shut until it smells a harvest: each one opens it for a few seconds.",
		Try:         "Harvest a sunberry, then click it.",
	},
	day: SeasonDays,
	meteor: bossSpec{
		rules: func(r *Rules) *bossRules { return &r.Suneater.bossRules },
		act: func(_ *World, m *Meteor, orbit Vec) Vec {
			m.spell = max(0, m.spell-1)
			m.Shut = m.spell == 0
			return orbit
		},
		provoked: func(w *World, m *Meteor, by moment, _ occasion) {
			if by == harvested {
				m.spell += w.Rules.Suneater.Gape
			}
		},
	}.meteor(),
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindSunberry, ripe: true}, {bed: 8, kind: KindSunberry, ripe: true}},
		meteors: []flight{{kind: KindSuneater, from: 875, to: 875}},
	},
}
