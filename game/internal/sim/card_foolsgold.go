package sim

func foolsGold(c *cardSpec) {
	c.is("fools-gold", "Fool's Gold", SuitStardust, Uncommon, "Fruit with stardust pays {×pays}. Fruit without pays nothing.")
	pays := c.number("pays", "% 100 1000", 170)
	c.pays = func(a act, y Yield) Yield { return y.times(a.n(pays) * bit(a.plant.Dust > 1)) }
}
