package sim

var city = kindSpec{
	Info: Info{
		Name: "city", Title: "City", Family: FamilyFixture,
		Qualities:   ChangesState | AnswersPlayer,
		Description: "Ten districts, one behind each bed. They go dark when struck or hungry, and harvests rebuild them once the ration is met. Health left at nightfall is worth points.",
		Try:         "Let a rock land, then harvest a sunberry.",
	},
	day: 1,
	exhibit: scene{
		plants:  []planting{{bed: 5, kind: KindSunberry, ripe: true}, {bed: 8, kind: KindSunberry, ripe: true}},
		meteors: []flight{{kind: KindRock, from: 700, to: 830}, {kind: KindRock, from: 1150, to: 960, behind: 200}},
	},
}

// impact hurts the district beneath a meteor, by a percentage of a rock's damage, and sows a weed.
func (w *World) impact(m *Meteor, percent int) {
	bed := BedAt(m.Pos.X)
	percent = percent * w.difficulty().Damage / 100
	shelter := w.use(statShelter, m.occasion(), w.rootShelter(bed))
	percent = w.use(statDamage, m.occasion(), percent) * (100 - shelter) / 100
	e := m.event(EventImpact)
	e.Amount = (w.Rules.City.Damage*percent + 50) / 100
	w.emit(e)
	w.Tally.Impacts++
	w.Today.Struck += e.Amount
	w.hurt(bed, e.Amount)
	if w.HasGarden() && !w.preset.staged && shelter == 0 && !w.tell(cratered, m.occasion()) {
		w.sowCrater(bed)
	}
}

func (w *World) hurt(district, damage int) {
	c, least := &w.City, 0
	if w.Options.Unfallable || w.preset.staged {
		least = 1
	}
	damage = min(damage, c.Health-least)
	c.Health -= damage
	c.Districts[district].Damage += damage
	if c.Health == 0 {
		w.tell(falling, occasion{bed: district})
	}
}

func (w *World) sowCrater(bed int) {
	sown := 0
	for i := range w.Plants {
		sown += bit(w.Plants[i].Sown && w.Plants[i].Alive())
	}
	if sown >= w.Rules.City.SownWeeds {
		return
	}
	if p := w.sprout(KindWeed, w.freeBedNear(bed)); p != nil {
		p.Sown = true
	}
}

// repair gives the city health, unless it has already fallen in this tick.
func (w *World) repair(health int) {
	if w.City.Health > 0 {
		w.mend(health)
	}
}

// mend rebuilds the worst districts first.
func (w *World) mend(health int) {
	c := &w.City
	for health > 0 && c.Health < c.MaxHealth {
		worst := c.worstDistrict()
		share := min(health, c.Districts[worst].Damage)
		c.Districts[worst].Damage -= share
		c.Health += share
		health -= share
		w.emit(Event{Type: EventRepair, Kind: KindCity, Pos: Vec{BedX(worst), impactY}, Amount: share})
	}
}

func (c *City) worstDistrict() (worst int) {
	for i, d := range c.Districts {
		if d.Damage > c.Districts[worst].Damage {
			worst = i
		}
	}
	return worst
}
