package sim

// MostDust returns the highest multiple that a plant's fruit can reach.
func (w *World) MostDust(p *Plant) int {
	return max(1, w.modify(statMostDust, p.subject(), w.Capacity(p.Kind, p.Level)))
}

// Capacity returns the highest multiple that a kind's fruit can reach at a level, whatever the plant.
func (w *World) Capacity(kind *Kind, level int) int {
	return w.modify(statCapacity, subject{kind: kind}, w.Rules.Stardust.Most) * w.Rules.Level(level).Dust / 100
}

// Pinch returns what a pinch adds to a multiple, before cards have their say.
func (r *Rules) Pinch() int { return max(1, r.Stardust.Pinch) }

// WantsDust reports whether stardust would raise the worth of a plant.
func (w *World) WantsDust(p *Plant) bool {
	return w.benign(p) && !w.Posted(p) && !w.Covered(p.Bed) && p.Dust < w.MostDust(p)
}

// DustHelps reports whether stardust would do a plant any good: raise its worth, or hasten it.
func (w *World) DustHelps(p *Plant) bool {
	return w.WantsDust(p) || w.benign(p) && p.State == Growing && !w.Covered(p.Bed)
}

// Pinches returns the stardust that a hit at a spot would earn, if it began a chain of that length.
func (w *World) Pinches(chain int, at Vec) int { return w.edition.pinches(w, chain, at) }

// DustBed returns the bed that the stardust of such a hit would fall on.
func (w *World) DustBed(chain int, at Vec) int {
	o := atBed(BedAt(at.X)).inChain(chain)
	o.low = w.Low(at)
	return w.modify(statDustBed, o, int(o.bed))
}

// dropDust lets a pinch of stardust fall on the bed below a spot.
func (w *World) dropDust(at Vec) { w.shower(at, BedAt(at.X), 1) }

// shower lets pinches fall from a spot on a bed, one behind the other.
func (w *World) shower(from Vec, bed, pinches int) {
	for i := range min(pinches, MaxDust-len(w.Dust)) {
		at := Vec{from.X, from.Y - Px(min(i, 6)*44)}
		d := Dust{ID: w.newID(), Bed: bed, Body: bodyAt(at, Vec{Y: w.Rules.Stardust.Fall})}
		w.Dust = append(w.Dust, d)
		w.emit(Event{Type: EventDustDrop, ID: d.ID, Pos: at, To: Vec{BedX(bed), rootY}})
	}
}

// dustBeds drops stardust on the beds from first to last, from just above the plants,
// and reports whether any wanted it.
func (w *World) dustBeds(first, last int) (dusted bool) {
	for bed := max(first, 0); bed <= min(last, Beds-1); bed++ {
		if w.WantsDust(&w.Plants[bed]) {
			w.dropDust(Vec{BedX(bed), aboveCrowns})
			dusted = true
		}
	}
	return dusted
}

func (w *World) moveDust() {
	for i := range w.Dust {
		d := &w.Dust[i]
		d.Vel.X = (BedX(d.Bed) - d.Pos.X) / 8
		if d.advance(); d.Pos.Y < impactY {
			continue
		}
		w.feed(w.catchDust(d.Bed))
		w.trigger(onDustLands, atBed(d.Bed))
		d.Bed = NoBed
	}
}

// richestBeside returns the richer of a bed's neighbours that want dust, or NoBed.
func (w *World) richestBeside(bed int) int {
	return w.richest(NoBed, func(p *Plant) bool { return (p.Bed == bed-1 || p.Bed == bed+1) && w.WantsDust(p) })
}

// Dusted returns a plant's multiple after one more pinch.
func (w *World) Dusted(p *Plant) int {
	return min(p.Dust+w.modify(statPinch, p.subject(), w.Rules.Pinch()), w.MostDust(p))
}

// feed gives a bed one pinch of stardust. It raises a benign plant's worth, and finishes its stage if it is growing.
func (w *World) feed(bed int) {
	p := &w.Plants[bed]
	if !w.DustHelps(p) {
		w.emit(Event{Type: EventDustWaste, Kind: p.Kind, ID: p.ID, Pos: Vec{BedX(bed), rootY}})
		if w.crop(p) {
			w.trigger(onWasted, p.subject())
		}
		return
	}
	if w.enrich(p); p.State == Growing {
		w.finishStage(p)
	}
}

// enrich gives a plant the worth of a pinch, without its haste.
func (w *World) enrich(p *Plant) {
	wanted := w.WantsDust(p)
	if wanted {
		p.Dust = min(p.Dust+w.use(statPinch, p.subject(), w.Rules.Pinch()), w.MostDust(p))
	}
	e := p.event(EventDustFeed)
	e.Count = p.Dust
	if w.emit(e); wanted {
		w.trigger(onDusted, p.subject())
	}
}

// bestCropNear returns the bed, within so many of one, where a pinch would add the most; or NoBed.
func (w *World) bestCropNear(bed, beds int) int {
	best, most, plants := NoBed, 0, w.near(bed, beds)
	for i := range plants {
		if p := &plants[i]; w.crop(p) && w.WantsDust(p) {
			if gain := w.DustGain(p); gain > most {
				best, most = p.Bed, gain
			}
		}
	}
	return best
}

// DustGain returns the points that one more pinch would add to a plant that wants it.
func (w *World) DustGain(p *Plant) int {
	was, worth := p.Dust, w.Worth(p)
	p.Dust = w.Dusted(p) // in place, since cards look at a plant where it stands
	gain := w.Worth(p) - worth
	p.Dust = was
	return gain
}
