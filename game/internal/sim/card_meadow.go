package sim

func meadow(c *cardSpec) {
	c.is("meadow", "Meadow", SuitWild, Uncommon, "Harvests pay {gain} more for each bed that is left wild.")
	c.touches = keptAs(NoRole)
	gain := c.number("gain", "% 0 200", 17)
	c.multiplies(func(a act) int { return 100 + a.n(gain)*a.bedsOf(NoRole) })
}
