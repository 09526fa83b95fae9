package sim

type seedPodRules struct {
	MeteorRules
	Dust int `rule:"n 1 6 Its seed's multiplier"`
}

var seedPod = kindSpec{
	Info: Info{
		Name: "seed-pod", Title: "Seed pod", Family: FamilyMeteor,
		Qualities:   ActsOnOthers | AnswersPlayer,
		Description: "Carries a rare seed. Popped, it plants it in the nearest free bed, watered and dusted.",
		Try:         "Pop it above an empty bed.",
	},
	day: 6, guest: true,
	meteor:  meteorSpec{rules: func(r *Rules) *MeteorRules { return &r.SeedPod.MeteorRules }, popped: plantSeed},
	exhibit: scene{meteors: []flight{{kind: KindSeedPod, from: 620, to: 1130}}},
}

func plantSeed(w *World, m *Meteor) {
	if !w.HasGarden() {
		return
	}
	kind := draw(&w.life, w.kindsWhere(func(s *kindSpec) bool { return s.plant.rare }))
	if p := w.sprout(kind, w.freeBedNear(BedAt(m.Pos.X))); p != nil {
		p.Dust = min(w.Rules.SeedPod.Dust, w.MostDust(p))
		w.emit(Event{Type: EventSeed, Kind: kind, ID: p.ID, Pos: m.Pos, To: p.Pos()})
		w.water(p)
	}
}
