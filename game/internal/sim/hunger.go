package sim

import "slices"

// emptyingOrder is that in which the districts are left: from the edges of the city inwards.
var emptyingOrder = [Beds]int{0, 9, 1, 8, 2, 7, 3, 6, 4, 5}

// Emptied returns how many districts hunger has emptied.
func (c *City) Emptied() (n int) {
	for _, d := range c.Districts {
		n += bit(d.Empty)
	}
	return n
}

// AtRisk returns how many districts would empty if night fell now: some for what is missing, and as many
// again as are empty already. It is 0 before edition 3.
func (w *World) AtRisk() int {
	d, rules := &w.Today, &w.Rules.Ration
	if d.Harvest >= d.Ration || rules.MostEmptied == 0 {
		return 0
	}
	// The most rises by the day, so that a first mistake is survived and the last day's ration cannot be ignored.
	more := max(0, rules.MostEmptied+rules.EmptiedRise*(w.Day-1)-rules.LeastEmptied)
	districts := rules.LeastEmptied + min(more, (d.Ration-d.Harvest)*(more+1)/d.Ration) + w.City.Emptied()
	return min(districts, Beds-w.City.Emptied()-bit(w.Options.Unfallable))
}

// Endangered reports whether a district is among those at risk.
func (w *World) Endangered(district int) bool {
	return slices.Contains(emptyingOrder[w.City.Emptied():][:w.AtRisk()], district)
}

// capacity returns the most health that the city can have with so many districts empty.
func (w *World) capacity(emptied int) int { return w.Options.CityHealth * (Beds - emptied) / Beds }

// healthAtRisk is what the city loses with those districts: both now, and from the most that it can have.
func (w *World) healthAtRisk() int { return w.City.MaxHealth - w.capacity(w.City.Emptied()+w.AtRisk()) }

// emptyDistricts settles a ration that was missed.
func (w *World) emptyDistricts() {
	c, districts := &w.City, w.AtRisk()
	if districts == 0 {
		return
	}
	w.Today.Hunger, w.Today.Emptied = w.healthAtRisk(), districts
	w.emit(Event{Type: EventHunger, Pos: skyCentre, Amount: w.Today.Hunger})
	for _, district := range emptyingOrder[c.Emptied():][:districts] {
		c.Districts[district].Empty = true
		w.emit(Event{Type: EventEmptied, Pos: Vec{BedX(district), impactY}})
	}
	c.MaxHealth = max(1, c.MaxHealth-w.Today.Hunger)
	c.Health = max(bit(w.Options.Unfallable), c.Health-w.Today.Hunger)
	for excess := c.Health + c.damage() - c.MaxHealth; excess > 0; excess-- { // what has gone cannot also be damaged
		c.Districts[c.worstDistrict()].Damage--
	}
}

func (c *City) damage() (total int) {
	for _, d := range c.Districts {
		total += d.Damage
	}
	return total
}

// resettle brings people back to the districts that emptied last.
func (w *World) resettle(districts int) (settled bool) {
	c := &w.City
	for ; districts > 0 && c.Emptied() > 0 && c.Health > 0; districts-- {
		district := emptyingOrder[c.Emptied()-1]
		c.Districts[district].Empty, settled = false, true
		gain := w.capacity(c.Emptied()) - c.MaxHealth
		c.Health, c.MaxHealth = c.Health+gain, c.MaxHealth+gain
		w.emit(Event{Type: EventRepair, Pos: Vec{BedX(district), impactY}, Amount: gain})
	}
	return settled
}
