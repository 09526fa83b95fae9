package sim

func watchtower(c *cardSpec) {
	c.is("watchtower", "Watchtower", SuitGuards, Common, "Spitters and parasols reach {×reach} as far. Each stop mends {health} health.")
	c.scales(statReach, c.number("reach", "% 100 250", 140))
	health := c.number("health", "n 0 100", 1)
	c.answers[guarded] = func(a act) bool {
		hurt := a.City.Health < a.City.MaxHealth
		a.repair(a.n(health))
		return hurt
	}
}
