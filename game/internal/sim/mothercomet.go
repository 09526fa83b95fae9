package sim

var motherComet = kindSpec{
	Info: Info{
		Name: "mother-comet", Title: "Mother comet", Family: FamilyMeteor, Boss: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "A finale. She circles the sky shedding meteors, and grows wilder as she is hurt. Click her whenever her shield is down.",
		Try:         "Keep clicking whenever her shield is down.",
	},
	day:     SeasonDays,
	meteor:  bossSpec{rules: func(r *Rules) *bossRules { return &r.MotherComet }}.meteor(),
	exhibit: scene{meteors: []flight{{kind: KindMotherComet, from: 875, to: 875}}},
}
