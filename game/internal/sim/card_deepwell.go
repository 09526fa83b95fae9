package sim

func deepWell(c *cardSpec) {
	c.is("deep-well", "Deep Well", SuitWater, Rare,
		"Harvests pay {gain} more for each plant that you water, all season.")
	c.grows(c.number("gain", "% 0 100", 2), poured, func(act) bool { return true })
}
