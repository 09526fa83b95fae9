package sim

func daredevil(c *cardSpec) {
	c.is("daredevil", "Daredevil", SuitStardust, Common, "A pop under the low line drops {more} more stardust, and adds {gain} today.")
	more := c.number("more", "n 0 9", 2)
	c.bends[statPinches] = func(a act, pinches int) int { return pinches + a.n(more)*bit(a.low) }
	c.grows(c.number("gain", "% 0 100", 10), hit, func(a act) bool { return a.low })
	c.forgets(dawned)
}
