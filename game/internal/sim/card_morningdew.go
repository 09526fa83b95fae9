package sim

func morningDew(c *cardSpec) {
	c.is("morning-dew", "Morning Dew", SuitWater, Common, "For a day's first {share}, planted beds water themselves and pay {×pays}.")
	share, pays := c.number("share", "% 0 100", 40), c.number("pays", "% 100 1000", 170)
	dewy := func(a act) bool { return a.plant.Level > 0 && a.Clock <= a.Length.percent(a.n(share)) }
	c.pays = func(a act, y Yield) Yield { return y.timesIf(dewy(a), a.n(pays)) }
	c.answers[thirsting] = func(a act) bool {
		if dewy(a) {
			a.water(a.plant)
		}
		return dewy(a)
	}
}
