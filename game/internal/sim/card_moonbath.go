package sim

func moonbath(c *cardSpec) {
	c.is("moonbath", "Moonbath", SuitWild, Rare, "At dawn every planted crop is ripe, and full of stardust.")
	c.touches = keptAs(RoleCrop)
	c.seasonal = true
	c.answers[dawned] = func(a act) (acted bool) {
		for bed := range a.Plants {
			if p := &a.Plants[bed]; p.Level > 0 && a.crop(p) {
				if p.Dust, acted = a.MostDust(p), true; p.State != Ripe {
					a.growTo(p, p.Stages)
				}
			}
		}
		return acted
	}
}
