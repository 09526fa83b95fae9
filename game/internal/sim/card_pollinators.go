package sim

func pollinators(c *cardSpec) {
	c.first("pollinators", "Pollinators", SuitStardust, Common, "A moth stays all day, and spreads stardust without taking any away.")
	c.houses(KindMoth)
	c.sets(statSip, 0)
}
