package view

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

func (v *View) drawBackdrop(list *draw.List, w *sim.World) {
	moment := scenery.Moment{Clock: v.clock, Hour: v.hour(w), Day: w.Day, Fallen: w.Fallen, Won: v.ending.outcome == won}
	for district := range moment.Ruin {
		moment.Ruin[district] = w.City.Ruin(district)
	}
	v.scenery.Back(list, moment)
}

// hour returns how far the suns have sunk. They are the day's clock.
func (v *View) hour(w *sim.World) float32 {
	if v.Hour != nil {
		return *v.Hour
	}
	hour := w.DayProgress()
	switch {
	case w.Options.Mode == sim.ModeMeteors:
		hour = w.Clock.Seconds() / (w.Clock.Seconds() + 120)
	case w.Length == 0:
		hour = 0.35
	}
	return curve.Unit(hour + v.ending.hours())
}
