package sim

type lodestoneRules struct {
	MeteorRules
	Reach Fix `rule:"px 0 640 Reach of its pull"`
	Pull  Fix `rule:"px/s 10 500"`
	Hold  Fix `rule:"px 10 200"`
}

var lodestone = kindSpec{
	Info: Info{
		Name: "lodestone", Title: "Lodestone", Family: FamilyMeteor,
		Qualities:   ActsOnOthers | AnswersPlayer,
		Description: "Slow and heavy. It pulls other meteors into a cluster: a long chain for the patient, a disaster for the late.",
		Try:         "Let it gather the rocks, then click it.",
	},
	day: 7, guest: true,
	meteor: meteorSpec{rules: func(r *Rules) *MeteorRules { return &r.Lodestone.MeteorRules }, steer: pull},
	exhibit: scene{meteors: []flight{
		{kind: KindLodestone, from: 875, to: 875},
		{kind: KindRock, from: 660, to: 600, behind: 40}, {kind: KindRock, from: 1090, to: 1150, behind: 40},
		{kind: KindRock, from: 760, to: 600, behind: 170}, {kind: KindRock, from: 1000, to: 1150, behind: 190},
	}},
}

// pull makes the meteors in reach travel with the lodestone, and draws them in until they ring it.
func pull(w *World, stone *Meteor) {
	rules := &w.Rules.Lodestone
	for i := range w.Meteors {
		m := &w.Meteors[i]
		way := m.Pos.To(stone.Pos)
		if m.Kind == stone.Kind || m.State != Falling || m.Puller != 0 || !w.exposed(m) || !way.Within(rules.Reach) {
			continue
		}
		m.Puller, m.Vel = stone.ID, stone.cruise
		if !way.Within(rules.Hold) {
			m.Vel = m.Vel.Add(way.limited(rules.Pull))
		}
	}
}
