package sim

func stargazer(c *cardSpec) {
	c.is("stargazer", "Stargazer", SuitStardust, Rare,
		"Harvests pay {gain} more for each fruit that you pick at ×{least} or more, all season.")
	least := c.number("least", "n 1 20", 9)
	c.grows(c.number("gain", "% 0 100", 5), harvested, func(a act) bool { return a.plant.Dust >= a.n(least) })
}
