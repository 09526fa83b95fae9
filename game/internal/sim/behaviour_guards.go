package sim

// modifiedReach is the reach of a guard that cards can lengthen.
func modifiedReach(n number) func(*World, *Kind, int) Fix {
	return func(w *World, k *Kind, _ int) Fix { return Fix(w.modify(statReach, subject{kind: k}, w.n(n))) }
}

// shoot watches the lowest meteor in range, and fires at where it is going to be.
func shoot(p *params) behaviour {
	reach, reload := p.need("range", Pixels, 50, 800), p.needByLevel("reload", Seconds, 0.1, 60)
	speed, burst := p.need("shot_speed", Speed, 200, 2000), p.need("burst", Pixels, 0, 400)
	return behaviour{reach: modifiedReach(reach), ripe: func(w *World, p *Plant) {
		mouth := p.Crown()
		prey := w.lowestQuarry(p)
		if p.Target = 0; prey == nil {
			return
		}
		if p.Target = prey.ID; p.Rest > 0 || len(w.Shots) == MaxShots {
			return
		}
		aim, vel := lead(mouth, prey, w.px(speed))
		p.Rest = Ticks(w.use(statReload, p.subject(), int(w.rested(p, w.ticks(reload)))))
		w.use(statReach, p.subject(), w.n(reach))
		w.Shots = append(w.Shots, Shot{
			ID: w.newID(), Body: bodyAt(mouth, vel), Bursts: p.Level == MaxLevel, from: shooter{p.Kind, p.Bed, w.px(burst)},
		})
		w.emit(Event{Type: EventSpit, Kind: p.Kind, ID: p.ID, Pos: mouth, To: aim})
	}}
}

func (w *World) lowestQuarry(p *Plant) (prey *Meteor) {
	low := w.Rules.Stardust.Low
	for i := range w.Meteors {
		m := &w.Meteors[i]
		if m.Pos.Y >= low && w.shootable(m) && m.State != Bounced && (prey == nil || m.Pos.Y > prey.Pos.Y) &&
			m.Pos.Sub(p.Crown()).Within(w.Reach(p.Kind, p.Level)) {
			prey = m
		}
	}
	return prey
}

// lead returns where a shot would meet a meteor, and the velocity that takes it there.
func lead(mouth Vec, prey *Meteor, speed Fix) (aim, vel Vec) {
	aim, flight := prey.Pos, 1
	for range 3 { // each guess at the time of flight betters the last
		flight = max(1, int(aim.Sub(mouth).Len()/speed))
		aim = prey.Pos.Add(prey.Vel.Scale(min(flight, int(Second)), 1))
	}
	if vel = aim.Sub(mouth).Scale(1, flight); vel.Within(Pixel) {
		vel = Vec{Y: -speed}
	}
	return aim, vel
}

func (w *World) moveShots() {
	for i := range w.Shots {
		s := &w.Shots[i]
		s.advance()
		s.gone = s.Pos.Y < 0 || s.Pos.Y > rootY || s.Pos.X < 0 || s.Pos.X > fieldWidth
		for j := 0; j < len(w.Meteors) && !s.gone; j++ {
			if m := &w.Meteors[j]; w.quarry(m) && s.Pos.To(m.Pos).Within(m.Radius) {
				if s.gone = true; w.shootable(m) {
					w.shootDown(m, s.from, s.Bursts)
				} else {
					w.emit(m.event(EventGlance))
				}
			}
		}
	}
}

// quarry reports whether guards shoot at a meteor.
func (w *World) quarry(m *Meteor) bool { return w.exposed(m) || m.Visible() && m.Kind.behaviour.hunted }

// shootable reports whether a pellet would hurt a meteor.
func (w *World) shootable(m *Meteor) bool {
	return w.quarry(m) && w.modify(statShootable, m.subject(), 1) != 0
}

// Stops reports whether a guard of a kind could stop a meteor that came within its reach.
func (w *World) Stops(guard *Kind, m *Meteor) bool {
	return guard.Does(Shoot) && w.shootable(m) || guard.Does(Bounce) && w.exposed(m) && w.modify(statBounceable, m.subject(), 1) != 0
}

