package sim

// BossStages is the number of a boss's phases.
const BossStages = 3

// Boss returns the boss that is in the sky, or nil.
func (w *World) Boss() *Meteor {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; w.kinds[m.Kind].Boss && !m.gone {
			return m
		}
	}
	return nil
}

// landBoss brings a boss down on the city, if night finds it unbroken.
func (w *World) landBoss() {
	for m := w.Boss(); m != nil; m = w.Boss() {
		w.land(m)
	}
	w.sweep()
}
