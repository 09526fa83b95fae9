package sim

func unscathed(c *cardSpec) {
	c.is("unscathed", "Unscathed", SuitGuards, Uncommon, "Until the day's first impact, harvests pay {×pays}.")
	pays := c.number("pays", "% 100 1000", 150)
	c.multiplies(func(a act) int { return percentIf(a.Today.Struck == 0, a.n(pays)) })
}
