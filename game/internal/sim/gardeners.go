package sim

// A gardener is a card that a season starts with, and the beds that come with it. The opening's seed takes bed 5.
// Each leans on a suit, since the cards in hand decide a season more than the crop does.

func (c *cardSpec) starts(bed int, kind Kind) { c.beds[bed] = Bed{Kind: kind, Level: 1} }

// forEach changes a value by a percentage, which may be negative, once for each card of a suit in hand.
func (a *act) forEach(suit Suit, percent, value int) int {
	hand := a.Hand.Slotted()
	for i := range hand {
		value = value * percentIf(hand[i].Card.Suit() == suit, 100+percent) / 100
	}
	return value
}

func pip(c *cardSpec) {
	c.is("pip", "Pip", SuitGardener, Common,
		"The first packet fills two beds. Each Stardust card in hand spares the city {less} of all harm.")
	c.sets(statPacket, 2)
	less := c.number("less", "% 0 50", 16)
	spare := func(a act, harm int) int { return a.forEach(SuitStardust, -a.n(less), harm) }
	c.bends[statDamage], c.bends[statHunger] = spare, spare
}

func bramble(c *cardSpec) {
	c.is("bramble", "Bramble", SuitGardener, Common,
		"A guard's every stop drops stardust on a crop nearby. Each Guards card in hand has spitters reload {sooner} sooner.")
	c.starts(3, KindSpitter)
	c.starts(4, KindLanternvine)
	sooner := c.number("sooner", "% 0 50", 15)
	c.bends[statReload] = func(a act, ticks int) int { return a.forEach(SuitGuards, -a.n(sooner), ticks) }
	c.answers[guarded] = func(a act) bool { return a.dustBestCrop(2, 1) }
}

func wisp(c *cardSpec) {
	c.is("wisp", "Wisp", SuitGardener, Common,
		"Ripe crops never wilt. Each Wild things card in hand slows the meteors by {slower}.")
	c.starts(4, KindMoonmelon)
	slower := c.number("slower", "% 0 20", 8)
	c.bends[statFall] = func(a act, speed int) int { return a.forEach(SuitWild, -a.n(slower), speed) }
	c.bends[statWilting] = func(a act, pace int) int { return pace * bit(a.plant.State != Ripe || !a.crop(a.plant)) }
}

func ember(c *cardSpec) {
	c.is("ember", "Ember", SuitGardener, Common,
		"A lone meteor drops no stardust. Each Chains card in hand makes blasts {wider} wider.")
	c.starts(4, KindThundergourd)
	wider := c.number("wider", "% 0 50", 6)
	c.bends[statBlast] = func(a act, radius int) int { return a.forEach(SuitChains, a.n(wider), radius) }
	c.bends[statPinches] = func(a act, pinches int) int { return pinches * bit(a.count() > 1) }
}

func skitter(c *cardSpec) {
	c.is("skitter", "Skitter", SuitGardener, Common,
		"Walks and tends {×speed} as fast. Fruit pays {×pay}, and {more} more for each Market card in hand.")
	c.starts(4, KindQuickcress)
	speed := c.number("speed", "% 100 200", 140)
	pay, more := c.number("pay", "% 10 100", 48), c.number("more", "% 0 200", 140)
	c.scales(statWalk, speed)
	c.bends[statAction] = func(a act, ticks int) int { return ticks * 100 / a.n(speed) }
	c.multiplies(func(a act) int { return a.forEach(SuitMarket, a.n(more), a.n(pay)) })
}
