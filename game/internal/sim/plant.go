package sim

// benign reports whether the bed holds a living plant that is watered and harvested.
func (w *World) benign(p *Plant) bool { return p.Alive() && p.Kind.Family() == FamilyBenign }

// parasite reports whether the bed holds a living plant that is uprooted.
func (w *World) parasite(p *Plant) bool { return p.Alive() && p.Kind.Family() == FamilyParasite }

// Life returns the numbers that a kind of plant lives by.
func (w *World) Life(kind *Kind) CropRules { return w.Rules.Life(kind) }

// near returns the plants in a bed and in so many beds to each side.
func (w *World) near(bed, beds int) []Plant {
	beds = max(0, beds)
	return w.Plants[max(0, bed-beds):min(Beds, bed+beds+1)]
}

// Reach returns how far to each side a kind of plant works at a level: the sky that it covers, or the beds that it touches.
func (w *World) Reach(kind *Kind, level int) Fix {
	switch kind = kind.orNone(); {
	case kind.behaviour.reach != nil:
		return kind.behaviour.reach(w, kind, level)
	case kind.reach == nil:
		return 0
	}
	s := w.enterScope(subject{kind: kind}, 0)
	defer s.leave()
	s.owner = owner{memory: &noPlant.Memory}
	return Px(BedWidth * clamp(s.eval(&kind.reach[clamp(level-1, 0, len(kind.reach)-1)]), 0, Beds-1))
}

// ReachInBeds is Reach in whole beds, to the nearest.
func (w *World) ReachInBeds(kind *Kind, level int) int {
	return (w.Reach(kind, level).Int() + BedWidth/2) / BedWidth
}

// Charged returns how near a plant is to the most that its own rule can make of it, from 0 to 1, for drawing.
func (w *World) Charged(p *Plant) float32 {
	has, most := w.Charge(p)
	return Ticks(has).fraction(Ticks(most))
}

// Charge returns what a plant has of that which its own rule pays for, and the most that it can have, which may be 0.
func (w *World) Charge(p *Plant) (has, most int) {
	if !p.Alive() || p.Kind.meter == nil {
		return 0, 0
	}
	s := w.enterScope(p.subject(), 0)
	defer s.leave()
	s.owner = owner{memory: &p.Memory, myPlant: p}
	return s.eval(&p.Kind.meter[0]), s.eval(&p.Kind.meter[1])
}

// sprout puts a new plant in a bed. It returns nil for NoBed, or a kind that is no plant of the pool or that the ground does not take.
func (w *World) sprout(kind *Kind, bed int) *Plant {
	if !kind.IsPlant() || !w.Rules.Pool.Kinds.Has(kind) || bed == NoBed || !w.Takes(kind, bed) {
		return nil
	}
	p := &w.Plants[bed]
	*p = Plant{ID: w.enter(kind), Kind: kind, Bed: bed, Stages: w.Life(kind).Waterings, Dust: 1}
	if b := &w.Beds[bed]; b.Kind == kind {
		p.Level = b.Level
	}
	w.noticePlant(p)
	w.growTo(p, 0)
	w.emit(p.event(EventSprout))
	return p
}

// growTo puts a plant at the start of a stage: ripe after the last, else thirsty, or growing if it needs no water.
func (w *World) growTo(p *Plant, stage int) {
	life := w.Life(p.Kind)
	switch p.Stage = min(stage, p.Stages); {
	case p.Stage == p.Stages:
		p.become(Ripe, life.Ripe)
	case w.parasite(p):
		p.become(Growing, life.Grow)
	default:
		p.become(Thirsty, life.Thirst.percent(w.modify(statThirstTime, p.subject(), 100)))
	}
	if w.Options.Mode == ModeTutorial && p.State != Growing {
		p.Span = 0 // a learner may take all the time in the world
	}
}

func (p *Plant) become(state State, span Ticks) {
	p.State, p.Since, p.Spent, p.Span = state, 0, 0, span
}

