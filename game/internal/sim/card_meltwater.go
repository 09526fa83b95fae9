package sim

func meltwater(c *cardSpec) {
	c.is("meltwater", "Meltwater", SuitWater, Uncommon,
		"Ice comets come {×often} as often, and their rain carries stardust.")
	c.needs = KindIceComet
	often := c.number("often", "% 100 1000", 300)
	c.bends[statWeight] = func(a act, weight int) int { return weight * percentIf(a.kind == KindIceComet, a.n(often)) / 100 }
	c.answers[popped] = func(a act) bool {
		beds := a.Rules.IceComet.RainBeds
		return a.kind == KindIceComet && a.dustBeds(a.bed-beds, a.bed+beds)
	}
}
