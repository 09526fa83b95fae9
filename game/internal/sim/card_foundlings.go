package sim

func foundlings(c *cardSpec) {
	c.is("foundlings", "Foundlings", SuitWild, Uncommon, "Fruit from a wild bed pays {×pays}.")
	c.touches = keptAs(NoRole)
	pays := c.number("pays", "% 100 2000", 500)
	c.pays = func(a act, y Yield) Yield { return y.timesIf(a.plant.Level == 0, a.n(pays)) }
}
