package sim

var geode = kindSpec{
	Info: Info{
		Name: "geode", Title: "Geode", Family: FamilyMeteor, Boss: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "No click can scratch it. Every chain cracks it, anywhere in the sky, and a longer one cracks it more.",
		Try:         "Pop the middle rock of those that it sheds.",
	},
	day: LesserBossDay,
	meteor: bossSpec{
		rules: func(r *Rules) *bossRules { return &r.Geode },
		act: func(_ *World, m *Meteor, orbit Vec) Vec {
			m.Shut = true
			return orbit
		},
		provoked: func(w *World, m *Meteor, by moment, chain occasion) {
			if by == chained {
				w.wound(m, m.Pos, chain.count()-1)
			}
		},
	}.meteor(),
	exhibit: scene{meteors: []flight{{kind: KindGeode, from: 875, to: 875}}},
}
