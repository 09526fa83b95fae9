package save

import (
	"errors"
	"os"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
)

// season is what the store remembers of the season in progress.
type season struct {
	unsaved []byte // its snapshot, if that could not be written
}

// Season returns the season in progress as it was last saved, or nil.
func (s *Store) Season() (r *replay.Recorder) {
	if s.season.unsaved != nil {
		r, _ = replay.Resume(s.season.unsaved) // a snapshot that this run made
	} else if s.folder != "" {
		unlock, err := s.folder.lock()
		if err == nil {
			defer unlock()
		}
		r, _ = s.readSeason(err == nil)
	}
	return r
}

func (s *Store) readSeason(locked bool) (r *replay.Recorder, at place) {
	at = s.load(seasonFormat, locked, func(_ string, data []byte) (err error) {
		switch r, err = replay.Resume(data); {
		case errors.Is(err, replay.ErrNewer):
			return errNewer
		case err != nil:
			return damage("cannot be continued: " + err.Error())
		}
		return nil
	})
	return r, at
}

// SaveSeason stores a season in place of the one before.
func (s *Store) SaveSeason(r *replay.Recorder) {
	snapshot, err := r.Snapshot()
	if err != nil {
		s.notify("The season was not saved: %v.", err)
		return
	}
	s.writeSeason(snapshot)
}

func (s *Store) writeSeason(snapshot []byte) {
	s.season.unsaved = nil
	if !s.update(func() error {
		_, at := s.readSeason(true)
		return s.write(at, snapshot)
	}) {
		s.season.unsaved = snapshot
	}
}

// ClearSeason forgets a season that is over, unless another has been saved in its place.
func (s *Store) ClearSeason(over *sim.World) {
	s.season = season{}
	s.update(func() error {
		saved, at := s.readSeason(true)
		if saved == nil || saved.World.Options.Seed != over.Options.Seed {
			return nil
		}
		return os.Remove(s.folder.path(at.name))
	})
}
