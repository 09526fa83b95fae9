package save

import "duskbloom/game/internal/replay"

func (s *Store) newSlot(stem string) slot {
	return slot{store: s, stem: stem, file: file{name: stem + ".save", version: 1, limitMiB: replay.MaxSize >> 20, passing: true}}
}

// slotOf keeps the daily in a file of its own, so that it never displaces a season.
func (s *Store) slotOf(r *replay.Recorder) *slot {
	if r.World.Options.Daily {
		return &s.daily
	}
	return &s.season
}

// Season returns the season in progress as it is stored now, or nil.
func (s *Store) Season() *replay.Recorder { return s.season.load() }

// Daily is [Store.Season] for the daily, of whatever date.
func (s *Store) Daily() *replay.Recorder { return s.daily.load() }

// SaveSeason stores a season or a daily, and waits for the disk. If another copy of the game has saved a different
// one meanwhile, that waits its turn. If it has played this one on, nothing is stored: see [Store.Overtaken].
func (s *Store) SaveSeason(r *replay.Recorder) (overtaken bool) { return s.slotOf(r).save(r) }

// Autosave begins to store a season as it stands, unless the last such save is still under way.
// It waits for nothing and allocates nothing. Only when it finds that the files have been changed
// by someone else does it fall back on [Store.SaveSeason], whose answer it then gives.
func (s *Store) Autosave(r *replay.Recorder) (overtaken bool) { return s.slotOf(r).saveLater(r) }

// Saving reports whether a save in the background is still under way.
func (s *Store) Saving() bool { return s.season.saving() || s.daily.saving() }

// Overtaken reports whether another copy of the game has played a season on, or to its end,
// since this one read or saved it. What this copy has of it is then out of date.
func (s *Store) Overtaken(r *replay.Recorder) bool { return s.slotOf(r).playedOn(r.Run) }

// GiveUpSeason lets the next season to be saved take the place of this one.
func (s *Store) GiveUpSeason(r *replay.Recorder) { s.slotOf(r).giveUp(r.Run) }

// ClearSeason forgets a season that is over. One that was waiting takes its place.
func (s *Store) ClearSeason(r *replay.Recorder) {
	s.GiveUpSeason(r)
	s.slotOf(r).flush()
}
