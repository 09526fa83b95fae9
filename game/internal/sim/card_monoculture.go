package sim

func monoculture(c *cardSpec) {
	c.is("monoculture", "Monoculture", SuitWild, Rare,
		"A crop pays {gain} more for each other bed that is kept for its kind.")
	gain := c.number("gain", "% 0 200", 45)
	c.pays = func(a act, y Yield) Yield {
		others := 0
		for bed := range a.Beds {
			others += bit(bed != a.bed && a.Beds[bed].Kind == a.kind)
		}
		return y.times(100 + a.n(gain)*others)
	}
}
