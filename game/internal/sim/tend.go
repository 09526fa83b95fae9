package sim

// Chore returns what the gardener can do to a plant: Watering, Harvesting or Uprooting; else Idle.
func (w *World) Chore(p *Plant) State {
	switch {
	case w.Covered(p.Bed):
	case w.parasite(p):
		return Uprooting
	case p.State == Thirsty && w.Can(HandWaters):
		return Watering
	case p.State == Ripe && !w.Posted(p) && !w.Tutorial.keepsCrops():
		return Harvesting
	}
	return Idle
}

// reach returns the bed that the gardener stands at if there is something to do there, or NoBed.
func (w *World) reach() int {
	if bed := BedAt(w.Gardener.Pos.X); w.Chore(&w.Plants[bed]) != Idle && w.Can(HandTends) {
		return bed
	}
	return NoBed
}

// tend acts on the plant within reach, and reports whether it did. A held key only waters.
func (w *World) tend(held, pressed bool) bool {
	g := &w.Gardener
	p := &w.Plants[BedAt(g.Pos.X)]
	chore := w.Chore(p)
	if chore == Idle || !w.Can(HandTends) || !pressed && (!held || chore != Watering) {
		return false
	}
	g.become(chore)
	g.Span = max(1, Ticks(w.modify(statTendTime, subject{}, int(w.Rules.Gardener.Action))))
	if way := BedX(p.Bed) - g.Pos.X; way != 0 {
		g.Facing = int(clamp(way, -1, 1))
	}
	switch chore {
	case Watering:
		w.pour(p)
	case Harvesting:
		w.harvest(p)
	default:
		w.uproot(p)
	}
	return true
}

// pour is the gardener's own watering, which alone is counted and can be boosted.
func (w *World) pour(p *Plant) {
	g := &w.Gardener
	w.water(p)
	w.Tally.Watered++
	if g.Boosted && p.Alive() {
		g.Boosted = false
		w.emit(p.event(EventBoost))
		p.Stage = p.Stages
		w.finishStage(p)
	}
	w.trigger(onPour, p.subject())
}

func (w *World) harvest(p *Plant) {
	y := w.appraise(p, &appraisal{credit: true})
	e := p.event(EventHarvest)
	e.Amount, e.Count = y.Total(), y.Multiple
	w.gather(e, p.Bed)
	if harvested := e.Kind.behaviour.harvested; harvested != nil && p.ID == e.ID {
		harvested(w, p)
	}
	if w.trigger(onHarvest, p.subject()); p.ID == e.ID { // unless another has sprouted in its place
		*p = Plant{}
	}
}

// gather pays for the fruit that a harvest event tells of, and books it to the bed that grew it.
func (w *World) gather(harvest Event, bed int) {
	w.reap(harvest.Amount, bed)
	w.Tally.BestFruit = max(w.Tally.BestFruit, harvest.Amount)
	w.Tally.Harvested++
	w.LastHarvest = harvest.Kind
	w.emit(harvest)
	w.edition.gathered(w, harvest)
}

func (w *World) uproot(p *Plant) {
	e := p.event(EventUproot)
	if p.State == Ripe {
		e.Amount = w.Worth(p)
	}
	w.trigger(onUproot, p.subject())
	w.reap(e.Amount, p.Bed)
	w.Tally.Uprooted++
	w.emit(e)
	*p = Plant{}
}
