package save

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/replay"
)

// seasonStore is what the store remembers of the season in progress.
type seasonStore struct {
	file
	last    snapshot // that this copy saved
	unsaved bool     // last has not reached the disk
	givenUp []uint64 // the runs that are over or were replaced, whose files may go
}

type snapshot struct {
	data []byte
	run  uint64
	tick int
}

// waiting names the file in which a season waits while another copy's has its place.
func waiting(run uint64) string { return fmt.Sprintf("season.waiting-%d.save", run) }

// resume returns the season in a file, or nil for no file.
func resume(data []byte) (*replay.Recorder, error) {
	if data == nil {
		return nil, nil
	}
	r, err := replay.Resume(data)
	switch {
	case errors.Is(err, replay.ErrNewer):
		return nil, errNewer
	case err != nil:
		return nil, disk.Damage("cannot be continued: " + err.Error())
	}
	r.Run = cmp.Or(r.Run, r.World.Options.Seed|1<<52) // the first release numbered no runs
	return r, nil
}

// Season returns the season in progress as it is stored now, or nil.
func (s *Store) Season() (r *replay.Recorder) {
	if s.flushSeason(); s.season.unsaved {
		r, _ = resume(s.season.last.data) // a snapshot that this copy made
		return r
	}
	s.read(&s.season.file, func(data []byte) (err error) {
		r, err = resume(data)
		return err
	})
	if r != nil && s.season.gaveUp(r.Run) {
		return nil
	}
	return r
}

// SaveSeason stores a season. If another copy of the game has saved a different one
// meanwhile, that waits its turn; if it has taken this one further, its save stands.
func (s *Store) SaveSeason(r *replay.Recorder) {
	data, err := r.Snapshot()
	if err != nil {
		s.notify("The season was not saved: %v.", err)
		return
	}
	s.writeSeason(snapshot{data, r.Run, r.World.Tick})
}

func (s *Store) writeSeason(ours snapshot) {
	saved := s.update(&s.season.file, func(old []byte) ([]byte, error) {
		theirs, err := s.identify(old)
		switch {
		case err != nil:
			return nil, err
		case old == nil || s.season.gaveUp(theirs.run):
		case theirs.run != ours.run:
			if err := disk.Write(s.path(waiting(theirs.run)), old); err != nil {
				return nil, err
			}
			s.notify("Another season was under way. It waits as %s, and comes back when this one is over.", waiting(theirs.run))
		case theirs.tick > ours.tick && !bytes.Equal(old, s.season.last.data):
			s.notify("Another copy of the game has taken this season further, so its save stands.")
			return nil, nil
		}
		return ours.data, nil
	})
	if s.season.last, s.season.unsaved = ours, !saved; saved {
		_ = os.Remove(s.path(waiting(ours.run))) // as a rule there is none
	}
}

// identify says which season a file holds, and how far it has come.
func (s *Store) identify(data []byte) (snapshot, error) {
	if len(data) > 0 && bytes.Equal(data, s.season.last.data) {
		return s.season.last, nil
	}
	r, err := resume(data)
	if r == nil {
		return snapshot{}, err
	}
	return snapshot{data, r.Run, r.World.Tick}, nil
}

// GiveUpSeason lets the next season to be saved take the place of this one.
func (s *Store) GiveUpSeason(run uint64) {
	s.season.givenUp = append(s.season.givenUp, run)
	s.season.unsaved = s.season.unsaved && s.season.last.run != run
}

// ClearSeason forgets a season that is over. One that was waiting takes its place.
func (s *Store) ClearSeason(run uint64) {
	s.GiveUpSeason(run)
	s.flushSeason()
}

func (s *Store) flushSeason() {
	if s.season.unsaved {
		s.writeSeason(s.season.last)
	}
	if len(s.season.givenUp) > 0 && s.update(&s.season.file, s.removeGivenUp) {
		s.season.givenUp = nil
	}
}

func (s *Store) removeGivenUp(old []byte) ([]byte, error) {
	for _, run := range s.season.givenUp {
		_ = os.Remove(s.path(waiting(run))) // as a rule there is none
	}
	if there, err := s.identify(old); err != nil || old == nil || !s.season.gaveUp(there.run) {
		return nil, nil //nolint:nilerr // a file that cannot be read is not the one to remove
	}
	s.season.known = nil
	if next, _ := fs.Glob(os.DirFS(s.folder), "season.waiting-*.save"); len(next) > 0 {
		data, err := disk.File{Path: s.path(next[0]), LimitMiB: s.season.limitMiB}.Read()
		if err == nil {
			err = disk.Write(s.path(s.season.name), data)
		}
		if err != nil {
			return nil, err
		}
		return nil, disk.Remove(s.path(next[0]))
	}
	return nil, disk.Remove(s.path(s.season.name))
}

func (s *seasonStore) gaveUp(run uint64) bool { return slices.Contains(s.givenUp, run) }
