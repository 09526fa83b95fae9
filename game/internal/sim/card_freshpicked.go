package sim

func freshPicked(c *cardSpec) {
	c.is("fresh-picked", "Fresh Picked", SuitWater, Common, "Fruit picked within {within} of ripening pays {×pays}.")
	within, pays := c.number("within", "s 0 60", 4), c.number("pays", "% 100 1000", 200)
	c.pays = func(a act, y Yield) Yield {
		return y.timesIf(a.plant.State == Ripe && a.plant.Since <= a.ticks(within), a.n(pays))
	}
}
