package sim

func aftershock(c *cardSpec) {
	c.first("aftershock", "Aftershock", SuitChains, Common, "Meteors caught in a blast set off blasts of their own.")
	size := c.number("aftershock_blast", "% 0 200", 55)
	c.answers[caught] = func(a act) bool {
		a.blast(a.meteor.Pos, a.BlastRadius().Percent(a.n(size)))
		return true
	}
}
