package sim

func feast(c *cardSpec) {
	c.is("feast", "Feast", SuitMarket, Rare,
		"Harvests pay {gain} more for each day on which you reach {×share} the ration.")
	c.seasonal = true
	share := c.number("share", "% 100 1000", 150)
	c.grows(c.number("gain", "% 0 500", 45), nightFell, func(a act) bool {
		return a.Today.Fed() && a.Today.Harvest >= product(a.Today.Ration/100, a.n(share))
	})
}
