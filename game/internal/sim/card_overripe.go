package sim

func overripe(c *cardSpec) {
	c.first("overripe", "Overripe", SuitWild, Uncommon,
		"Fruit left for {overripe_from} of its ripe time is worth double, but it draws UFOs.")
	c.needs = KindUFO
	from, lure := c.number("overripe_from", "% 0 100", 60), c.number("overripe_lure", "% 0 100", 25)
	c.answers[standing] = func(a act) bool {
		p := a.plant
		if p.Overripe || p.Spent < p.Span.percent(a.n(from)) || !a.benign(p) || a.Posted(p) {
			return false
		}
		if p.Overripe = true; a.life.Chance(a.n(lure)) {
			a.invite(KindUFO)
		}
		return true
	}
	c.pays = func(a act, y Yield) Yield { return y.timesIf(a.plant.Overripe, 200) }
}
