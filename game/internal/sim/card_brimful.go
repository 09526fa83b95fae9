package sim

func brimful(c *cardSpec) {
	c.is("brimful", "Brimful", SuitStardust, Uncommon,
		"Crops hold {room} more stardust, and from ×{from} each pinch counts twice.")
	c.adds(statMostDust, c.number("room", "n 0 20", 4))
	from := c.number("from", "n 1 20", 3)
	c.bends[statPinch] = func(a act, pinch int) int { return pinch + bit(a.plant.Dust >= a.n(from)) }
}
