package sim

func ransom(c *cardSpec) {
	c.is("ransom", "Ransom", SuitWild, Common, "Each parasite uprooted and each UFO downed gives {fruit} fruit to spend.")
	c.touches = keptAs(NoRole)
	c.seasonal, c.compounds = true, true
	fruit := c.number("fruit", "n 0 100", 3)
	c.answers[uprooted] = func(a act) bool {
		a.earnFruit(a.n(fruit))
		return true
	}
	c.answers[downed] = c.answers[uprooted]
}
