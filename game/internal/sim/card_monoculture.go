package sim

func monoculture(c *cardSpec) {
	c.is("monoculture", "Monoculture", SuitWild, Rare, "A crop pays {gain} more for each seed of its kind that is planted.")
	gain := c.number("gain", "% 0 200", 25)
	c.pays = func(a act, y Yield) Yield {
		seeds := 0
		for bed := range a.Beds {
			seeds += a.Beds[bed].Level * bit(a.Beds[bed].Kind == a.kind)
		}
		return y.times(100 + a.n(gain)*seeds)
	}
}
