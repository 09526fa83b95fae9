package night

import (
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/faces"
)

// teachLevel returns what a level's night asks for, for as long as there is something to do, and then the way on.
func (r reader) teachLevel() advice {
	about := r.affordable(seeds|cardOffers) | only(r.rest == atForecast && r.shows(atForecast+1), run(atForecast, forecastCount))
	if say := r.w.LevelDay().Night.Say; say != "" && about != 0 {
		return advice{text.Message(say).String(), about, faces.Plain}
	}
	return advice{text.Format("That will do nicely. Press Next day when you are ready."), 1 << atNextDay, faces.Glad}
}