func (w *World) shootDown(hit *Meteor, from shooter, burst bool) {
	if hit.Kind.Boss() {
		w.wound(hit, hit.Pos, 1)
		return
	}
	w.pop(hit, 0)
	w.guard(from.kind, from.bed, hit)
	for i := 0; burst && i < len(w.Meteors); i++ {
		if m := &w.Meteors[i]; w.exposed(m) && hit.Pos.To(m.Pos).Within(from.burst) && w.shootable(m) {
			w.shootDown(m, from, false)
		}
	}
}

const canopyY = (RootY - PlantHeight - 10) * Pixel

// bounce sends a meteor back into the sky, and then folds for a while.
func bounce(p *params) behaviour {
	cover, fold, speed := p.need("cover", Pixels, 0, 640), p.needByLevel("fold", Seconds, 0.1, 60), p.need("bounce", Speed, 50, 1000)
	return behaviour{reach: modifiedReach(cover), ripe: func(w *World, p *Plant) {
		for i := 0; i < len(w.Meteors) && p.Rest == 0 && p.State == Ripe; i++ {
			if m := &w.Meteors[i]; m.Pos.Y >= canopyY && w.bounces(m, p.Pos(), w.Reach(p.Kind, p.Level)) {
				if p.Level < MaxLevel {
					p.Rest = w.rested(p, w.ticks(fold))
				}
				w.use(statReach, p.subject(), w.n(cover))
				w.sendUp(m, w.px(speed), p.event(EventBounce))
			}
		}
	}}
}

// bounces reports whether a meteor has come down on a canopy that reaches so far to each side of a root.
func (w *World) bounces(m *Meteor, root Vec, cover Fix) bool {
	return m.Pos.Y >= canopyY && m.State != Bounced && w.exposed(m) && root.To(m.Pos).X.Abs() <= cover &&
		w.modify(statBounceable, m.subject(), 1) != 0
}

// sendUp bounces a meteor off whatever an event tells of.
func (w *World) sendUp(m *Meteor, speed Fix, by Event) {
	m.State, m.Bed, m.cruise.Y = Bounced, NoBed, -speed
	by.Type, by.Other, by.To = EventBounce, m.Kind, m.Pos
	w.emit(by)
	w.guard(by.Kind, BedAt(by.Pos.X), m)
}

// rise sees a bounced meteor out of the sky.
func (w *World) rise(m *Meteor) {
	if w.trigger(onRising, m.subject()); !m.gone && m.Pos.Y < -m.Radius {
		w.remove(m)
	}
}

// slow slows the meteors in its column of sky.
func slow(p *params) behaviour {
	column, pace := p.need("column", Pixels, 0, 190), p.needByLevel("pace", Percent, 10, 100)
	return behaviour{pace: pace, reach: func(w *World, _ *Kind, _ int) Fix { return w.px(column) }}
}

// slowersNear returns those of the bed at x and its neighbours in which such a plant may stand.
func (w *World) slowersNear(x Fix) places { return w.slowerBeds & (7 << BedAt(x) >> 1) }

// slowerUnder returns a ripe plant that slows the meteors at x, or nil.
func (w *World) slowerUnder(x Fix) *Plant {
	for beds := w.slowersNear(x); beds != 0; beds = beds.rest() {
		if p := &w.Plants[beds.first()]; p.State == Ripe && p.Kind.Does(Slow) && !w.Covered(p.Bed) && (x-BedX(p.Bed)).Abs() <= w.Reach(p.Kind, p.Level) {
			return p
		}
	}
	return nil
}

// heal mends the city at each beat.
func heal(p *params) behaviour {
	health, beat := p.need("heal", Count, 0, 100), p.needByLevel("beat", Seconds, 0.1, 60)
	return behaviour{ripe: func(w *World, p *Plant) {
		c := &w.City
		if p.Rest > 0 || c.Health == c.MaxHealth {
			return
		}
		p.Rest = w.rested(p, w.ticks(beat))
		e := p.event(EventHeal)
		e.To, e.Amount = Vec{BedX(c.worstDistrict()), impactY}, min(w.n(health), c.MaxHealth-c.Health)
		w.emit(e)
		w.work(p.Bed, e.Amount)
		w.repair(w.n(health))
	}}
}
