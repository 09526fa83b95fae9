package sim

func firstFruits(c *cardSpec) {
	c.is("first-fruits", "First Fruits", SuitMarket, Common, "The first {count} harvests of a day pay {×pays}.")
	count, pays := c.number("count", "n 1 20", 3), c.number("pays", "% 100 1000", 250)
	c.multiplies(func(a act) int { return percentIf(a.held.Count < a.n(count), a.n(pays)) })
	c.answers[harvested] = func(a act) bool {
		a.held.Count++
		return false
	}
	c.forgets(dawned)
}
