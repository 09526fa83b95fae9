package sim

func graftingKnife(c *cardSpec) {
	c.is("grafting-knife", "Grafting Knife", SuitMarket, Rare,
		"Each dawn, your best-earning crop below level 3 gains a level.")
	c.touches = keptAs(RoleCrop, RoleGuard, RoleHelper)
	c.seasonal, c.compounds = true, true
	c.answers[dawned] = func(a act) bool {
		best := NoBed
		for bed := range a.Beds {
			b := &a.Beds[bed]
			if a.kinds[b.Kind].Role == RoleCrop && b.Level < MaxLevel && (best == NoBed || b.Season > a.Beds[best].Season) {
				best = bed
			}
		}
		if best != NoBed {
			a.keep(a.Beds[best].Kind, best)
		}
		return best != NoBed
	}
}
