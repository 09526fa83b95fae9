package sim

func watchtower(c *cardSpec) {
	c.is("watchtower", "Watchtower", SuitGuards, Common, "Spitters and parasols reach {×reach} as far.")
	c.touches = keptFor(KindSpitter, KindParasol)
	c.scales(statReach, c.number("reach", "% 100 250", 170))
}
