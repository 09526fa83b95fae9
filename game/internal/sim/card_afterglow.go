package sim

func afterglow(c *cardSpec) {
	c.is("afterglow", "Afterglow", SuitStardust, Common,
		"A planted bed's next crop starts with {share} of the last one's stardust.")
	share := c.number("share", "% 0 100", 40)
	c.answers[harvested] = func(a act) bool {
		left := ((a.plant.Dust-1)*a.n(share) + 60) / 100 * bit(a.plant.Level > 0)
		a.Beds[a.bed].Dust += left
		return left > 0
	}
}
