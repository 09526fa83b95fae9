package sim

func starwater(c *cardSpec) {
	c.is("starwater", "Starwater", SuitWater, Uncommon, "Each crop that you water gains a pinch of stardust.")
	c.answers[poured] = func(a act) bool {
		wanted := a.crop(a.plant) && a.WantsDust(a.plant)
		if wanted {
			a.enrich(a.plant)
		}
		return wanted
	}
}
