package sim

// Day is the accounts of one day.
type Day struct {
	Harvest int   `json:"harvest"` // points from plants
	Ration  int   `json:"ration"`  // the harvest that was due; 0 where the city does not eat
	Health  int   `json:"health"`  // at its end
	Boss    *Kind `json:"boss,omitzero"`
	Broken  bool  `json:"broken,omitzero"` // the boss was

	Struck int `json:"struck,omitzero"` // health lost to the sky
	Hunger int `json:"hunger,omitzero"` // and to the ration's shortfall
	Fruit  int `json:"fruit,omitzero"`  // earned in its course, before the night's pay

	Weather *Weather `json:"weather,omitzero"` // from edition 3, once night has fallen on it
	Hard    bool     `json:"hard,omitzero"`    // it was the harder of two forecasts
	Emptied int      `json:"emptied,omitzero"` // districts, by hunger
}

// Fed reports whether a ration was due, and has been met.
func (d *Day) Fed() bool { return d.Ration > 0 && d.Harvest >= d.Ration }

func (w *World) score(points int) { w.Score = sum(w.Score, points) }

// reap counts points towards the harvest, and to the bed that they came from unless that is NoBed.
func (w *World) reap(points, bed int) {
	w.score(points)
	fed := w.Today.Fed()
	if w.Today.Harvest = sum(w.Today.Harvest, points); !fed && w.Today.Fed() {
		w.emit(Event{Type: EventRationMet, Pos: skyCentre})
	}
	if bed != NoBed {
		b := &w.Beds[bed]
		b.Today, b.Season = sum(b.Today, points), sum(b.Season, points)
	}
}

// work counts what the guard or the helper of a bed has done, if the bed is kept for it.
func (w *World) work(bed, amount int) {
	if b := &w.Beds[bed]; b.Kept() {
		b.Work.Today += amount
		b.Work.Season += amount
	}
	if p := &w.Plants[bed]; p.Alive() {
		w.trigger(onWork, p.subject())
	}
}

// closeDay enters the day in the books, as night falls or the city does.
func (w *World) closeDay() {
	w.Today.Health, w.Today.Boss = w.City.Health, w.Forecast.Boss
	w.Days = append(w.Days, w.Today)
}
