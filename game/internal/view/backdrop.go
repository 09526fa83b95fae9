package view

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/scenery"
)

// freshWind is the speed, in units a tick, of a wind that the scenery shows at half its strongest.
const freshWind = 0.7

func (v *View) drawBackdrop(f *paint.Frame) {
	playing, wind := f.Phase == sim.PhasePlaying, f.Wind()
	moment := scenery.Moment{
		Land: scenery.LandOf(f.World), Weather: f.Forecast.Weather.String(), Clock: f.Time, Hour: f.Hour, Day: f.Day,
		Fallen: f.Fallen, Won: v.ending.Won(), Wraps: f.HasMeteors() && !f.NoSigns && playing,
		Dim: f.HighContrast, Lean: f.LowQuality, Calm: f.NoShake, Steady: f.NoFlashes,
		Fed:    f.Options.Edition >= 3 && f.Today.Ration > 0 && f.Today.Harvest >= f.Today.Ration,
		Ground: f.Town().Ground(), Wind: wind.Float() / (wind.Abs().Float() + freshWind),
	}
	if f.Night.On {
		moment.Weather = ""
	}
	if playing { // the rules leave it standing when a day ends
		moment.Grace = f.Grace.Seconds()
	}
	for bed := range sim.Beds {
		moment.Ruin[bed], moment.Empty[bed], moment.Special[bed] = f.City.Ruin(bed), f.City.Districts[bed].Empty, f.Special(bed)
		switch {
		case !playing:
		case f.Covered(bed):
			moment.Tide[bed] = scenery.Covered
		case f.TideSoon(bed):
			moment.Tide[bed] = scenery.Coming
		}
	}
	v.scenery.Back(f.List, moment)
}
