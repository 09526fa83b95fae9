package sim

func glitterSpit(c *cardSpec) {
	c.first("glitter-spit", "Glitter Spit", SuitGuards, Uncommon, "Spitters fire twice as often, and their kills drop stardust.")
	c.touches = keptFor(KindSpitter)
	c.bends[statReload] = func(_ act, ticks int) int { return ticks / 2 }
	c.answers[guarded] = func(a act) bool {
		if a.kind == KindSpitter {
			a.dropDust(a.meteor.Pos)
		}
		return a.kind == KindSpitter
	}
}
