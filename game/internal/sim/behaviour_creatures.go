package sim

const beamY = 340 * Pixel

// abduct beams up the best ripe fruit and makes off with it. Shot down, it gives the fruit back.
func abduct(p *params) behaviour {
	points, radius := p.need("points", Count, 0, 10000), p.need("radius", Pixels, 8, 120)
	laden := p.need("laden_speed", Percent, 10, 200)
	return behaviour{
		radius: radius,
		think: func(w *World, c *Creature) {
			switch {
			case c.State == Carrying:
				w.leave(c, w.n(laden))
			case c.State != Feeding || w.Chore(&w.Plants[c.Bed]) != Harvesting:
				if w.hunt(c, w.richest(c.Bed, w.liftable), beamY); c.State == Feeding {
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
		},
		struck: func(w *World, c *Creature) {
			c.gone = true
			bed := BedAt(c.Pos.X)
			e := c.event(EventDowned)
			e.Amount, e.To = w.n(points), Vec{BedX(bed), rootY}
			w.score(e.Amount)
			w.emit(e)
			if c.Cargo != nil {
				w.gather(Event{Type: EventHarvest, Kind: c.Cargo, Pos: e.To, Amount: c.worth, Count: c.CargoDust}, c.grown)
			}
			w.trigger(onDowned, atBed(bed).of(c.Kind))
		},
	}
}

// liftable reports whether a thief can take a plant's fruit.
func (w *World) liftable(p *Plant) bool {
	return p.State == Ripe && !w.Posted(p) && w.modify(statLiftable, p.subject(), 1) != 0
}

const sipY = crownY - 40*Pixel

// pollinate sips stardust from a poor plant and carries it to a richer one. A blast scares it into dropping its load.
func pollinate(p *params) behaviour {
	shy, fright := p.need("shy", Pixels, 0, 640), p.need("fright", Seconds, 0.1, 10)
	return behaviour{
		think: func(w *World, c *Creature) {
			switch {
			case c.State == Fleeing && c.Since < w.ticks(fright):
				w.flee(c, BedX(c.from), Px(260), 170)
			case c.State == Carrying:
				w.deliver(c)
			case c.State != Feeding || !w.benign(&w.Plants[c.Bed]) || w.Plants[c.Bed].Dust == 1:
				w.hunt(c, w.poorestDusted(), sipY)
			case c.Since < c.Span:
				w.head(c, Vec{BedX(c.Bed), sipY}, 100)
			default:
				p := &w.Plants[c.Bed]
				w.emit(c.event(EventSip))
				c.CargoDust, c.from = 1, c.Bed
				p.Dust = max(1, p.Dust-w.Rules.Pinch()*w.use(statSip, p.subject(), 1))
				c.become(Carrying, NoBed)
			}
		},
		startled: func(w *World, c *Creature, blast Vec) {
			if c.State == Fleeing || c.State == Leaving || !blast.Sub(c.Pos).Within(w.px(shy)) {
				return
			}
			w.dropLoad(c)
			c.become(Fleeing, NoBed)
			c.from = BedAt(blast.X)
			w.emit(c.event(EventDodge))
		},
	}
}

// poorestDusted returns the bed of the cheapest dusted plant, if another at least as rich wants dust; else NoBed.
func (w *World) poorestDusted() int {
	var look appraisal
	var worths [Beds]int
	poorest := NoBed
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Dust > 1 && w.benign(p) {
			if worths[bed] = w.appraise(p, &look).Total(); poorest == NoBed || worths[bed] < worths[poorest] {
				poorest = bed
			}
		}
	}
	if poorest == NoBed {
		return NoBed
	}
	harmless := w.modify(statSip, subject{}, 1) == 0 // then any plant will do
	for bed := range w.Plants {
		p := &w.Plants[bed]
		if bed != poorest && w.WantsDust(p) && (harmless || worths[bed] >= worths[poorest] || w.appraise(p, &look).Total() >= worths[poorest]) {
			return poorest
		}
	}
	return NoBed
}

func (w *World) deliver(c *Creature) {
	if c.Bed = w.richest(c.Bed, func(p *Plant) bool { return p.Bed != c.from && w.WantsDust(p) }); c.Bed == NoBed {
		c.Bed = c.from
	}
	if w.head(c, Vec{BedX(c.Bed), sipY - Px(40)}, 100) {
		w.dropLoad(c)
		c.become(Roaming, NoBed)
	}
}

func (w *World) dropLoad(c *Creature) {
	if c.CargoDust > 0 {
		c.CargoDust = 0
		w.dropDust(c.Pos)
	}
}

// burrow tunnels to the plant farthest from the gardener and gnaws through its root. It bolts when the gardener comes close.
func burrow(p *params) behaviour {
	shy, fright := p.need("shy", Pixels, 0, 640), p.need("fright", Seconds, 0.1, 10)
	return behaviour{think: func(w *World, c *Creature) {
		gardener, depth := w.Gardener.Pos.X, Px(c.Kind.traits.Height)
		switch {
		case c.State == Fleeing && c.Since < w.ticks(fright):
			w.flee(c, gardener, depth, 220)
		case (gardener - c.Pos.X).Abs() < Fix(w.modify(statShyness, subject{}, w.n(shy))):
			c.become(Fleeing, NoBed)
			c.Since = 0
			w.emit(c.event(EventDodge))
		case c.Bed == NoBed || !w.tasty(&w.Plants[c.Bed]):
			w.hunt(c, w.farthestRoot(), depth)
		case c.State != Feeding:
			w.hunt(c, c.Bed, depth)
		case c.Since < c.Span:
			w.head(c, Vec{BedX(c.Bed), depth}, 100)
		default:
			p := &w.Plants[c.Bed]
			w.use(statEatsParasites, p.subject(), 0)
			e := c.event(EventEat)
			e.Other = p.Kind
			w.emit(e)
			w.wilt(p)
			c.become(Roaming, NoBed)
		}
	}}
}

func (w *World) tasty(p *Plant) bool {
	return p.Alive() && w.parasite(p) == (w.modify(statEatsParasites, subject{}, 0) != 0)
}

// farthestRoot returns the bed of the plant that the gardener is farthest from, or NoBed.
func (w *World) farthestRoot() int {
	farthest, most := NoBed, Fix(-1)
	for bed := range w.Plants {
		if away := (BedX(bed) - w.Gardener.Pos.X).Abs(); away > most && w.tasty(&w.Plants[bed]) {
			farthest, most = bed, away
		}
	}
	return farthest
}
