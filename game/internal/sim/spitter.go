package sim

import "fmt"

type spitterRules struct {
	CropRules
	Range     Fix   `rule:"px 50 800 Range"`
	Reload    Ticks `rule:"s 0.1 60 Reloads in"`
	ShotSpeed Fix   `rule:"px/s 200 2000"`
	Burst     Fix   `rule:"px 0 400" since:"2"`
}

var spitter = kindSpec{
	Info: Info{
		Name: "spitter", Title: "Spitter", Family: FamilyBenign, Role: RoleGuard,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "While ripe, it shoots the meteors that come below the low line. Its kills drop no stardust.",
		Pitch:       "Shoots down the meteors that come low.",
		Trick:       "Its pellets burst, and take what is near.",
		Try:         "Ripen it and watch the sky, or cash it in.",
		Duty:        Duty{"shoots rocks", "Meteors stopped", "stopped"},
	},
	day: 1,
	plant: plantSpec{
		rules:  func(r *Rules) *CropRules { return &r.Spitter.CropRules },
		staple: true,
		ripe:   spit,
		reach:  func(w *World, _ int) Fix { return Fix(w.bend(statReach, occasion{}, int(w.Rules.Spitter.Range))) },
		does: func(w *World, level int) string {
			return fmt.Sprintf("Shoots a low meteor within %s every %s.", w.bedsInReach(KindSpitter, level), w.restInWords(level, w.Rules.Spitter.Reload))
		},
	},
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindSpitter, ripe: true}, {bed: 8, kind: KindSpitter}},
		meteors: []flight{{kind: KindRock, from: 600, to: 900}, {kind: KindRock, from: 1200, to: 950, behind: 260}},
	},
}

// spit watches the lowest meteor in range, and fires at where it is going to be.
func spit(w *World, p *Plant) {
	rules, mouth := &w.Rules.Spitter, p.Crown()
	reach := w.Reach(p.Kind, p.Level)
	var prey *Meteor
	for i := range w.Meteors {
		m := &w.Meteors[i]
		if w.Low(m.Pos) && m.Pos.Sub(mouth).Within(reach) && w.quarry(m) && m.State != Bounced && (prey == nil || m.Pos.Y > prey.Pos.Y) {
			prey = m
		}
	}
	if p.Target = 0; prey == nil {
		return
	}
	if p.Target = prey.ID; p.Rest > 0 || len(w.Shots) == MaxShots {
		return
	}
	aim, flight := prey.Pos, 1
	for range 3 { // each guess at the time of flight betters the last
		flight = max(1, int(aim.Sub(mouth).Len()/rules.ShotSpeed))
		aim = prey.Pos.Add(prey.Vel.Scale(min(flight, int(Second)), 1))
	}
	vel := aim.Sub(mouth).Scale(1, flight)
	if vel.Within(Pixel) {
		vel = Vec{Y: -rules.ShotSpeed}
	}
	p.Rest = Ticks(w.use(statReload, p.occasion(), int(w.rested(p, rules.Reload))))
	w.use(statReach, p.occasion(), int(rules.Range))
	w.Shots = append(w.Shots, Shot{ID: w.newID(), Body: bodyAt(mouth, vel), Bursts: p.Level == MaxLevel, bed: p.Bed})
	w.emit(Event{Type: EventSpit, Kind: p.Kind, ID: p.ID, Pos: mouth, To: aim})
}

func (w *World) moveShots() {
	for i := range w.Shots {
		s := &w.Shots[i]
		s.advance()
		s.gone = s.Pos.Y < 0 || s.Pos.Y > rootY || s.Pos.X < 0 || s.Pos.X > fieldWidth
		for j := 0; j < len(w.Meteors) && !s.gone; j++ {
			if m := &w.Meteors[j]; w.quarry(m) && s.Pos.To(m.Pos).Within(m.Radius) {
				s.gone = true
				w.shootDown(m, s.bed, s.Bursts)
			}
		}
	}
}

// quarry reports whether spitters shoot at a meteor.
func (w *World) quarry(m *Meteor) bool {
	return w.exposed(m) || m.Visible() && w.kinds[m.Kind].meteor.boss.hunted
}

func (w *World) shootDown(hit *Meteor, from int, burst bool) {
	if w.kinds[hit.Kind].Boss {
		w.wound(hit, hit.Pos, 1)
		return
	}
	w.pop(hit, 0)
	w.guard(KindSpitter, from, hit)
	for i := 0; burst && i < len(w.Meteors); i++ {
		if m := &w.Meteors[i]; w.exposed(m) && hit.Pos.To(m.Pos).Within(w.Rules.Spitter.Burst) {
			w.shootDown(m, from, false)
		}
	}
}
