package sim

type iceCometRules struct {
	MeteorRules
	RainBeds int `rule:"n 0 9 Beds watered to each side"`
}

var iceComet = kindSpec{
	Info: Info{
		Name: "ice-comet", Title: "Ice comet", Family: FamilyMeteor,
		Qualities:   ActsOnOthers | AnswersPlayer,
		Description: "Melts when popped, and the rain waters the three beds below.",
		Try:         "Pop it above the thirsty plants.",
	},
	day: 3, guest: true,
	meteor: meteorSpec{rules: func(r *Rules) *MeteorRules { return &r.IceComet.MeteorRules }, popped: melt},
	exhibit: scene{
		plants:  []planting{{bed: 5, kind: KindSunberry}, {bed: 6, kind: KindSunberry}, {bed: 7, kind: KindSunberry}},
		meteors: []flight{{kind: KindIceComet, from: 740, to: 920}},
	},
}

func melt(w *World, m *Meteor) {
	below, beds := BedAt(m.Pos.X), w.Rules.IceComet.RainBeds
	for bed := max(0, below-beds); bed <= min(below+beds, Beds-1); bed++ {
		w.emit(Event{Type: EventRain, Kind: m.Kind, ID: m.ID, Pos: Vec{BedX(bed), m.Pos.Y}, To: Vec{BedX(bed), rootY}})
		w.water(&w.Plants[bed])
	}
}
