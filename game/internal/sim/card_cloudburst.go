package sim

func cloudburst(c *cardSpec) {
	c.is("cloudburst", "Cloudburst", SuitWater, Uncommon, "A chain rains on the bed beneath it, and on {beds} to each side.")
	c.touches = keptAs(RoleCrop, RoleGuard, RoleHelper)
	beds := c.number("beds", "n 0 9", 2)
	c.answers[chained] = func(a act) bool { return a.waterNear(a.bed, a.n(beds)) }
}
