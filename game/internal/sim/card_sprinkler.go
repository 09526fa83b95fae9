package sim

func sprinkler(c *cardSpec) {
	c.first("sprinkler", "Sprinkler", SuitWater, Common, "Watering a plant waters its neighbours too, but takes longer.")
	c.touches = keptAs(RoleCrop, RoleGuard, RoleHelper)
	time := c.number("sprinkler_time", "% 100 400", 115)
	c.answers[poured] = func(a act) bool {
		a.Gardener.Span = a.Gardener.Span.percent(a.n(time))
		return a.waterNear(a.bed, 1)
	}
}
