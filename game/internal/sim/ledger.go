package sim

// Day is the accounts of one day.
type Day struct {
	Harvest int  `json:"harvest"` // points from plants
	Ration  int  `json:"ration"`  // the harvest that was due; 0 where the city does not eat
	Health  int  `json:"health"`  // at its end
	Boss    Kind `json:"boss,omitzero"`
}

func (w *World) score(points int) { w.Score = sum(w.Score, points) }

// reap counts the points of a plant.
func (w *World) reap(points int) {
	w.score(points)
	w.Today.Harvest = sum(w.Today.Harvest, points)
}

// closeDay enters the day in the books, as night falls or the city does.
func (w *World) closeDay() {
	w.Today.Health, w.Today.Boss = w.City.Health, w.Forecast.Boss
	w.Days = append(w.Days, w.Today)
}
