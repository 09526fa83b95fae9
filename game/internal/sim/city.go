package sim

// impact hurts the district beneath a meteor, by a percentage of a rock's damage, and sows a weed.
func (w *World) impact(m *Meteor, percent int) {
	bed := BedAt(m.Pos.X)
	if w.Grace > 0 && !m.Kind.Boss() {
		w.emit(m.event(EventSpared))
		return
	}
	w.Grace = w.Rules.City.Grace
	percent = percent * w.difficulty().Damage / 100
	shelter := w.use(statShelter, m.subject(), 0)
	percent = w.use(statDamage, m.subject(), percent) * (100 - shelter) / 100
	e := m.event(EventImpact)
	e.Amount = (w.Rules.City.Damage*percent + 50) / 100
	w.emit(e)
	w.Tally.Impacts++
	w.Today.Struck += e.Amount
	w.hurt(bed, e.Amount)
	w.trigger(onImpact, m.subject())
	if w.HasGarden() && !w.preset.staged && w.brings(w.Rules.Cast.Weed) && shelter == 0 && !w.trigger(onCrater, m.subject()) {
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
	if c.Health == 0 && !w.Unbroken {
		w.trigger(onCityFalls, atBed(district))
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
	if p := w.sprout(w.Rules.Cast.Weed, w.freeBedFor(w.Rules.Cast.Weed, bed)); p != nil {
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
	c, worst := &w.City, NoBed
	for health > 0 && c.Health < c.MaxHealth {
		worst = c.worstDistrict()
		share := min(health, c.Districts[worst].Damage)
		c.Districts[worst].Damage -= share
		c.Health += share
		health -= share
		w.emit(Event{Type: EventRepair, Pos: Vec{BedX(worst), impactY}, Amount: share})
	}
	if worst != NoBed {
		w.trigger(onMend, atBed(worst))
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
