package sim

type burrowerRules struct {
	CreatureRules
	Shy    Fix   `rule:"px 0 640 Flees the gardener within"`
	Fright Ticks `rule:"s 0.1 10 Flees for"`
}

var burrower = kindSpec{
	Info: Info{
		Name: "burrower", Title: "Burrower", Family: FamilyCreature,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "Tunnels to the plant farthest from you and gnaws through its root. It bolts when you come close.",
		Try:         "Click the bed it is heading for.",
	},
	day: 6, guest: true,
	creature: creatureSpec{
		rules:  func(r *Rules) *CreatureRules { return &r.Burrower.CreatureRules },
		height: burrowDepth,
		think:  stalk,
	},
	exhibit: scene{
		plants: []planting{
			{bed: 4, kind: KindSunberry, ripe: true}, {bed: 7, kind: KindSunberry, ripe: true}, {bed: 9, kind: KindSunberry, ripe: true},
		},
		visitor: KindBurrower,
	},
}

const burrowDepth = 672

func stalk(w *World, c *Creature) {
	rules, gardener, depth := &w.Rules.Burrower, w.Gardener.Pos.X, Px(burrowDepth)
	switch {
	case c.State == Fleeing && c.Since < rules.Fright:
		w.flee(c, gardener, depth, 220)
	case (gardener - c.Pos.X).Abs() < Fix(w.bend(statShyness, occasion{}, int(rules.Shy))):
		c.become(Fleeing, NoBed)
		c.Since = 0
		w.emit(c.event(EventDodge))
	case c.Bed == NoBed || !tasty(w, &w.Plants[c.Bed]):
		w.hunt(c, farthestRoot(w), depth)
	case c.State != Feeding:
		w.hunt(c, c.Bed, depth)
	case c.Since < c.Span:
		w.head(c, Vec{BedX(c.Bed), depth}, 100)
	default:
		w.use(statDiet, w.Plants[c.Bed].occasion(), int(FamilyBenign))
		e := c.event(EventEat)
		e.Other = w.Plants[c.Bed].Kind
		w.emit(e)
		w.wilt(&w.Plants[c.Bed])
		c.become(Roaming, NoBed)
	}
}

func tasty(w *World, p *Plant) bool {
	return p.Alive() && w.kinds[p.Kind].Family == Family(w.bend(statDiet, occasion{}, int(FamilyBenign)))
}

// farthestRoot returns the bed of the plant that the gardener is farthest from, or NoBed.
func farthestRoot(w *World) int {
	farthest, most := NoBed, Fix(-1)
	for bed := range w.Plants {
		if away := (BedX(bed) - w.Gardener.Pos.X).Abs(); away > most && tasty(w, &w.Plants[bed]) {
			farthest, most = bed, away
		}
	}
	return farthest
}
