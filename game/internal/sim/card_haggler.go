package sim

func haggler(c *cardSpec) {
	c.is("haggler", "Haggler", SuitMarket, Common, "Seeds and cards cost {price} of their price.")
	c.seasonal, c.compounds = true, true
	c.scales(statPrice, c.number("price", "% 50 100", 70))
}
