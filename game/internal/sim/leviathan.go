package sim

type leviathanRules struct {
	bossRules
	Soar Ticks `rule:"s 1 60 Time between dives"`
	Dive Ticks `rule:"s 1 60 A dive lasts"`
}

var leviathan = kindSpec{
	Info: Info{
		Name: "leviathan", Title: "Leviathan", Family: FamilyMeteor, Boss: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "A finale. Its hide is slow to open to a click, but it dives below the low line, where every spitter can wound it.",
		Try:         "Click it, and watch the spitter when it dives.",
	},
	day:    SeasonDays,
	meteor: bossSpec{rules: func(r *Rules) *bossRules { return &r.Leviathan.bossRules }, act: dive, hunted: true}.meteor(),
	exhibit: scene{
		plants:  []planting{{bed: 7, kind: KindSpitter, ripe: true}},
		meteors: []flight{{kind: KindLeviathan, from: 875, to: 875}},
	},
}

func dive(w *World, m *Meteor, orbit Vec) Vec {
	rules := &w.Rules.Leviathan
	if m.spell = (m.spell + 1) % (rules.Soar + rules.Dive); m.spell >= rules.Soar {
		orbit.Y = min(w.Rules.Stardust.Low+Px(50), impactY-Px(40))
	}
	return orbit
}
