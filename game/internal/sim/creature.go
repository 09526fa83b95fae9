package sim

// offstage is how far beyond the field's edge a creature comes and goes.
const offstage = 80 * Pixel

// HitRadius returns how near to a creature a click must be, or 0 if it cannot be clicked.
func (w *World) HitRadius(c *Creature) Fix {
	if b := &c.Kind.behaviour; b.struck != nil && !c.gone {
		return w.px(b.radius)
	}
	return 0
}

// sendVisitors brings in the creatures that live here by a card, and now and then a passing one.
func (w *World) sendVisitors() {
	if w.Clock == Second {
		for kind := range w.Rules.Pool.Kinds.Among(w.Rules.creatures).Where(w.resides).All() {
			w.use(statResident, subject{}.of(kind), 0)
			w.invite(kind)
		}
	}
	if w.nextVisit--; w.nextVisit <= 0 {
		w.nextVisit = w.life.about(w.Rules.Garden.VisitEvery)
		w.invite(w.drawKind(&w.life, w.Rules.creatures.Where(func(k *Kind) bool { return !w.resides(k) })))
	}
}

func (w *World) resides(k *Kind) bool { return w.modify(statResident, subject{}.of(k), 0) != 0 }

// invite brings a creature in from a side, and reports whether there was room.
func (w *World) invite(kind *Kind) bool {
	if kind.Family() != FamilyCreature || !w.Rules.Pool.Kinds.Has(kind) || len(w.Creatures) == MaxCreatures {
		return false
	}
	pos := Vec{fieldWidth + offstage, Px(kind.traits.Height)}
	if w.firstBed() == 0 && w.life.Chance(50) {
		pos.X = -offstage
	}
	c := Creature{Body: bodyAt(pos, Vec{}), ID: w.enter(kind), Kind: kind, State: Roaming, Bed: NoBed}
	w.Creatures = append(w.Creatures, c)
	w.emit(c.event(EventSpawn))
	return true
}

func (w *World) moveCreatures() {
	for i := range w.Creatures {
		c := &w.Creatures[i]
		if c.gone {
			continue
		}
		c.Age++
		c.Since++
		idle := c.State == Roaming || c.State == Hunting
		if idle && c.Age >= w.Rules.creature(c.Kind).Stay && !w.resides(c.Kind) {
			c.become(Leaving, NoBed)
		}
		if c.State == Leaving {
			w.leave(c, 100)
		} else {
			c.Kind.behaviour.think(w, c)
		}
		c.advance()
	}
}

func (c *Creature) become(state State, bed int) {
	if c.Bed = bed; c.State != state {
		c.State, c.Since, c.Span = state, 0, 0
	}
}

// head eases a creature towards a goal at a percentage of its speed, and reports whether it is there.
func (w *World) head(c *Creature, goal Vec, percent int) bool {
	way := goal.Sub(c.Pos)
	wish := way.Scale(1, 12).limited(w.Rules.creature(c.Kind).Speed.Percent(percent))
	c.Vel = c.Vel.Add(wish.Sub(c.Vel).Scale(1, 5))
	return way.Within(Px(12))
}

// hunt heads for a bed and starts to feed there at that height. With NoBed it patrols the garden.
func (w *World) hunt(c *Creature, bed int, height Fix) {
	if bed == NoBed {
		c.become(Roaming, NoBed)
		turn := w.firstBed()
		if c.Age/(6*Second)%2 == Ticks(c.ID%2) {
			turn = Beds - 1
		}
		w.head(c, Vec{BedX(turn), Px(c.Kind.traits.Height)}, 60)
		return
	}
	c.become(Hunting, bed)
	if w.head(c, Vec{BedX(bed), height}, 100) {
		c.become(Feeding, bed)
		c.Span = w.Rules.creature(c.Kind).Feed
	}
}

// flee runs along the garden, away from a spot.
func (w *World) flee(c *Creature, from Fix, height Fix, percent int) {
	goal := fieldWidth + offstage/2
	if c.Pos.X < from {
		goal = Px(w.firstBed()*BedWidth) - offstage/2
	}
	w.head(c, Vec{goal, height}, percent)
}

// leave heads for the nearer edge, beyond which the creature is gone.
func (w *World) leave(c *Creature, percent int) {
	edge := fieldWidth + 2*offstage
	if c.Pos.X < fieldWidth/2 && w.firstBed() == 0 {
		edge = -2 * offstage
	}
	w.head(c, Vec{edge, Px(c.Kind.traits.Height)}, percent)
	if c.gone = (edge - c.Pos.X).Abs() <= offstage; c.gone {
		w.emit(c.event(EventEscape))
	}
}

func (c *Creature) event(t EventType) Event {
	e := Event{Type: t, Kind: c.Kind, Other: c.Cargo, ID: c.ID, Pos: c.Pos}
	if c.Bed != NoBed {
		e.To = Vec{BedX(c.Bed), rootY}
	}
	return e
}
