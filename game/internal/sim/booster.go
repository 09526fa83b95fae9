package sim

var booster = kindSpec{
	Info: Info{
		Name: "booster", Title: "Booster", Family: FamilyBenign,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "Harvest it, and the next plant you water ripens at once.",
		Try:         "Harvest it, then water a sprout.",
	},
	day: 1,
	plant: plantSpec{
		rules:     func(r *Rules) *CropRules { return &r.Booster },
		harvested: func(w *World, _ *Plant) { w.Gardener.Boosted = true },
	},
	exhibit: scene{plants: []planting{{bed: 6, kind: KindBooster, ripe: true}, {bed: 8, kind: KindSunberry}}},
}
