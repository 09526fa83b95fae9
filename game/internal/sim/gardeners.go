package sim

// A gardener is a card that a season starts with, and the beds that come with it. The opening's seed takes bed 5.

func (c *cardSpec) starts(bed int, kind Kind) { c.beds[bed] = Bed{Kind: kind, Level: 1} }

func pip(c *cardSpec) {
	c.is("pip", "Pip", SuitGardener, Common, "The first packet fills two beds, and each night's first reroll is free.")
	c.sets(statPacket, 2)
	c.bends[statReroll] = func(a act, price int) int { return price * bit(a.count() > 0) }
}

func bramble(c *cardSpec) {
	c.is("bramble", "Bramble", SuitGardener, Common,
		"Each meteor that a guard stops drops stardust on a crop nearby. Walks at {speed} of the pace.")
	c.starts(3, KindSpitter)
	c.starts(4, KindLanternvine)
	c.scales(statWalk, c.number("speed", "% 50 100", 85))
	c.answers[guarded] = func(a act) bool { return a.dustBestCrop(2, 1) }
}

func wisp(c *cardSpec) {
	c.is("wisp", "Wisp", SuitGardener, Common,
		"Ripe crops never wilt, and pay {gain} more for each second that they stand, up to {×most}.")
	c.starts(4, KindMoonmelon)
	gain, most := c.number("gain", "% 0 100", 2), c.number("most", "% 100 1000", 220)
	c.bends[statWilting] = func(a act, pace int) int { return pace * bit(a.plant.State != Ripe || !a.crop(a.plant)) }
	c.pays = func(a act, y Yield) Yield {
		return y.timesIf(a.plant.State == Ripe, min(100+a.n(gain)*int(a.plant.Since/Second), a.n(most)))
	}
}

func ember(c *cardSpec) {
	c.is("ember", "Ember", SuitGardener, Common,
		"Blasts are {×size} as wide, but {×rate} as many meteors fall, and a lone one drops no stardust.")
	c.starts(4, KindThundergourd)
	c.scales(statBlast, c.number("size", "% 100 300", 125))
	c.scales(statRate, c.number("rate", "% 100 200", 115))
	c.bends[statPinches] = func(a act, pinches int) int { return pinches * bit(a.count() > 1) }
}

func skitter(c *cardSpec) {
	c.is("skitter", "Skitter", SuitGardener, Common,
		"Walks and tends {×speed} as fast. Quickcress pays {×cress}, and other fruit {×others}.")
	c.starts(4, KindQuickcress)
	speed := c.number("speed", "% 100 200", 130)
	cress, others := c.number("cress", "% 100 1000", 170), c.number("others", "% 10 100", 50)
	c.scales(statWalk, speed)
	c.bends[statAction] = func(a act, ticks int) int { return ticks * 100 / a.n(speed) }
	c.pays = func(a act, y Yield) Yield {
		if a.kind == KindQuickcress {
			return y.times(a.n(cress))
		}
		return y.times(a.n(others))
	}
}
