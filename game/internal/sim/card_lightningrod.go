package sim

func lightningRod(c *cardSpec) {
	c.is("lightning-rod", "Lightning Rod", SuitChains, Uncommon,
		"A chain's stardust flies to the crop that gains most from it, wherever you pop.")
	c.touches = keptAs(RoleCrop)
	c.bends[statDustBed] = func(a act, bed int) int {
		if best := a.bestCropNear(bed, Beds); a.count() > 1 && best != NoBed {
			return best
		}
		return bed
	}
}
