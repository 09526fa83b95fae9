package sim

func longWatch(c *cardSpec) {
	c.is("long-watch", "Long Watch", SuitGuards, Common,
		"Guards and helpers never tire, and each adds {gain} to its neighbours.")
	c.touches = keptAs(RoleGuard, RoleHelper)
	gain := c.number("gain", "% 0 200", 15)
	c.bends[statWilting] = func(a act, pace int) int { return pace * bit(!a.Posted(a.plant)) }
	c.pays = func(a act, y Yield) Yield {
		posts, plants := 0, a.near(a.bed, 1)
		for i := range plants {
			posts += bit(a.Posted(&plants[i]))
		}
		return y.times(100 + a.n(gain)*posts)
	}
}
