package sim

// firstHash sums up the state that edition 1 has. Each value counts by its place, so none may be added or moved.
func (w *World) firstHash() (h hasher) {
	h.add(int(w.Phase), bit(w.Fallen), w.Tick, w.Day, int(w.Clock), int(w.Length), w.Score, w.Fruit,
		bit(w.Shower), int(w.Jam), int(w.Reload), int(w.Frost), int(w.lastID), w.meteorPoints, int(w.lastHarvest),
		bit(w.risen()), int(w.nextFormation), int(w.nextSprout), int(w.nextVisit))
	h.addWords(w.Hand.Cards()[0], w.Seen[0], uint64(w.sky), uint64(w.garden), uint64(w.life),
		w.Forecast.Kinds[0], w.Forecast.New[0])
	t, f, s, l := &w.Tally, &w.Forecast, &w.Shop, &w.Tutorial
	h.add(t.Harvested, t.Uprooted, t.Watered, t.Popped, t.Misses, t.Impacts, t.BestChain)
	h.add(f.Day, int(f.Weather), f.Meteors)
	h.add(int(s.Offers[0]), int(s.Offers[1]), int(s.Offers[2]), int(s.Bought), s.CardPrice, s.RepairPrice, s.RepairHealth)
	h.add(int(l.Lesson), l.Done, l.Goal, bit(l.Passed), int(l.Focus.X), int(l.Focus.Y), int(l.pause))

	g := &w.Gardener
	h.addBody(&g.Body, int(g.State), int(g.Since), int(g.Span), g.Facing, g.Reach, g.Errand, bit(g.Boosted),
		int(g.pressed), int(g.stride))
	h.add(w.City.Health, w.City.MaxHealth)
	for bed := range Beds {
		p := &w.Plants[bed]
		h.add(w.City.Districts[bed].Damage, int(p.ID), int(p.Kind), p.Bed, int(p.State), int(p.Age), int(p.Since),
			p.Stage, p.Stages, p.Dust, int(p.Spent), int(p.Span), bit(p.Choked), bit(p.Sown), bit(p.Overripe),
			int(p.Rest), bit(p.Fed), int(p.Target))
	}
	for i := range w.Meteors {
		m := &w.Meteors[i]
		h.addBody(&m.Body, int(m.ID), int(m.Kind), int(m.State), int(m.Age), int(m.Radius), m.Bed, bit(m.Shard),
			bit(m.Slowed), int(m.Puller), m.Health, m.MaxHealth, m.Stage, int(m.Shield),
			int(m.cruise.X), int(m.cruise.Y), m.orbit, int(m.timer))
	}
	for i := range w.Creatures {
		c := &w.Creatures[i]
		h.addBody(&c.Body, int(c.ID), int(c.Kind), int(c.State), int(c.Age), int(c.Since), int(c.Span), c.Bed,
			int(c.Cargo), c.CargoDust, c.worth, c.from)
	}
	for i := range w.Shots {
		h.addBody(&w.Shots[i].Body, int(w.Shots[i].ID))
	}
	for i := range w.Dust {
		h.addBody(&w.Dust[i].Body, int(w.Dust[i].ID), w.Dust[i].Bed)
	}
	return h
}
