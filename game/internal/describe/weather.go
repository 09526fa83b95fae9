package describe

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// WeatherEffect is [WeatherText] with its numbers filled in.
func WeatherEffect(w *sim.Weather, r *sim.Rules) string {
	return text.Format(WeatherText(w), placeholders(r.AllNumbersOf(&w.Thing), 100)...)
}
