package sim

func goldenHour(c *cardSpec) {
	c.is("golden-hour", "Golden Hour", SuitStardust, Uncommon, "In the last {share} of a day, harvests pay {×pays}.")
	share, pays := c.number("share", "% 0 100", 33), c.number("pays", "% 100 1000", 200)
	c.multiplies(func(a act) int {
		return percentIf(a.Length > 0 && a.TimeLeft() <= a.Length.percent(a.n(share)), a.n(pays))
	})
}
