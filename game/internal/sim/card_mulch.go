package sim

func mulch(c *cardSpec) {
	c.is("mulch", "Mulch", SuitWild, Common, "Each parasite that you uproot makes one more harvest pay {×pays}.")
	pays := c.number("pays", "% 100 1000", 300)
	c.multiplies(func(a act) int { return percentIf(a.held.Count > 0, a.n(pays)) })
	c.answers[uprooted] = func(a act) bool {
		a.held.Count++
		return true
	}
	c.answers[harvested] = func(a act) bool {
		a.held.Count = max(0, a.held.Count-1)
		return false
	}
}
