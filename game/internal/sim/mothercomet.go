package sim

type motherCometRules struct {
	MeteorRules
	Health    int   `rule:"n 3 100 Hits to break her"`
	HitPoints int   `rule:"n 0 10000 Points for each hit"`
	Shield    Ticks `rule:"s 0.1 10 Shield after each hit"`
	Orbit     Ticks `rule:"s 4 120"`
	ShedEvery Ticks `rule:"s 1 60 Sheds meteors every"`
	ShedSpeed int   `rule:"% 10 200"`
	Shed      int   `rule:"n 1 6"`
}

var motherComet = kindSpec{
	Info: Info{
		Name: "mother-comet", Title: "Mother comet", Family: FamilyMeteor, Boss: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "The end of the season. She circles the sky shedding meteors, and grows wilder as she is hurt. Break her before nightfall, or she strikes the city.",
		Try:         "Keep clicking whenever her shield is down.",
	},
	day: SeasonDays,
	meteor: meteorSpec{
		rules:  func(r *Rules) *MeteorRules { return &r.MotherComet.MeteorRules },
		enter:  arrive,
		steer:  orbit,
		struck: wound,
	},
	exhibit: scene{meteors: []flight{{kind: KindMotherComet, from: 875, to: 875}}},
}

const fullTurn = 1 << 16

func arrive(w *World, m *Meteor) {
	rules := &w.Rules.MotherComet
	health := rules.Health
	if w.Length > 0 { // her shield sets a least time for the fight, which must fit in a short day too
		health = max(BossStages, health*int(w.Length)/int(60*Second))
	}
	m.State, m.Health, m.MaxHealth, m.timer = Orbiting, health, health, rules.ShedEvery/2
	m.cruise = Vec{}
	m.place(Vec{fieldWidth / 2, m.Pos.Y})
}

// orbit flies a figure of eight, faster and lower with each stage, and sheds meteors along it.
func orbit(w *World, m *Meteor) {
	rules := &w.Rules.MotherComet
	m.Shield = max(0, m.Shield-1)
	m.orbit = (m.orbit + fullTurn*(2+m.Stage)*rules.Speed/(2*100*int(rules.Orbit))) % fullTurn
	left := Px(w.firstBed() * BedWidth)
	swing := (fieldWidth-left)/2 - Px(140)
	goal := Vec{(left+fieldWidth)/2 + sine(swing, m.orbit), Px(190+15*m.Stage) + sine(Px(40+15*m.Stage), 2*m.orbit)}
	m.Vel = goal.Sub(m.Pos).Scale(1, 30)
	if m.timer--; m.timer <= 0 {
		shed(w, m)
	}
}

// sine returns size times a close parabolic likeness of the sine of an angle.
func sine(size Fix, angle int) Fix {
	const half = fullTurn / 2
	if angle %= fullTurn; angle >= half {
		return -sine(size, angle-half)
	}
	return size.Scale(angle*(half-angle), half*half/4)
}

// shed lets a fan of meteors go: rocks at first, then splitters, and at the last a seeker too.
func shed(w *World, mother *Meteor) {
	rules := &w.Rules.MotherComet
	mother.timer = rules.ShedEvery
	e := mother.event(EventShed)
	e.Count = rules.Shed + mother.Stage
	w.emit(e)
	for i := range e.Count {
		kind := KindRock
		if i == 1 {
			kind = [BossStages]Kind{KindRock, KindSplitter, KindSeeker}[mother.Stage]
		}
		if m := w.launch(kind); m != nil {
			// They leave from an arc beneath her, clear of her and of each other.
			rank, arm := 2*i+1-e.Count, mother.Radius+m.Radius+Px(12)
			angle := fullTurn + rank*fullTurn/20
			m.cruise.Y = m.cruise.Y.Percent(rules.ShedSpeed)
			m.cruise.X = m.cruise.Y.Percent(rank * 8)
			m.place(mother.Pos.Add(Vec{sine(arm, angle), sine(arm, angle+fullTurn/4)}))
		}
	}
}

func wound(w *World, m *Meteor, seen Vec) {
	rules := &w.Rules.MotherComet
	if m.Shield > 0 {
		return
	}
	if m.Health--; m.Health == 0 {
		w.pop(m, 1)
		w.dustBeds(0, Beds-1)
		w.chain = 1
		w.blast(seen, 4*w.BlastRadius())
		return
	}
	m.Shield = rules.Shield
	e := m.event(EventHurt)
	e.Amount, e.Count = rules.HitPoints, m.Health
	w.scoreMeteor(e)
	if w.Armed() {
		w.dropDust(seen)
	}
	if stage := (m.MaxHealth - m.Health) * BossStages / m.MaxHealth; stage > m.Stage {
		m.Stage = stage
		e = m.event(EventEnrage)
		e.Count = stage
		w.emit(e)
		shed(w, m)
	}
}
