package sim

type ufoRules struct {
	CreatureRules
	Points     int `rule:"n 0 10000 Points"`
	Radius     Fix `rule:"px 8 120 A shot hits it within"`
	LadenSpeed int `rule:"% 10 200 Speed with fruit aboard"`
}

var ufo = kindSpec{
	Info: Info{
		Name: "ufo", Title: "UFO", Family: FamilyCreature,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "Picks the best ripe fruit and beams it up. Shoot it down and the fruit is yours.",
		Try:         "Harvest its target first, or click it as it flees.",
	},
	day: 4, guest: true,
	creature: creatureSpec{
		rules:  func(r *Rules) *CreatureRules { return &r.UFO.CreatureRules },
		height: 150,
		think:  abduct,
		radius: func(r *Rules) Fix { return r.UFO.Radius },
		struck: shootDown,
	},
	exhibit: scene{
		plants:  []planting{{bed: 5, kind: KindSunberry, ripe: true, dust: 3}, {bed: 8, kind: KindSunberry, ripe: true}},
		visitor: KindUFO,
	},
}

const beamY = 340 * Pixel

func abduct(w *World, c *Creature) {
	ripe := func(p *Plant) bool { return liftable(w, p) }
	switch {
	case c.State == Carrying:
		w.leave(c, w.Rules.UFO.LadenSpeed)
	case c.State != Feeding || w.Chore(&w.Plants[c.Bed]) != Harvesting:
		if w.hunt(c, w.richest(c.Bed, ripe), beamY); c.State == Feeding {
			w.emit(c.event(EventBeam))
		}
	case c.Since < c.Span:
		w.head(c, Vec{BedX(c.Bed), beamY}, 100)
	default:
		p := &w.Plants[c.Bed]
		c.Cargo, c.CargoDust, c.worth, c.grown = p.Kind, p.Dust, w.Worth(p), p.Bed
		w.emit(c.event(EventAbduct))
		*p = Plant{}
		c.become(Carrying, NoBed)
	}
}

func shootDown(w *World, c *Creature) {
	c.gone = true
	bed := BedAt(c.Pos.X)
	e := c.event(EventDowned)
	e.Amount, e.To = w.Rules.UFO.Points, Vec{BedX(bed), rootY}
	w.score(e.Amount)
	w.emit(e)
	if c.Cargo != NoKind {
		w.gather(Event{Type: EventHarvest, Kind: c.Cargo, Pos: e.To, Amount: c.worth, Count: c.CargoDust}, c.grown)
	}
	w.tell(downed, occasion{bed: bed}.of(c.Kind))
}
