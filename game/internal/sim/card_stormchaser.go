package sim

func stormChaser(c *cardSpec) {
	c.is("storm-chaser", "Storm Chaser", SuitChains, Rare, "Harvests pay {×pays}, but {×rate} as many meteors fall.")
	pays := c.number("pays", "% 100 1000", 190)
	c.multiplies(func(a act) int { return a.n(pays) })
	c.scales(statRate, c.number("rate", "% 100 200", 108))
}
