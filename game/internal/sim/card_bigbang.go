package sim

func bigBang(c *cardSpec) {
	c.is("big-bang", "Big Bang", SuitChains, Common, "Blasts are {×size} as wide.")
	c.scales(statBlast, c.number("size", "% 100 300", 150))
}
