package sfx

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
)

// followTide rings a buoy's bell where the tide is about to come in.
func (q *Queue) followTide(w *sim.World) {
	for bed, was := range q.tideSoon {
		if q.tideSoon[bed] = w.TideSoon(bed); q.tideSoon[bed] && !was {
			q.Play(audio.TideSoon, geom.Root(bed).X(), 0)
		}
	}
}
