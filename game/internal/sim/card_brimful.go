package sim

func brimful(c *cardSpec) {
	c.is("brimful", "Brimful", SuitStardust, Uncommon,
		"Stardust takes crops {room} higher, and from ×{from} each pinch counts twice.")
	c.adds(statMostDust, c.number("room", "n 0 20", 8))
	from := c.number("from", "n 1 20", 7)
	c.bends[statPinch] = func(a act, pinch int) int { return pinch << bit(a.plant.Dust >= a.n(from)) }
}
