package sim

// MostDust returns the highest multiple that a fruit can reach.
func (w *World) MostDust() int {
	if w.Cards.Has(CardMotherlode) {
		return w.Rules.Stardust.Most + 2
	}
	return w.Rules.Stardust.Most
}

// WantsDust reports whether stardust would raise the worth of a plant.
func (w *World) WantsDust(p *Plant) bool { return w.benign(p) && p.Dust < w.MostDust() }

// DustHelps reports whether stardust would do a plant any good: raise its worth, or hasten it.
func (w *World) DustHelps(p *Plant) bool { return w.WantsDust(p) || w.benign(p) && p.State == Growing }

// dropDust lets stardust fall on the bed below a spot.
func (w *World) dropDust(at Vec) {
	if len(w.Dust) == MaxDust {
		return
	}
	d := Dust{ID: w.newID(), Bed: BedAt(at.X), Body: bodyAt(at, Vec{Y: w.Rules.Stardust.Fall})}
	w.Dust = append(w.Dust, d)
	w.emit(Event{Type: EventDustDrop, ID: d.ID, Pos: at, To: Vec{BedX(d.Bed), rootY}})
}

// dustBeds drops stardust on the beds from first to last, from just above the plants.
func (w *World) dustBeds(first, last int) {
	for bed := max(first, 0); bed <= min(last, Beds-1); bed++ {
		if w.WantsDust(&w.Plants[bed]) {
			w.dropDust(Vec{BedX(bed), crownY - Px(100)})
		}
	}
}

func (w *World) moveDust() {
	for i := range w.Dust {
		d := &w.Dust[i]
		d.Vel.X = (BedX(d.Bed) - d.Pos.X) / 8
		if d.advance(); d.Pos.Y < impactY {
			continue
		}
		w.feed(d.Bed)
		if w.Cards.Has(CardSplash) && w.life.Chance(w.Rules.Cards.SplashChance) {
			w.splash(d.Bed)
		}
		d.Bed = NoBed
	}
}

// splash feeds the richer of a bed's neighbours.
func (w *World) splash(bed int) {
	beside := w.richest(NoBed, func(p *Plant) bool { return (p.Bed == bed-1 || p.Bed == bed+1) && w.WantsDust(p) })
	if beside != NoBed {
		w.feed(beside)
	}
}

// Dusted returns a plant's multiple after one more pinch. Beyond the usual limit a pinch counts double.
func (w *World) Dusted(p *Plant) int {
	return min(p.Dust+1+bit(p.Dust >= w.Rules.Stardust.Most), w.MostDust())
}

// feed gives a bed one pinch of stardust. It raises a benign plant's worth, and finishes its stage if it is growing.
func (w *World) feed(bed int) {
	p := &w.Plants[bed]
	if !w.DustHelps(p) {
		w.emit(Event{Type: EventDustWaste, Kind: p.Kind, ID: p.ID, Pos: Vec{BedX(bed), rootY}})
		return
	}
	if w.WantsDust(p) {
		p.Dust = w.Dusted(p)
	}
	e := p.event(EventDustFeed)
	e.Count = p.Dust
	w.emit(e)
	if p.State == Growing {
		w.finishStage(p)
	}
}

// DustGain returns the points that one more pinch would add to a plant that wants it.
func (w *World) DustGain(p *Plant) int {
	dusted := *p
	dusted.Dust = w.Dusted(p)
	return w.Worth(&dusted) - w.Worth(p)
}
