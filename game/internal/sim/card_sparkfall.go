package sim

func sparkfall(c *cardSpec) {
	c.first("sparkfall", "Sparkfall", SuitChains, Common, "One meteor in {sparkfall_every} of a chain drops stardust of its own.")
	every := c.since(2, c.number("sparkfall_every", "n 1 9", 3))
	c.answers[popped] = func(a act) bool {
		falls := a.count()%a.n(every) == 0
		if falls {
			a.dropDust(a.meteor.Pos)
		}
		return falls
	}
}
