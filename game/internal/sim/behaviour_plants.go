package sim

// drip waters the plant in reach that has been thirsty longest. At its post, its dew carries stardust.
func drip(p *params) behaviour {
	rest := p.needByLevel("drip", Seconds, 0.1, 60)
	return behaviour{
		reach: func(_ *World, _ *Kind, level int) Fix { return Px(BedWidth * (1 + level/MaxLevel)) },
		ripe: func(w *World, p *Plant) {
			if p.Rest > 0 {
				return
			}
			var driest *Plant
			plants := w.near(p.Bed, w.ReachInBeds(p.Kind, p.Level))
			for i := range plants {
				if other := &plants[i]; other.State == Thirsty && !w.Covered(other.Bed) && (driest == nil || other.Since > driest.Since) {
					driest = other
				}
			}
			if driest == nil {
				return
			}
			p.Rest = w.rested(p, w.ticks(rest))
			w.emit(Event{Type: EventDrip, Kind: p.Kind, Other: driest.Kind, ID: p.ID, Pos: p.Crown(), To: driest.Pos()})
			if w.Posted(p) && w.WantsDust(driest) {
				w.enrich(driest)
			}
			w.work(p.Bed, 1)
			w.water(driest)
		},
	}
}

// catch gives the stardust that would be wasted in its reach to the best crop beside it.
func catch(p *params) behaviour {
	beds := p.need("beds", Count, 1, 9)
	return behaviour{reach: func(w *World, _ *Kind, level int) Fix {
		if level == MaxLevel {
			return Px((Beds - 1) * BedWidth)
		}
		return Px(BedWidth * w.n(beds) * w.Rules.Level(level).Vigour / 100)
	}}
}

// catchDust returns the bed that a pinch feeds which lands on one: that bed, unless a catcher knows better.
func (w *World) catchDust(bed int) int {
	p, to := w.catcherOf(bed)
	if p == nil {
		return bed
	}
	w.emit(Event{Type: EventCatch, Kind: p.Kind, ID: p.ID, Pos: Vec{BedX(bed), impactY}, To: w.Plants[to].Crown(), Count: p.Bed})
	w.work(p.Bed, 1)
	return to
}

// catcherOf returns the plant that would take a pinch from a bed, and the bed that it would give it to; or nil and NoBed.
func (w *World) catcherOf(bed int) (catcher *Plant, to int) {
	for i := range w.Plants {
		p := &w.Plants[i]
		if p.State != Ripe || !p.Kind.Does(Catch) || w.Covered(i) || max(bed-i, i-bed) > w.ReachInBeds(p.Kind, p.Level) || w.WantsDust(&w.Plants[bed]) {
			continue
		}
		if to := w.bestCropNear(i, 1); to != NoBed {
			return p, to
		}
	}
	return nil, NoBed
}

// swell charges a plant by the tick for as long as it stands ripe, overnight too, and draws a thief to a big one.
func swell(p *params) behaviour {
	full, night, lure := p.need("full", Seconds, 1, 120), p.need("night", Seconds, 0, 120), p.need("lure", Seconds, 1, 120)
	grow := func(w *World, p *Plant, ticks int) {
		if p.State != Ripe {
			return
		}
		was := p.Charge
		p.Charge = min(was+ticks, w.n(full))
		if was < w.n(lure) && p.Charge >= w.n(lure) && w.liftable(p) && len(w.Creatures) < 2 {
			w.invite(w.Rules.Cast.Thief)
		}
		if was/int(Second) != p.Charge/int(Second) {
			w.trigger(onCharged, p.subject())
		}
	}
	return behaviour{
		ripe:  func(w *World, p *Plant) { grow(w, p, 1) },
		slept: func(w *World, p *Plant) { grow(w, p, w.n(night)) },
	}
}

// thunder blasts the sky above a harvest: at the last level twice as wide, and with stardust.
func thunder(p *params) behaviour {
	blast := p.need("blast", Pixels, 0, 320)
	return behaviour{harvested: func(w *World, p *Plant) {
		radius := w.px(blast)
		at := Vec{BedX(p.Bed), impactY - radius}
		if p.Level == MaxLevel {
			radius *= 2
			for i := range w.Meteors {
				if m := &w.Meteors[i]; w.exposed(m) && at.To(m.Pos).Within(radius) {
					w.dropDust(m.Pos)
				}
			}
		}
		w.blastApart(at, radius)
	}}
}

// choke slows the growth of the benign plants near it, and hastens their wilting.
func choke(p *params) behaviour {
	beds, growth, wilting := p.need("beds", Count, 0, 9), p.need("growth", Percent, 0, 100), p.need("wilting", Percent, 100, 1000)
	return behaviour{alive: func(w *World, weed *Plant) {
		plants := w.near(weed.Bed, w.n(beds))
		for i := range plants {
			if p := &plants[i]; w.benign(p) {
				p.Choked, w.chokes[p.Bed] = true, chokeRates{w.n(growth), w.n(wilting)}
				w.chokedBeds |= 1 << p.Bed
			}
		}
	}}
}

// chokeRates is the percentages of its pace at which a choked plant grows and wilts.
type chokeRates struct{ growth, wilting int }

// BiteWarning is how long before a meal a grazer shows which plant it wants.
const BiteWarning = 3 * Second / 2

// graze eats once a stage, just before the lifecycle lets the plant grow, and as often once it is grown.
func graze(p *params) behaviour {
	beds := p.need("beds", Count, 1, 9)
	return behaviour{alive: func(w *World, p *Plant) {
		if w.trigger(onGraze, p.subject()); !p.Alive() {
			return
		}
		meal := max(1, w.Life(p.Kind).Grow)
		if p.Rest = meal - 1 - p.Since%meal; p.Rest > BiteWarning {
			return
		}
		prey := w.choosePrey(p, w.n(beds))
		switch {
		case p.Rest > 0:
		case p.Fed:
			p.Fed = false
		case prey == nil:
			w.wilt(p)
		default:
			w.emit(Event{Type: EventEat, Kind: p.Kind, Other: prey.Kind, ID: p.ID, Pos: p.Pos(), To: prey.Pos()})
			*prey, p.Target = Plant{}, 0
		}
	}}
}

// choosePrey keeps to the plant already chosen while it lives, and else picks one in reach at random.
func (w *World) choosePrey(eater *Plant, beds int) (prey *Plant) {
	plants, choices := w.near(eater.Bed, beds), 0
	for i := range plants {
		p := &plants[i]
		if p == eater || !p.Alive() || eater.Fed {
			continue
		}
		if p.ID == eater.Target {
			return p
		}
		if choices++; w.life.Below(choices) == 0 {
			prey = p
		}
	}
	if eater.Target = 0; prey != nil {
		eater.Target = prey.ID
	}
	return prey
}
