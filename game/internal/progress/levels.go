package progress

import "duskbloom/game/internal/sim"

// HasStar reports whether a level has been passed, which is its star 0, or has given one of its further stars.
func (r *Record) HasStar(level *sim.Level, star int) bool {
	return r.Has(Deed{Level: level.Name, Star: star})
}

// Stars counts those that some levels have given, and those that they have to give.
func (r *Record) Stars(levels ...*sim.Level) (earned, all int) {
	for _, level := range levels {
		for star := range 1 + len(level.Stars) {
			earned, all = earned+when(r.HasStar(level, star), 1), all+1
		}
	}
	return earned, all
}
