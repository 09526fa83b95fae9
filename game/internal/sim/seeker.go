package sim

type seekerRules struct {
	MeteorRules
	Steer Fix   `rule:"px/s 10 500 Steering speed"`
	Dart  Fix   `rule:"px/s 10 1000"`
	Dodge Ticks `rule:"s 0.1 5 Length of a dodge"`
}

var seeker = kindSpec{
	Info: Info{
		Name: "seeker", Title: "Seeker", Family: FamilyMeteor,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "Steers for the richest plant and flattens it. It darts out of blasts, so only a direct hit will do.",
		Try:         "Pop a rock beside it, or harvest its target.",
	},
	day: 5, guest: true,
	meteor: meteorSpec{
		rules:   func(r *Rules) *MeteorRules { return &r.Seeker.MeteorRules },
		steer:   seek,
		blasted: dodge,
		landed:  flatten,
	},
	exhibit: scene{
		plants:  []planting{{bed: 5, kind: KindSunberry, ripe: true, dust: 2}, {bed: 8, kind: KindSunberry, ripe: true, dust: 4}},
		meteors: []flight{{kind: KindSeeker, from: 700, to: 700}, {kind: KindRock, from: 800, to: 1200, behind: 20}},
	},
}

func seek(w *World, m *Meteor) {
	rules := &w.Rules.Seeker
	if m.timer > 0 {
		m.timer--
		m.Vel.Y = -min(m.Vel.Y/2, max(0, m.Pos.Y-Px(SkyTop))) // upwards, but never out of sight
		return
	}
	m.State, m.Bed = Falling, w.richest(m.Bed, func(*Plant) bool { return true })
	goal := clamp(m.cruise.X, -rules.Steer, rules.Steer)
	if m.Bed != NoBed {
		m.State = Hunting
		goal = clamp(m.Pos.To(w.Plants[m.Bed].Pos()).X/Fix(Second/2), -rules.Steer, rules.Steer)
	}
	m.cruise.X += (goal - m.cruise.X) / 10
	m.Vel.X = m.cruise.X
}

func dodge(w *World, m *Meteor, blast Vec) {
	if m.State == Fleeing || m.State == Bounced {
		return
	}
	m.State, m.timer, m.cruise.X = Fleeing, w.Rules.Seeker.Dodge, w.Rules.Seeker.Dart
	if blast.To(m.Pos).X < 0 {
		m.cruise.X = -m.cruise.X
	}
	w.emit(m.event(EventDodge))
}

func flatten(w *World, m *Meteor) {
	if p := &w.Plants[BedAt(m.Pos.X)]; w.benign(p) {
		w.wilt(p)
	}
}
