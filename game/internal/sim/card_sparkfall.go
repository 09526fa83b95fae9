package sim

func sparkfall(c *cardSpec) {
	c.first("sparkfall", "Sparkfall", SuitChains, Common, "Every third meteor of a chain drops stardust too.")
	c.answers[popped] = func(a act) bool {
		if a.count%3 == 0 {
			a.dropDust(a.meteor.Pos)
		}
		return a.count%3 == 0
	}
}
