package sim

func drumskin(c *cardSpec) {
	c.is("drumskin", "Drumskin", SuitGuards, Common,
		"Each bounce off a parasol drops {pinches} stardust on the best crop within {beds} beds.")
	c.needs = KindParasol
	pinches, beds := c.number("pinches", "n 0 9", 6), c.number("beds", "n 0 9", 4)
	c.answers[guarded] = func(a act) bool { return a.kind == KindParasol && a.dustBestCrop(a.n(beds), a.n(pinches)) }
}
