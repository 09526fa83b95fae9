package sim

func granary(c *cardSpec) {
	c.is("granary", "Granary", SuitMarket, Uncommon, "{share} of what you harvest beyond the ration counts again tomorrow.")
	c.seasonal = true
	share := c.number("share", "% 0 100", 80)
	c.answers[nightFell] = func(a act) bool {
		a.held.Count = product(max(0, a.Today.Harvest-a.Today.Ration)/100, a.n(share))
		return false
	}
	c.answers[dawned] = func(a act) bool {
		stored := a.held.Count
		a.held.Count = 0
		a.reap(stored, NoBed)
		return stored > 0
	}
}
