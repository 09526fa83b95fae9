package sim

// Pick returns what a click at x, y would hit, in a picture with that blend. Hover and click both ask it.
func (w *World) Pick(x, y int, blend Blend) Target {
	target := Target{Bed: NoBed}
	if x < 0 || x >= Width || y < 0 || y >= Height {
		return target
	}
	point := Vec{Px(x), Px(y)}
	// Of several the nearest wins, but a boss never hides what it sheds.
	var best int64
	consider := func(id ID, kind *Kind, centre, way Vec, radius Fix) {
		rank := way.squared()
		if kind.Boss() {
			rank += 1 << 60
		}
		if way.Within(radius) && (target.ID == 0 || rank < best) {
			target, best = Target{ID: id, Kind: kind, Bed: BedAt(WrapX(centre.X))}, rank
		}
	}
	for i := range w.Meteors {
		if m := &w.Meteors[i]; !m.gone {
			centre := m.At(blend)
			consider(m.ID, m.Kind, centre, point.To(centre), m.Radius)
		}
	}
	for i := range w.Creatures {
		c := &w.Creatures[i]
		if radius := w.HitRadius(c); radius > 0 {
			centre := c.At(blend)
			consider(c.ID, c.Kind, centre, centre.Sub(point), radius)
		}
	}
	if !w.HasGarden() {
		target.Bed = NoBed
	} else if bed := BedAt(point.X); target.ID == 0 && (y > ImpactY || w.Plants[bed].covers(point)) {
		return Target{Kind: w.Plants[bed].Kind, Ground: true, Bed: bed}
	}
	return target
}

// covers reports whether a point is on the part of the plant that stands against the sky.
func (p *Plant) covers(point Vec) bool {
	return p.Alive() && p.Stage > 0 && point.Y >= Px(RootY-PlantHeight) && (point.X-BedX(p.Bed)).Abs() <= Px(BedWidth*3/8)
}

// aim carries out the gunner's half of a command.
func (w *World) aim(cmd *Command) {
	switch {
	case cmd.Lock == 0:
	case w.Reload == 0 && w.firesWide(cmd.Lock):
		w.Reload = w.Rules.Click.Dry
		w.miss(Vec{w.Gardener.Pos.X, skyCentre.Y})
		w.Jam += w.Reload // so that it spoils the next shot
	case w.Reload == 0:
		if w.strike(cmd.Lock, 0) {
			w.Reload = w.Rules.Click.Reload
		}
	case w.Rules.Click.Haste > 0 && w.Reload > w.Rules.Click.Haste: // far too soon, which is the keyboard's miss
		w.Reload = min(w.Reload+w.Rules.Click.Fumble, max(w.Reload, w.Rules.Click.Reload))
		w.miss(w.placeOf(cmd.Lock))
		w.Jam += w.Reload * Ticks(bit(w.Jam > 0)) // so that it spoils the next shot
	}
	if !cmd.Click {
		return
	}
	switch target := w.Pick(int(cmd.X), int(cmd.Y), cmd.Blend); {
	case target.ID != 0:
		w.strike(target.ID, cmd.Blend)
	case target.Ground:
		w.sendGardener(target.Bed)
	case w.HasMeteors():
		w.miss(Vec{Px(int(cmd.X)), Px(int(cmd.Y))})
	}
}

// placeOf returns where a meteor is, or the middle of the sky.
func (w *World) placeOf(id ID) Vec {
	for i := range w.Meteors {
		if w.Meteors[i].ID == id {
			return w.Meteors[i].Pos
		}
	}
	return skyCentre
}

func (w *World) miss(at Vec) {
	if w.HasGarden() {
		w.Jam = w.Rules.Click.Jam
	}
	w.Tally.Misses++
	w.emit(Event{Type: EventMiss, Pos: at})
	w.trigger(onMiss, atBed(BedAt(at.X)))
}

// strike hits the meteor or creature with that ID, and reports whether there was one.
func (w *World) strike(id ID, blend Blend) bool {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.ID == id && !m.gone {
			seen := m.At(blend)
			seen.X = WrapX(seen.X)
			if m.Kind.Boss() {
				w.strikeBoss(m, seen)
			} else {
				w.burst(m, seen)
			}
			return true
		}
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; c.ID == id && w.HitRadius(c) > 0 {
			c.Kind.behaviour.struck(w, c)
			return true
		}
	}
	return false
}
