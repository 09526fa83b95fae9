package view

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

const nightSeconds = 1.2 // for it to fall

func (v *View) drawBackdrop(list *draw.List, f *frame) {
	moment := scenery.Moment{
		Land: scenery.LandOf(f.Options.Seed), Weather: f.Forecast.Weather.String(), Clock: v.clock, Hour: f.hour, Day: f.Day,
		Fallen: f.Fallen, Won: v.ending.outcome == won, Wraps: f.HasMeteors() && !v.NoSigns && f.Phase == sim.PhasePlaying, Dim: v.Contrast, Lean: v.Lean,
	}
	if v.night.on {
		moment.Weather = ""
	}
	for district := range moment.Ruin {
		moment.Ruin[district] = f.City.Ruin(district)
	}
	v.scenery.Back(list, moment)
}

// followNight lets the night fall by degrees. A new day begins at once.
func (v *View) followNight(w *sim.World) {
	if v.night.on = v.Night || w.Phase == sim.PhaseShop; !v.night.on {
		v.night.level = 0
	}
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
	return curve.Lerp(curve.Unit(hour+v.ending.hours()), scenery.Night, curve.Smooth(v.night.level))
}
