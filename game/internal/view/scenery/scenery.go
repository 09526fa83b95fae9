// Package scenery draws the place where the game is played: sky, ridges, city,
// lake and soil behind the cast, and a fringe of leaves in front of it.
package scenery

import (
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// Moment is what the scenery is told about the game.
type Moment struct {
	Clock  float32           // seconds; the scenery stands still while it does
	Hour   float32           // from 0, suns high, to 1, suns set
	Day    int               // seeds the clouds and stars
	Ruin   [sim.Beds]float32 // of each district, from 0 to 1
	Fallen bool              // the whole city burns
	Won    bool              // the city celebrates
}

// Scenery remembers what it last showed, so that towers fall and rise smoothly.
// The zero value is ready, and shows its first moment as it is.
type Scenery struct {
	now Moment
}

// Back draws everything behind the cast. Its colours follow the sky's in list.Uniforms.
func (s *Scenery) Back(list *draw.List, now Moment) {
	s.now = now
	list.Sky = draw.Sky{On: true, Day: now.Day, Hour: now.Hour, Clock: now.Clock}
}

// Front draws what is nearer than the cast, at the moment last given to Back.
func (s *Scenery) Front(_ *draw.List) {}
