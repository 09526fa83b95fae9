package sim

func daredevil(c *cardSpec) {
	c.is("daredevil", "Daredevil", SuitStardust, Common, "A pop below the low line drops {more} more stardust.")
	more := c.number("more", "n 0 9", 3)
	c.bends[statPinches] = func(a act, pinches int) int { return pinches + a.n(more)*bit(a.low) }
}
