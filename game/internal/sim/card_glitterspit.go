package sim

func glitterSpit(c *cardSpec) {
	c.first("glitter-spit", "Glitter Spit", SuitGuards, Uncommon, "Spitters fire twice as often, and their kills drop stardust.")
	c.touches = keptFor(KindSpitter)
	beds := c.since(2, c.number("glitter_beds", "n 0 9", 0)) // in which the stardust finds a crop
	c.bends[statReload] = func(_ act, ticks int) int { return ticks / 2 }
	c.answers[guarded] = func(a act) bool {
		if a.kind == KindSpitter && (a.n(beds) == 0 || !a.dustBestCrop(a.n(beds), 1)) {
			a.dropDust(a.meteor.Pos)
		}
		return a.kind == KindSpitter
	}
}
