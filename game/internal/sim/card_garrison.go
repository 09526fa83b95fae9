package sim

func garrison(c *cardSpec) {
	c.is("garrison", "Garrison", SuitGuards, Rare, "Harvests pay {gain} more for each bed planted with a guard.")
	c.touches = keptAs(RoleGuard)
	gain := c.number("gain", "% 0 200", 15)
	c.multiplies(func(a act) int { return 100 + a.n(gain)*a.bedsOf(RoleGuard) })
}
