package sim

func hotStreak(c *cardSpec) {
	c.is("hot-streak", "Hot Streak", SuitChains, Uncommon,
		"Harvests pay {gain} more for each chain today. A miss starts the count again.")
	c.grows(c.number("gain", "% 0 100", 7), chained, func(act) bool { return true })
	c.forgets(missed)
	c.forgets(dawned)
}
