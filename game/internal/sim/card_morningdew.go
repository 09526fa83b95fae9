package sim

func morningDew(c *cardSpec) {
	c.is("morning-dew", "Morning Dew", SuitWater, Common, "For the first {share} of a day, kept plants water themselves and grow twice as fast.")
	share := c.number("share", "% 0 100", 40)
	dewy := func(a act) bool { return a.plant.Level > 0 && a.Clock <= a.Length.percent(a.n(share)) }
	c.bends[statGrowth] = func(a act, ticks int) int { return ticks >> bit(dewy(a)) }
	c.answers[thirsting] = func(a act) bool {
		if dewy(a) {
			a.water(a.plant)
		}
		return false // the faster growth has told of it
	}
}
