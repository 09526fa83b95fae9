package sim

func rushHour(c *cardSpec) {
	c.is("rush-hour", "Rush Hour", SuitMarket, Uncommon,
		"Harvests pay {gain} more for each in a row, at most {within} apart.")
	within, gain := c.number("within", "s 0.5 30", 5), c.number("gain", "% 0 200", 30)
	const longest = 8 // run that counts
	run := func(a act) int { return a.held.Count * bit(a.Clock-a.held.When <= a.ticks(within)) }
	c.multiplies(func(a act) int { return 100 + a.n(gain)*run(a) })
	c.answers[harvested] = func(a act) bool {
		a.held.Count, a.held.When = min(run(a)+1, longest), a.Clock
		return false
	}
	c.forgets(dawned)
}
