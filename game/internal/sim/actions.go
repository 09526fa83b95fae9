package sim

// does makes an action of a function that reports whether it had an effect, which is when its card is seen to act.
func does(args int, needs facts, do func(s *scope, a, b int) bool) word {
	action := computes(args, func(s *scope, a, b, _ int) int {
		if needs&aPlant != 0 && !s.plant.Alive() { // an earlier action has done away with it
			return 0
		}
		return bit(do(s, a, b))
	})
	action.needs = needs
	return action
}

func ofFamily(f Family) func(*Kind) bool {
	return func(k *Kind) bool { return k.Family() == f && !k.Boss() }
}

// actions is what a trigger can do. Each takes any numbers at all, and holds them to what makes sense.
var actions = map[string]word{
	"flash":       does(0, 0, func(*scope, int, int) bool { return true }),
	"add_counter": does(1, 0, func(s *scope, n, _ int) bool { s.memory.Count = clamp(s.memory.Count+n, 0, MostPoints); return true }),
	"set_counter": does(1, 0, func(s *scope, n, _ int) bool { s.memory.Count = max(0, n); return false }),
	"start_timer": does(0, 0, func(s *scope, _, _ int) bool { s.memory.When = s.Clock; return false }),

	"reap":   does(1, 0, func(s *scope, points, _ int) bool { s.reap(max(0, points), NoBed); return true }),
	"earn":   does(1, 0, func(s *scope, fruit, _ int) bool { s.earnFruit(clamp(fruit, 0, mostFruit)); return true }),
	"mend":   does(1, 0, mendCity),
	"hurt":   does(1, 0, hurtCity),
	"revive": does(1, 0, reviveCity),

	"boost":         does(0, 0, func(s *scope, _, _ int) bool { s.Gardener.Boosted = true; return true }),
	"slow_gardener": does(1, 0, slowGardener),

	"water":           does(1, 0, func(s *scope, beds, _ int) bool { return s.waterNear(s.here, beds) }),
	"rain":            does(1, 0, rain),
	"wilt":            does(1, 0, wiltNear),
	"drop_dust":       does(1, 0, func(s *scope, pinches, _ int) bool { s.shower(s.origin(), s.here, pinches); return pinches > 0 }),
	"dust_beds":       does(1, 0, func(s *scope, beds, _ int) bool { return s.dustBeds(s.here-beds, s.here+beds) }),
	"dust_best_crop":  does(2, 0, dustBestCrop),
	"dust_neighbour":  does(0, 0, dustNeighbour),
	"raise_best_crop": does(0, 0, raiseBestCrop),
	"sow":             does(2, 0, sow).taking((*Kind).IsPlant),

	"enrich":        does(1, aPlant, enrichPlant),
	"set_dust":      does(1, aPlant, func(s *scope, n, _ int) bool { s.plant.Dust = clamp(n, 1, s.MostDust(s.plant)); return true }),
	"keep_dust":     does(1, aPlant, keepDust),
	"charge":        does(2, aPlant, chargePlant),
	"ripen":         does(0, aPlant, ripenPlant),
	"make_overripe": does(0, aPlant, func(s *scope, _, _ int) bool { s.plant.Overripe = true; return true }),
	"replant": does(0, aPlant, func(s *scope, _, _ int) bool {
		return s.canRipen(s.plant.Kind) && s.sprout(s.plant.Kind, s.plant.Bed) != nil
	}),
	"swallow": does(1, aPlant, swallow),

	"at":          does(1, 0, func(s *scope, bed, _ int) bool { s.here = clamp(bed, 0, Beds-1); return false }),
	"moment":      does(0, 0, func(s *scope, _, _ int) bool { return s.haveMoment(&s.Plants[s.here]) }),
	"give":        does(1, 0, give).taking((*Kind).IsPlant),
	"echo":        does(1, 0, echo),
	"light":       does(1, 0, light),
	"plump":       does(2, 0, plump),
	"pick":        does(1, 0, pick),
	"pellet":      does(1, 0, pellet),
	"thunderbolt": does(1, 0, thunderbolt),
	"umbrella":    does(1, 0, raiseUmbrellas),
	"spark":       does(1, 0, spark),
	"dust_bed":    does(2, 0, dustBed),
	"tire":        does(0, aPlant, tire),
	"resettle":    does(1, 0, func(s *scope, districts, _ int) bool { return s.resettle(districts) }),
	"spend":       does(1, 0, spend),

	"blast":  does(1, 0, blastHere),
	"freeze": does(1, 0, func(s *scope, ticks, _ int) bool { s.Frost = Ticks(clamp(ticks, 0, hour)); return true }),
	"launch": does(1, 0, launchHere).taking(ofFamily(FamilyMeteor)),
	"invite": does(2, 0, inviteCreature).taking(ofFamily(FamilyCreature)),
	"burst":  does(0, aMeteor, burstMeteor),
	"wound":  does(1, 0, woundBoss),
	"open":   does(1, 0, openBoss),
}

