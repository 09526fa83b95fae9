package sim

// firstHash sums up the state that edition 1 has. Each value counts by its place, so none may be added or moved.
func (w *World) firstHash() (h hasher) {
	h.add(int(w.Phase), bit(w.Fallen), w.Tick, w.Day, int(w.Clock), int(w.Length), w.Score, w.Fruit,
		bit(w.Shower), int(w.Jam), int(w.Reload), int(w.Frost), int(w.LastID), w.MeteorPoints, w.LastHarvest.ID(),
		bit(w.risen()), int(w.nextFormation), int(w.nextSprout), int(w.nextVisit))
	h.addWords(w.Hand.Cards().hash(), w.Seen.hash(), uint64(w.sky), uint64(w.garden), uint64(w.life),
		w.Forecast.Kinds.hash(), w.Forecast.New.hash())
	t, f, s, l := &w.Tally, &w.Forecast, &w.Shop, &w.Tutorial
	h.add(t.Harvested, t.Uprooted, t.Watered, t.Popped, t.Misses, t.Impacts, t.BestChain)
	h.add(f.Day, f.Weather.id-1, f.Meteors)
	h.add(s.Offers[0].ID(), s.Offers[1].ID(), s.Offers[2].ID(), s.Bought.ID(), s.CardPrice, s.RepairPrice, s.RepairHealth)
	h.add(int(l.Lesson), l.Done, l.Goal, bit(l.Passed), int(l.Focus.X), int(l.Focus.Y), int(l.pause))

	g := &w.Gardener
	h.addBody(&g.Body, int(g.State), int(g.Since), int(g.Span), g.Facing, g.Reach, g.Errand, bit(g.Boosted),
		int(g.pressed), int(g.stride))
	h.add(w.City.Health, w.City.MaxHealth)
	for bed := range Beds {
		p := &w.Plants[bed]
		h.add(w.City.Districts[bed].Damage, int(p.ID), p.Kind.ID(), p.Bed, int(p.State), int(p.Age), int(p.Since),
			p.Stage, p.Stages, p.Dust, int(p.Spent), int(p.Span), bit(p.Choked), bit(p.Sown), bit(p.Overripe),
			int(p.Rest), bit(p.Fed), int(p.Target))
	}
	for i := range w.Meteors {
		m := &w.Meteors[i]
		h.addBody(&m.Body, int(m.ID), m.Kind.ID(), int(m.State), int(m.Age), int(m.Radius), m.Bed, bit(m.Shard),
			bit(m.Slowed), int(m.Puller), m.Health, m.MaxHealth, m.Stage, int(m.Shield),
			int(m.cruise.X), int(m.cruise.Y), m.orbit, int(m.timer))
	}
	for i := range w.Creatures {
		c := &w.Creatures[i]
		h.addBody(&c.Body, int(c.ID), c.Kind.ID(), int(c.State), int(c.Age), int(c.Since), int(c.Span), c.Bed,
			c.Cargo.ID(), c.CargoDust, c.worth, c.from)
	}
	for i := range w.Shots {
		h.addBody(&w.Shots[i].Body, int(w.Shots[i].ID))
	}
	for i := range w.Dust {
		h.addBody(&w.Dust[i].Body, int(w.Dust[i].ID), w.Dust[i].Bed)
	}
	return h
}
