package sim

type mothRules struct {
	CreatureRules
	Shy    Fix   `rule:"px 0 640 Flees a blast within"`
	Fright Ticks `rule:"s 0.1 10 Flees for"`
}

var moth = kindSpec{
	Info: Info{
		Name: "moth", Title: "Moth", Family: FamilyCreature, Harmless: true,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "Sips stardust from a poor plant and carries it to a richer one. A blast scares it into dropping its load.",
		Try:         "Dust the plants, or pop a rock near it.",
	},
	day: 3, guest: true,
	creature: creatureSpec{
		rules:    func(r *Rules) *CreatureRules { return &r.Moth.CreatureRules },
		height:   380,
		think:    flutter,
		startled: startle,
	},
	exhibit: scene{
		plants: []planting{
			{bed: 5, kind: KindBooster, ripe: true, dust: 4}, {bed: 8, kind: KindSunberry, ripe: true, dust: 2},
		},
		meteors: []flight{{kind: KindRock, from: 1000, to: 800}},
		visitor: KindMoth,
	},
}

const sipY = crownY - 40*Pixel

func flutter(w *World, c *Creature) {
	switch {
	case c.State == Fleeing && c.Since < w.Rules.Moth.Fright:
		w.flee(c, BedX(c.from), Px(260), 170)
	case c.State == Carrying:
		deliver(w, c)
	case c.State != Feeding || !w.benign(&w.Plants[c.Bed]) || w.Plants[c.Bed].Dust == 1:
		w.hunt(c, poorestDusted(w), sipY)
	case c.Since < c.Span:
		w.head(c, Vec{BedX(c.Bed), sipY}, 100)
	default:
		p := &w.Plants[c.Bed]
		w.emit(c.event(EventSip))
		c.CargoDust, c.from = 1, c.Bed
		p.Dust = max(1, p.Dust-w.Rules.Pinch()*w.use(statSip, p.occasion(), 1))
		c.become(Carrying, NoBed)
	}
}

// poorestDusted returns the bed of the cheapest dusted plant, if another at least as rich wants dust; else NoBed.
func poorestDusted(w *World) int {
	var worths [Beds]int
	poorest := NoBed
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Dust > 1 && w.benign(p) {
			if worths[bed] = w.Worth(p); poorest == NoBed || worths[bed] < worths[poorest] {
				poorest = bed
			}
		}
	}
	if poorest == NoBed {
		return NoBed
	}
	harmless := w.bend(statSip, occasion{}, 1) == 0 // then any plant will do
	for bed := range w.Plants {
		p := &w.Plants[bed]
		if bed != poorest && w.WantsDust(p) && (harmless || worths[bed] >= worths[poorest] || w.Worth(p) >= worths[poorest]) {
			return poorest
		}
	}
	return NoBed
}

func bestForDust(w *World, from, favourite int) int {
	return w.richest(favourite, func(p *Plant) bool { return p.Bed != from && w.WantsDust(p) })
}

func deliver(w *World, c *Creature) {
	if c.Bed = bestForDust(w, c.from, c.Bed); c.Bed == NoBed {
		c.Bed = c.from
	}
	if w.head(c, Vec{BedX(c.Bed), sipY - Px(40)}, 100) {
		dropLoad(w, c)
		c.become(Roaming, NoBed)
	}
}

func dropLoad(w *World, c *Creature) {
	if c.CargoDust > 0 {
		c.CargoDust = 0
		w.dropDust(c.Pos)
	}
}

func startle(w *World, c *Creature, blast Vec) {
	if c.State == Fleeing || c.State == Leaving || !blast.Sub(c.Pos).Within(w.Rules.Moth.Shy) {
		return
	}
	dropLoad(w, c)
	c.become(Fleeing, NoBed)
	c.from = BedAt(blast.X)
	w.emit(c.event(EventDodge))
}
