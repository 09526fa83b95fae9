package sim

import "fmt"

type quickcressRules struct {
	CropRules
	Fruit int `rule:"n 0 10 Extra fruit to spend"`
}

var quickcress = kindSpec{
	Info: Info{
		Name: "quickcress", Title: "Quickcress", Family: FamilyBenign, Role: RoleCrop,
		Qualities:   ChangesState | AnswersPlayer,
		Description: "Ripens in a moment and pays little, but gives extra fruit to spend at night.",
		Pitch:       "Ripens fast and pays little, but gives extra fruit to spend.",
		Trick:       "It sprouts already watered.",
		Try:         "Water it, and harvest it on your way back.",
	},
	guest: true,
	plant: plantSpec{
		rules:     func(r *Rules) *CropRules { return &r.Quickcress.CropRules },
		harvested: func(w *World, _ *Plant) { w.earnFruit(w.Rules.Quickcress.Fruit) },
		sprouted: func(w *World, p *Plant) {
			if p.Level == MaxLevel {
				w.water(p)
			}
		},
		does: func(w *World, _ int) string {
			rules := &w.Rules.Quickcress
			return fmt.Sprintf("Ripens in %.2g s, and gives %d more fruit to spend.", rules.Grow.Seconds(), rules.Fruit)
		},
	},
	exhibit: scene{plants: []planting{{bed: 6, kind: KindQuickcress}, {bed: 7, kind: KindQuickcress, ripe: true}}},
}
