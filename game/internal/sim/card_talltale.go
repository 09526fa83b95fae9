package sim

func tallTale(c *cardSpec) {
	c.is("tall-tale", "Tall Tale", SuitChains, Rare,
		"Harvests pay {gain} more for each chain of {least} or more, all season.")
	least := c.number("least", "n 2 20", 3)
	c.grows(c.number("gain", "% 0 100", 2), chained, func(a act) bool { return a.count() >= a.n(least) })
}
