package sim

// BossStages is the number of a boss's phases.
const BossStages = 3

func (w *World) bossRules(m *Meteor) *bossRules { return &w.Rules.kindRules[m.Kind.index].boss }

// Boss returns the boss that is in the sky, or nil.
func (w *World) Boss() *Meteor {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.Kind.Boss() && !m.gone {
			return m
		}
	}
	return nil
}

// Open reports whether a click would hurt a boss now.
func (m *Meteor) Open() bool { return m.Shield == 0 && !m.Shut }

// landBoss brings a boss down on the city, if night finds it unbroken. From edition 3, a finale ends the season.
func (w *World) landBoss() {
	for m := w.Boss(); m != nil; m = w.Boss() {
		w.Unbroken = w.Unbroken || w.edition.grafts && w.Options.Mode == ModeSeason && m.Kind == w.Forecast.Boss && m.Kind.traits.Tier == TierFinale
		w.land(m)
	}
	if w.Unbroken {
		w.hurt(Beds/2, w.City.Health)
	}
	w.sweep()
}

const fullTurn = 1 << 16

func (w *World) arrive(m *Meteor) {
	rules := w.bossRules(m)
	health := w.use(statBossHealth, m.subject(), rules.Health)
	if percent := w.difficulty().Boss; percent > 0 {
		health = max(BossStages, health*percent/100)
	}
	if w.Length > 0 { // its shield sets a least time for the fight, which must fit in a short day too
		health = max(BossStages, health*int(w.Length)/int(60*Second))
	}
	m.State, m.Health, m.MaxHealth, m.timer = Orbiting, health, health, rules.ShedEvery/2
	m.cruise = Vec{}
	m.place(Vec{fieldWidth / 2, m.Pos.Y})
}

// orbit flies a figure of eight, faster and lower with each stage, and sheds meteors along it.
func (w *World) orbit(m *Meteor) {
	rules := w.bossRules(m)
	m.Shield = max(0, m.Shield-1)
	m.orbit = (m.orbit + fullTurn*(2+m.Stage)*w.Rules.Meteor(m.Kind).Speed/(2*100*int(rules.Orbit))) % fullTurn
	left := Px(w.firstBed() * BedWidth)
	swing := (fieldWidth-left)/2 - Px(140)
	goal := Vec{(left+fieldWidth)/2 + sine(swing, m.orbit), Px(190+15*m.Stage) + sine(Px(40+15*m.Stage), 2*m.orbit)}
	if fly := m.Kind.behaviour.fly; fly != nil {
		goal = fly(w, m, goal)
	}
	m.Vel = goal.Sub(m.Pos).Scale(1, 30)
	if m.timer = max(0, m.timer-1); m.timer == 0 && m.Pos.Y < lowestShed {
		w.shed(m)
	}
}

// lowestShed is lower than any orbit. A boss that has dived below it sheds nothing, which nobody could stop.
const lowestShed = 300 * Pixel

// sine returns size times a close parabolic likeness of the sine of an angle.
func sine(size Fix, angle int) Fix {
	const half = fullTurn / 2
	if angle %= fullTurn; angle >= half {
		return -sine(size, angle-half)
	}
	return size.Scale(angle*(half-angle), half*half/4)
}

// shed lets a fan of meteors go, with one among them of the kind for its phase.
func (w *World) shed(boss *Meteor) {
	rules := w.bossRules(boss)
	boss.timer = rules.ShedEvery
	e := boss.event(EventShed)
	e.Count = rules.Shed + boss.Stage
	w.emit(e)
	for i := range e.Count {
		kind := w.Rules.Cast.Meteor
		if i == 1 && w.brings(boss.Kind.sheds[boss.Stage]) {
			kind = boss.Kind.sheds[boss.Stage]
		}
		if m := w.launch(kind); m != nil {
			// They leave from an arc beneath it, clear of it and of each other.
			rank, arm := 2*i+1-e.Count, boss.Radius+m.Radius+Px(12)
			angle := fullTurn + rank*fullTurn/20
			m.cruise.Y = m.cruise.Y.Percent(rules.ShedSpeed)
			m.cruise.X = m.cruise.Y.Percent(rank * 8)
			m.place(boss.Pos.Add(Vec{sine(arm, angle), sine(arm, angle+fullTurn/4)}))
		}
	}
}

func (w *World) strikeBoss(m *Meteor, seen Vec) {
	if !m.Open() {
		w.emit(m.event(EventGlance))
		return
	}
	if m.Health > 1 {
		m.Shield = w.bossRules(m).Shield
	}
	w.woundWith(m, seen, 1, w.Armed())
}

// wound takes health from a boss by other means than a click, whatever its shield.
func (w *World) wound(m *Meteor, at Vec, hits int) { w.woundWith(m, at, hits, false) }

func (w *World) woundWith(m *Meteor, at Vec, hits int, dust bool) {
	if m.Health = max(0, m.Health-hits); m.Health == 0 {
		w.Today.Broken = true
		w.pop(m, 1)
		w.dustBeds(0, Beds-1)
		w.chain = 1
		w.blast(at, 4*w.BlastRadius())
		return
	}
	e := m.event(EventHurt)
	e.Amount, e.Count = hits*w.bossRules(m).HitPoints, m.Health
	if w.scoreMeteor(e); dust {
		w.dropDust(at)
	}
	if stage := (m.MaxHealth - m.Health) * BossStages / m.MaxHealth; stage > m.Stage {
		m.Stage = stage
		e = m.event(EventEnrage)
		e.Count = stage
		if w.emit(e); m.Pos.Y < lowestShed {
			w.shed(m)
		}
	}
}
