package sim

var sunberry = kindSpec{
	Info: Info{
		Name: "sunberry", Title: "Sunberry", Family: FamilyBenign,
		Qualities:   ChangesState | AnswersPlayer,
		Description: "The cash crop. It defends nothing and pays the most, so this is where stardust belongs.",
		Try:         "Water it, pop a rock above it, harvest it.",
	},
	day:   1,
	plant: plantSpec{rules: func(r *Rules) CropRules { return r.Sunberry }},
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindSunberry}, {bed: 7, kind: KindSunberry, ripe: true}},
		meteors: []flight{{kind: KindRock, from: 760, to: 1030}},
	},
}
