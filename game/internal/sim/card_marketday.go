package sim

func marketDay(c *cardSpec) {
	c.is("market-day", "Market Day", SuitMarket, Common, "Every harvest gives {fruit} more fruit to spend.")
	c.touches = keptAs(RoleCrop)
	c.seasonal, c.compounds = true, true
	c.adds(statFruit, c.number("fruit", "n 0 100", 1))
}
