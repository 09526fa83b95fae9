package sim

// A rung of the ladder is a card that a season starts with, along with those of the rungs below it.

func hungryMouths(c *cardSpec) {
	c.is("hungry-mouths", "Hungry Mouths", SuitRung, Common, "The ration is {×ration} as large.")
	c.scales(statRation, c.number("ration", "% 100 300", 130))
}

func thickSky(c *cardSpec) {
	c.is("thick-sky", "Thick Sky", SuitRung, Common, "{×rate} as many meteors fall.")
	c.scales(statRate, c.number("rate", "% 100 200", 110))
}

func dearPrices(c *cardSpec) {
	c.is("dear-prices", "Dear Prices", SuitRung, Common, "Seeds and cards cost {×price} as much.")
	c.scales(statPrice, c.number("price", "% 100 300", 115))
}

func rankWeeds(c *cardSpec) {
	c.is("rank-weeds", "Rank Weeds", SuitRung, Common, "Parasites sprout {×often} as often, and growth takes {×growth} as long.")
	c.scales(statGrowth, c.number("growth", "% 100 300", 115))
	often := c.number("often", "% 100 1000", 250)
	c.bends[statWeight] = func(a act, weight int) int {
		return weight * percentIf(a.kinds[a.kind].Family == FamilyParasite, a.n(often)) / 100
	}
}

func heavyStones(c *cardSpec) {
	c.is("heavy-stones", "Heavy Stones", SuitRung, Common, "Impacts do {×damage} the damage.")
	c.scales(statDamage, c.number("damage", "% 100 300", 125))
}

func drySpell(c *cardSpec) {
	c.is("dry-spell", "Dry Spell", SuitRung, Common, "Plants wilt and guards tire {×pace} as fast.")
	c.scales(statWilting, c.number("pace", "% 100 400", 135))
}

func ironBosses(c *cardSpec) {
	c.is("iron-bosses", "Iron Bosses", SuitRung, Common, "Bosses take {×health} as many hits.")
	c.scales(statBossHealth, c.number("health", "% 100 300", 125))
}

func leanWages(c *cardSpec) {
	c.is("lean-wages", "Lean Wages", SuitRung, Common, "The wage is {wage} of what it was.")
	c.scales(statWage, c.number("wage", "% 0 100", 85))
}

func swiftFall(c *cardSpec) {
	c.is("swift-fall", "Swift Fall", SuitRung, Common, "Meteors fall {×speed} as fast.")
	c.scales(statFall, c.number("speed", "% 100 150", 110))
}

func narrowHand(c *cardSpec) {
	c.is("narrow-hand", "Narrow Hand", SuitRung, Common, "You hold one card fewer.")
	c.bends[statSlots] = func(_ act, slots int) int { return slots - 1 }
}
