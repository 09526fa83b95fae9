package sim

func nestEgg(c *cardSpec) {
	c.is("nest-egg", "Nest Egg", SuitMarket, Uncommon,
		"Harvests pay {gain} more for each fruit in your purse, up to {×most}.")
	c.seasonal = true
	gain, most := c.number("gain", "% 0 100", 5), c.number("most", "% 100 1000", 300)
	c.multiplies(func(a act) int { return min(100+a.n(gain)*a.Fruit*60/a.Options.RoundSeconds, a.n(most)) })
}
