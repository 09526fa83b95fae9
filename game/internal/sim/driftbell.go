package sim

type driftbellRules struct {
	CropRules
	Column Fix `rule:"px 0 190 Reach to each side"`
	Pace   int `rule:"% 10 100 Slows meteors to"`
}

var driftbell = kindSpec{
	Info: Info{
		Name: "driftbell", Title: "Driftbell", Family: FamilyBenign,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "While ripe, its chime slows every meteor in its column of sky: time to aim, and a place for chains to gather.",
		Try:         "Watch rocks cross its column, then harvest it.",
	},
	day: 5, guest: true,
	plant: plantSpec{rules: func(r *Rules) CropRules { return r.Driftbell.CropRules }, rare: true},
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindDriftbell, ripe: true}},
		meteors: []flight{{kind: KindRock, from: 600, to: 1100}, {kind: KindRock, from: 1200, to: 1130}},
	},
}

// underDriftbell reports whether x lies in the column of a ripe driftbell.
func (w *World) underDriftbell(x Fix) bool {
	plants := w.near(BedAt(x), 1)
	for i := range plants {
		if p := &plants[i]; p.Kind == KindDriftbell && p.State == Ripe && (x-BedX(p.Bed)).Abs() <= w.Rules.Driftbell.Column {
			return true
		}
	}
	return false
}