// origin returns where an action starts from: the meteor, unless a plant acts; or else just above the bed.
func (s *scope) origin() Vec {
	if s.meteor != nil && s.myPlant == nil {
		return s.meteor.Pos
	}
	return Vec{BedX(s.here), aboveCrowns}
}

func mendCity(s *scope, health, _ int) bool {
	hurt := s.City.Health < s.City.MaxHealth
	s.repair(health)
	return hurt
}

// hurtCity never takes the last point of health: only the sky and hunger end a game.
func hurtCity(s *scope, health, _ int) bool {
	health = min(health, s.City.Health-1)
	if health > 0 {
		s.hurt(s.here, health)
	}
	return health > 0
}

func reviveCity(s *scope, percent, _ int) bool {
	if s.City.Health > 0 {
		return false
	}
	e := Event{Type: EventRevive, Pos: skyCentre}
	if s.held != nil {
		e.Card = s.held.Card
	}
	s.emit(e)
	s.mend(max(1, s.City.MaxHealth*clamp(percent, 0, 100)/100))
	return true
}

func slowGardener(s *scope, percent, _ int) bool {
	s.Gardener.Span = min(s.Gardener.Span.percent(clamp(percent, 0, 1000)), 10*Second)
	return false
}

func rain(s *scope, beds, _ int) bool {
	from := s.origin()
	for bed := max(0, s.here-beds); bed <= min(s.here+beds, Beds-1); bed++ {
		s.emit(Event{Type: EventRain, Kind: s.kind, Pos: Vec{BedX(bed), from.Y}, To: Vec{BedX(bed), rootY}})
		s.water(&s.Plants[bed])
	}
	return true
}

func wiltNear(s *scope, beds, _ int) (wilted bool) {
	plants := s.near(s.here, beds)
	for i := range plants {
		wilted = wilted || plants[i].Alive()
		s.wilt(&plants[i])
	}
	return wilted
}

func dustBestCrop(s *scope, beds, pinches int) bool {
	bed, from := s.bestCropNear(s.here, beds), s.origin()
	if bed != NoBed {
		s.shower(Vec{from.X, min(from.Y, aboveCrowns)}, bed, pinches)
	}
	return bed != NoBed
}

func dustNeighbour(s *scope, _, _ int) bool {
	bed := s.richestBeside(s.here)
	if bed != NoBed {
		s.feed(bed)
	}
	return bed != NoBed
}

func raiseBestCrop(s *scope, _, _ int) bool {
	best := NoBed
	for bed := range s.Beds {
		if b := &s.Beds[bed]; b.Kind.Role() == RoleCrop && b.Level < MaxLevel && (best == NoBed || b.Season > s.Beds[best].Season) {
			best = bed
		}
	}
	if best != NoBed {
		s.keep(s.Beds[best].Kind, best)
	}
	return best != NoBed
}

func sow(s *scope, kind, dust int) bool {
	p := s.sprout(s.Rules.kindsByID[kind], s.freeBedFor(s.Rules.kindsByID[kind], s.here))
	if p != nil {
		p.Dust = clamp(dust, 1, s.MostDust(p))
	}
	return p != nil
}

func enrichPlant(s *scope, pinches, _ int) (enriched bool) {
	for left := min(pinches, MaxDust); left > 0 && s.WantsDust(s.plant); left-- {
		s.enrich(s.plant)
		enriched = true
	}
	return enriched
}

