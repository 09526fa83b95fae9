package sim

func bounty(c *cardSpec) {
	c.is("bounty", "Bounty", SuitGuards, Uncommon,
		"Each meteor that a guard stops adds {share} of the ration to the harvest.")
	c.seasonal = true
	share := c.number("share", "% 0 100", 1)
	c.answers[guarded] = func(a act) bool {
		a.reap(product(a.Today.Ration/100, a.n(share)), NoBed)
		return a.Today.Ration > 0
	}
}
