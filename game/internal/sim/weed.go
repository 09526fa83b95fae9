package sim

type weedRules struct {
	ParasiteRules
	Beds    int `rule:"n 0 9 Beds choked to each side"`
	Growth  int `rule:"% 0 100 Growth of its neighbours"`
	Wilting int `rule:"% 100 1000 Wilting of its neighbours"`
}

var weed = kindSpec{
	Info: Info{
		Name: "weed", Title: "Weed", Family: FamilyParasite,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "Plants beside it grow at half speed and wilt twice as fast. It pays only when fully grown, and never if an impact sowed it.",
		Try:         "Click it to pull it up.",
	},
	day:   1,
	plant: plantSpec{parasite: func(r *Rules) *ParasiteRules { return &r.Weed.ParasiteRules }, alive: choke},
	exhibit: scene{plants: []planting{
		{bed: 5, kind: KindSunberry, watered: true}, {bed: 6, kind: KindWeed}, {bed: 8, kind: KindSunberry, watered: true},
	}},
}

func choke(w *World, weed *Plant) {
	plants := w.near(weed.Bed, w.Rules.Weed.Beds)
	for i := range plants {
		if p := &plants[i]; w.benign(p) {
			p.Choked = true
		}
	}
}
