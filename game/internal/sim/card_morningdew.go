package sim

func morningDew(c *cardSpec) {
	c.is("morning-dew", "Morning Dew", SuitWater, Common, "For the first {share} of a day, kept plants water themselves.")
	c.touches = keptAs(RoleCrop, RoleGuard, RoleHelper)
	share := c.number("share", "% 0 100", 40)
	c.answers[thirsting] = func(a act) bool {
		dewy := a.plant.Level > 0 && a.Clock <= a.Length.percent(a.n(share))
		if dewy {
			a.water(a.plant)
		}
		return dewy
	}
}
