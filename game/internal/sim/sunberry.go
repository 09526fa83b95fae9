package sim

type sunberryRules struct {
	CropRules
	ExtraDust int `rule:"n 0 6 Holds more stardust than other crops, by" since:"2"`
	KeptDust  int `rule:"% 0 100" since:"2"`
}

var sunberry = kindSpec{
	Info: Info{
		Name: "sunberry", Title: "Sunberry", Family: FamilyBenign, Role: RoleCrop,
		Qualities:   ChangesState | AnswersPlayer,
		Description: "The plain cash crop. It holds the most stardust, so this is the bed to pop meteors above.",
		Pitch:       "Holds the most stardust. Pop meteors above it.",
		Trick:       "The next one starts with some of its stardust.",
		Try:         "Water it, pop a rock low above it, harvest it.",
	},
	day: 1,
	plant: plantSpec{
		rules: func(r *Rules) *CropRules { return &r.Sunberry.CropRules },
		does:  func(*World, int) string { return "No crop holds more." },
		harvested: func(w *World, p *Plant) {
			if p.Level == MaxLevel {
				w.Beds[p.Bed].Dust += (p.Dust*w.Rules.Sunberry.KeptDust + 50) / 100
			}
		},
	},
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindSunberry}, {bed: 7, kind: KindSunberry, ripe: true}},
		meteors: []flight{{kind: KindRock, from: 760, to: 1030}},
	},
}
