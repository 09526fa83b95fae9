package sim

// fork cracks a meteor into two fast shards, halfway down.
func fork(p *params) behaviour {
	height, radius := p.need("fork_height", Pixels, 80, 500), p.need("shard_radius", Pixels, 8, 120)
	speed, damage := p.need("shard_speed", Percent, 50, 200), p.need("shard_damage", Percent, 0, 1000)
	return behaviour{shard: damage, steer: func(w *World, m *Meteor) {
		if m.Shard || m.Pos.Y < w.px(height) {
			return
		}
		w.emit(m.event(EventSplit))
		m.gone = true
		fall := m.cruise.Y.Percent(w.n(speed))
		for _, side := range [...]Fix{-1, 1} {
			if shard := w.launch(m.Kind); shard != nil {
				shard.Shard, shard.Radius = true, w.px(radius)
				shard.cruise = Vec{m.cruise.X/4 + side*fall.Percent(70), fall}
				shard.place(m.Pos)
			}
		}
	}}
}

// seed plants a rare kind, watered and dusted, when its meteor is popped.
func seed(p *params) behaviour {
	dust := p.need("dust", Count, 1, 6)
	return behaviour{popped: func(w *World, m *Meteor) {
		if !w.HasGarden() {
			return
		}
		kind := draw(&w.life, w.kindsWhere(func(t *Traits) bool { return t.Rare }))
		if p := w.sprout(kind, w.freeBedFor(kind, BedAt(m.Pos.X))); p != nil {
			p.Dust = min(w.n(dust), w.MostDust(p))
			w.emit(Event{Type: EventSeed, Kind: kind, ID: p.ID, Pos: m.Pos, To: p.Pos()})
			w.water(p)
		}
	}}
}

// seek steers for the richest plant, flattens it, and darts out of blasts.
func seek(p *params) behaviour {
	steer, dart, dodge := p.need("steer", Speed, 10, 500), p.need("dart", Speed, 10, 1000), p.need("dodge", Seconds, 0.1, 5)
	return behaviour{
		steer: func(w *World, m *Meteor) {
			if m.timer > 0 {
				m.timer--
				m.Vel.Y = -min(m.Vel.Y/2, max(0, m.Pos.Y-Px(SkyTop))) // upwards, but never out of sight
				return
			}
			m.State, m.Bed = Falling, w.richest(m.Bed, func(*Plant) bool { return true })
			goal := m.cruise.X
			if m.Bed != NoBed {
				m.State, goal = Hunting, m.Pos.To(w.Plants[m.Bed].Pos()).X/Fix(Second/2)
			}
			m.cruise.X += (clamp(goal, -w.px(steer), w.px(steer)) - m.cruise.X) / 10
			m.Vel.X = m.cruise.X
		},
		blasted: func(w *World, m *Meteor, blast Vec) {
			if m.State == Fleeing || m.State == Bounced {
				return
			}
			m.State, m.timer, m.cruise.X = Fleeing, w.ticks(dodge), w.px(dart)
			if blast.To(m.Pos).X < 0 {
				m.cruise.X = -m.cruise.X
			}
			w.emit(m.event(EventDodge))
		},
		landed: func(w *World, m *Meteor) {
			if p := &w.Plants[BedAt(m.Pos.X)]; w.benign(p) {
				w.wilt(p)
			}
		},
	}
}

// pull makes the meteors in reach travel with it, and draws them in until they ring it.
func pull(p *params) behaviour {
	reach, speed, hold := p.need("reach", Pixels, 0, 640), p.need("pull", Speed, 10, 500), p.need("hold", Pixels, 10, 200)
	return behaviour{steer: func(w *World, stone *Meteor) {
		for i := range w.Meteors {
			m := &w.Meteors[i]
			way := m.Pos.To(stone.Pos)
			if m.Kind.Does(Pull) || m.State != Falling || m.Puller != 0 || !w.exposed(m) || !way.Within(w.px(reach)) {
				continue
			}
			m.Puller, m.Vel = stone.ID, stone.cruise
			if !way.Within(w.px(hold)) {
				m.Vel = m.Vel.Add(way.limited(w.px(speed)))
			}
		}
	}}
}
