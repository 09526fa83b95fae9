package sim

func bouquet(c *cardSpec) {
	c.first("bouquet", "Bouquet", SuitWild, Common, "Harvest a different plant from the last one for +1 to its multiplier.")
	c.pays = func(a act, y Yield) Yield { return y.raise(bit(a.lastHarvest != NoKind && a.lastHarvest != a.kind)) }
}
