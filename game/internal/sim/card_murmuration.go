package sim

func murmuration(c *cardSpec) {
	c.is("murmuration", "Murmuration", SuitChains, Uncommon,
		"Formations have {more} more meteor, and so there are fewer of them.")
	c.adds(statFormation, c.number("more", "n 0 4", 1))
}