func (w *World) growPlants() {
	for ; w.chokedBeds != 0; w.chokedBeds = w.chokedBeds.rest() {
		w.Plants[w.chokedBeds.first()].Choked = false
	}
	// Plants act on each other before any of them ages, so that left and right are alike.
	for bed := range w.Plants {
		p := &w.Plants[bed]
		if !p.Alive() || w.Covered(bed) {
			continue
		}
		p.Rest = max(0, p.Rest-1)
		spec := &p.Kind.behaviour
		if spec.alive != nil {
			spec.alive(w, p)
		}
		if spec.ripe != nil && p.State == Ripe {
			spec.ripe(w, p)
		}
	}
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Present() && !w.Covered(bed) {
			w.age(p)
		}
	}
}

// age is the one lifecycle that all plants share.
func (w *World) age(p *Plant) {
	p.Age++
	p.Since++
	if p.State == Thirsty && w.Options.AutoWater && p.Since >= Second {
		w.water(p)
	}
	if p.State == Thirsty && w.hooked(onThirsty) { // asked first, here and below, to spare every plant a call in every tick
		w.trigger(onThirsty, p.subject())
	}
	if p.Choked || w.hooked(statWilting) {
		p.Spent += w.pace(p)
	} else {
		p.Spent++
	}
	if p.State == Ripe && w.hooked(onRipe) {
		w.trigger(onRipe, p.subject())
	}
	if p.Span == 0 || p.Spent < p.Span {
		return
	}
	switch p.State {
	case Growing:
		w.finishStage(p)
	case Wilted:
		w.vanish(p)
	case Ripe:
		if w.Posted(p) {
			p.Target = 0
			w.growTo(p, p.Stages-1)
			return
		}
		fallthrough
	default:
		w.wilt(p)
	}
}

// pace returns how many ticks of its state a plant spends in this tick: one, unless a neighbour meddles.
func (w *World) pace(p *Plant) Ticks {
	percent := 100
	switch {
	case p.State == Wilted || !p.Choked:
	case p.State == Growing:
		percent = w.chokes[p.Bed].growth
	default:
		percent = w.chokes[p.Bed].wilting
	}
	if p.State == Thirsty || p.State == Ripe { // in every tick, so its cards are seen to act only once a second
		percent = w.dispatch(statWilting, p.subject(), percent, w.Clock%Second == 0)
	}
	if percent == 100 {
		return 1
	}
	return p.Age.percent(percent) - (p.Age - 1).percent(percent)
}

// water starts a thirsty plant growing.
func (w *World) water(p *Plant) {
	if p.State == Thirsty && !w.Covered(p.Bed) {
		p.become(Growing, max(1, Ticks(w.use(statGrowth, p.subject(), int(w.Life(p.Kind).Grow)))))
		w.emit(p.event(EventWater))
		w.trigger(onWatered, p.subject())
	}
}

// waterNear waters a bed and so many to each side, and reports whether any was thirsty.
func (w *World) waterNear(bed, beds int) (watered bool) {
	plants := w.near(bed, beds)
	for i := range plants {
		watered = watered || plants[i].State == Thirsty && !w.Covered(plants[i].Bed)
		w.water(&plants[i])
	}
	return watered
}

func (w *World) finishStage(p *Plant) {
	w.growTo(p, p.Stage+1)
	e := p.event(EventGrow)
	if e.Count = p.Stage; p.State == Ripe {
		e.Type = EventRipen
	}
	if w.emit(e); e.Type == EventRipen {
		w.trigger(onRipen, p.subject())
	}
}

func (w *World) wilt(p *Plant) {
	if p.Alive() {
		p.become(Wilted, w.Rules.Garden.Vanish)
		p.Target, p.Overripe = 0, false
		w.emit(p.event(EventWilt))
		w.trigger(onWilt, p.subject())
	}
}

func (w *World) vanish(p *Plant) {
	w.emit(p.event(EventVanish))
	*p = Plant{}
}

func (p *Plant) event(t EventType) Event { return Event{Type: t, Kind: p.Kind, ID: p.ID, Pos: p.Pos()} }