func keepDust(s *scope, dust, _ int) bool {
	b := &s.Beds[s.plant.Bed]
	b.Dust = clamp(b.Dust+dust, 0, mostDust)
	return dust > 0
}

func chargePlant(s *scope, by, most int) bool {
	p := s.plant
	if by > 0 && p.Charge >= most || by == 0 {
		return false
	}
	p.Charge = clamp(min(p.Charge+by, most), 0, mostCharge)
	e := p.event(EventCharge)
	e.Count = p.Charge
	s.emit(e)
	s.trigger(onCharged, p.subject())
	return true
}

func tire(s *scope, _, _ int) bool {
	posted := s.Posted(s.plant) && s.plant.State == Ripe
	if posted {
		s.growTo(s.plant, s.plant.Stages-1)
	}
	return posted
}

func spend(s *scope, fruit, _ int) bool {
	fruit = clamp(fruit, 0, s.Fruit)
	s.Fruit -= fruit
	return fruit > 0
}

func dustBed(s *scope, bed, pinches int) bool {
	wanted := bed >= 0 && bed < Beds && pinches > 0 && s.WantsDust(&s.Plants[bed])
	if wanted {
		s.shower(s.origin(), bed, pinches)
	}
	return wanted
}

func ripenPlant(s *scope, _, _ int) bool {
	unripe := s.plant.State != Ripe
	if unripe {
		s.growTo(s.plant, s.plant.Stages)
	}
	return unripe
}

// swallow has a plant eat a meteor in reach, unless it has yet to digest the last.
func swallow(s *scope, reach, _ int) bool {
	p := s.plant
	for i := 0; i < len(s.Meteors) && !p.Fed; i++ {
		if m := &s.Meteors[i]; s.exposed(m) && m.Pos.Sub(p.Crown()).Within(Fix(clamp(reach, 0, farthest))) {
			s.emit(Event{Type: EventEat, Kind: p.Kind, Other: m.Kind, ID: p.ID, Pos: p.Pos(), To: m.Pos})
			s.pop(m, 0)
			p.Fed = true
			return true
		}
	}
	return false
}

// blastHere carries on the chain that the meteor was popped in, or else begins one.
func blastHere(s *scope, size, _ int) bool {
	radius := Fix(clamp(size, 0, farthest))
	switch {
	case s.meteor == nil || s.myPlant != nil:
		s.blastApart(Vec{BedX(s.here), impactY - min(radius, impactY)}, radius)
	case s.subject.chain > 0:
		s.blast(s.meteor.Pos, radius)
	default:
		s.blastApart(s.meteor.Pos, radius)
	}
	return true
}

func launchHere(s *scope, kind, _ int) bool {
	k := s.Rules.kindsByID[kind]
	if !ofFamily(FamilyMeteor)(k) {
		return false
	}
	m := s.launch(k)
	if m != nil && s.myMeteor != nil {
		m.place(Vec{s.myMeteor.Pos.X, min(s.myMeteor.Pos.Y+s.myMeteor.Radius, lowestShed)})
	}
	return m != nil
}

func inviteCreature(s *scope, kind, chance int) bool {
	return s.life.Chance(chance) && s.invite(s.Rules.kindsByID[kind])
}

func burstMeteor(s *scope, _, _ int) bool {
	whole := !s.meteor.gone && !s.meteor.Kind.Boss()
	if whole {
		s.burst(s.meteor, s.meteor.Pos)
	}
	return whole
}

// boss returns the boss whose rule this is, or else the one in the sky, or nil.
func (s *scope) boss() *Meteor {
	if m := s.myMeteor; m != nil && m.Kind.Boss() && !m.gone {
		return m
	}
	return s.Boss()
}

func woundBoss(s *scope, hits, _ int) bool {
	m := s.boss()
	if m == nil || hits <= 0 {
		return false
	}
	s.wound(m, m.Pos, hits)
	return true
}

func openBoss(s *scope, ticks, _ int) bool {
	m := s.boss()
	if m == nil || !m.Kind.Does(Shut) {
		return false
	}
	m.clock = Ticks(clamp(int(m.clock)+ticks, 0, hour))
	return true
}
