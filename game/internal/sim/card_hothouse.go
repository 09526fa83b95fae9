package sim

func hothouse(c *cardSpec) {
	c.is("hothouse", "Hothouse", SuitWater, Common,
		"Crops grow in {growth} of the time and pay {×pays}, but wilt {×wilting} as fast.")
	growth, pays := c.number("growth", "% 10 100", 50), c.number("pays", "% 100 1000", 135)
	wilting := c.number("wilting", "% 100 400", 150)
	c.bends[statGrowth] = func(a act, ticks int) int { return ticks * percentIf(a.crop(a.plant), a.n(growth)) / 100 }
	c.bends[statWilting] = func(a act, pace int) int { return pace * percentIf(a.crop(a.plant), a.n(wilting)) / 100 }
	c.pays = func(a act, y Yield) Yield { return y.timesIf(a.crop(a.plant), a.n(pays)) }
}
