package sim

type splitterRules struct {
	MeteorRules
	ForkHeight  Fix `rule:"px 80 500"`
	ShardRadius Fix `rule:"px 8 120"`
	ShardSpeed  int `rule:"% 50 200 Speed of a shard"`
	ShardDamage int `rule:"% 0 1000 Damage of a shard"`
}

var splitter = kindSpec{
	Info: Info{
		Name: "splitter", Title: "Splitter", Family: FamilyMeteor,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "Cracks halfway down and forks into two fast shards, unless it is popped first.",
		Try:         "Pop one early, then let one fork.",
	},
	day: 2, guest: true,
	meteor:  meteorSpec{rules: func(r *Rules) *MeteorRules { return &r.Splitter.MeteorRules }, steer: fork},
	exhibit: scene{meteors: []flight{{kind: KindSplitter, from: 800, to: 950}}},
}

func fork(w *World, m *Meteor) {
	rules := &w.Rules.Splitter
	if m.Shard || m.Pos.Y < rules.ForkHeight {
		return
	}
	w.emit(m.event(EventSplit))
	m.gone = true
	fall := m.cruise.Y.Percent(rules.ShardSpeed)
	for _, side := range [...]Fix{-1, 1} {
		if shard := w.launch(m.Kind); shard != nil {
			shard.Shard, shard.Radius = true, rules.ShardRadius
			shard.cruise = Vec{m.cruise.X/4 + side*fall.Percent(70), fall}
			shard.place(m.Pos)
		}
	}
}
