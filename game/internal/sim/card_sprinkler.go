package sim

func sprinkler(c *cardSpec) {
	c.first("sprinkler", "Sprinkler", SuitWater, Common, "Watering a plant waters its neighbours too, but takes longer.")
	c.laterText = "Watering takes longer, but waters and dusts the thirsty plants beside it."
	c.touches = keptAs(RoleCrop, RoleGuard, RoleHelper)
	time, pinches := c.number("sprinkler_time", "% 100 400", 115), c.since(2, c.number("sprinkler_dust", "n 0 9", 0))
	c.answers[poured] = func(a act) bool {
		a.Gardener.Span = a.Gardener.Span.percent(a.n(time))
		plants := a.near(a.bed, 1)
		for i := range plants {
			for p, left := &plants[i], a.n(pinches); left > 0 && p.State == Thirsty && a.WantsDust(p); left-- {
				a.enrich(p)
			}
		}
		return a.waterNear(a.bed, 1)
	}
}
