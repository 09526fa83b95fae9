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
	"duskbloom/game/internal/text"
)

// seasonStore is what the store remembers of the season in progress.
type seasonStore struct {
	file
	stored   snapshot // that this copy last read from the disk or wrote to it
	unsaved  snapshot // that has not reached the disk, if it has data
	givenUp  []uint64 // the runs that are over or were replaced, whose files may go
	autosave autosave
}

// snapshot is a season's file, and what its header says.
type snapshot struct {
	data []byte
	run  uint64
	tick int
}

// overtakenBy reports whether another save is of the same season, played further.
func (s snapshot) overtakenBy(other snapshot) bool { return other.run == s.run && other.tick > s.tick }

// waiting names the file in which a season waits while another copy's has its place.
func waiting(run uint64) string { return fmt.Sprintf("season.waiting-%d.save", run) }

func snapshotOf(r *replay.Recorder) (snapshot, error) {
	data, err := r.Snapshot()
	return snapshot{data, r.Run, min(r.World.Tick, replay.MaxTicks)}, err
}

// identify says which season a file holds, and how far it has come, without playing it.
func identify(data []byte) (snapshot, error) {
	if data == nil {
		return snapshot{}, nil
	}
	h, err := replay.SeasonHeader(data)
	if err != nil {
		return snapshot{}, seasonFault(err)
	}
	run := cmp.Or(h.Run, h.Options.Seed|1<<52) // the first release numbered no runs
	return snapshot{data, run, h.Result.Ticks}, nil
}

// resume returns the season in a file, or nil for no file.
func resume(data []byte) (*replay.Recorder, snapshot, error) {
	saved, err := identify(data)
	if err != nil || data == nil {
		return nil, saved, err
	}
	r, err := replay.Resume(data)
	if err != nil {
		return nil, snapshot{}, seasonFault(err)
	}
	r.Run = saved.run
	return r, saved, nil
}

func seasonFault(err error) error {
	if errors.Is(err, replay.ErrNewer) {
		return errNewer
	}
	return faultOf("{file} cannot be continued: {cause}.", text.Cause(err))
}

// Season returns the season in progress as it is stored now, or nil.
func (s *Store) Season() (r *replay.Recorder) {
	if s.flushSeason(); s.season.unsaved.data != nil {
		r, _, _ = resume(s.season.unsaved.data) // a snapshot that this copy made
		return r
	}
	s.read(&s.season.file, func(data []byte) (err error) {
		r, s.season.stored, err = resume(data)
		return err
	})
	if r != nil && s.season.gaveUp(r.Run) {
		return nil
	}
	return r
}

// SaveSeason stores a season, and waits for the disk. If another copy of the game has saved a different
// one meanwhile, that waits its turn. If it has played this one on, nothing is stored: see [Store.Overtaken].
func (s *Store) SaveSeason(r *replay.Recorder) (overtaken bool) {
	s.awaitAutosave()
	ours, err := snapshotOf(r)
	if err != nil {
		s.notify(text.Format("The season was not saved: {cause}.", text.Cause(err)))
		return false
	}
	return s.writeSeason(ours)
}

// Overtaken reports whether another copy of the game has played a season on, or to its end,
// since this one read or saved it. What this copy has of it is then out of date.
func (s *Store) Overtaken(run uint64) bool {
	if s.awaitAutosave(); s.folder == "" || s.season.stored.run != run {
		return false
	}
	data, _ := s.onDisk(&s.season.file).Read() // a file that cannot be read shows no other copy's play
	there, _ := identify(data)
	return s.overtaken(s.season.stored, there)
}

// overtaken looks for a later state of a season than base. It may be there, in the season's file, or waiting its turn.
// If it is in neither place, the history tells whether it was played on before it went.
func (s *Store) overtaken(base, there snapshot) bool {
	if there.run != base.run {
		data, _ := s.waitingFile(base.run).Read() // as a rule there is none
		there, _ = identify(data)
	}
	if there.run == base.run {
		return base.overtakenBy(there)
	}
	if base.tick < s.season.unsaved.tick && base.run == s.season.unsaved.run { // which the history may have got from this copy
		base = s.season.unsaved
	}
	data, _ := s.onDisk(&s.progress.file).Read() // its faults are reported where it is read to be shown
	facts, _, _ := decodeLines(progressFormat, data, parseFact)
	return slices.ContainsFunc(facts, func(f fact) bool {
		return f.Season != nil && base.overtakenBy(snapshot{run: f.Season.Run, tick: min(f.Season.Ticks, replay.MaxTicks)})
	})
}

func (s *Store) waitingFile(run uint64) disk.File {
	return disk.File{Path: s.path(waiting(run)), LimitMiB: s.season.limitMiB}
}

func (s *Store) writeSeason(ours snapshot) (overtaken bool) {
	base := s.season.stored
	if base.run != ours.run {
		base = ours
	}
	saved := s.update(&s.season.file, func(old []byte) ([]byte, error) {
		theirs, err := identify(old)
		if err == nil && theirs.run != ours.run && !bytes.Equal(old, s.season.stored.data) {
			_, _, err = resume(old) // so that one which is damaged within is set aside, and does not wait
		}
		if err != nil {
			return nil, err
		}
		if overtaken = s.overtaken(base, theirs); overtaken {
			return nil, nil
		}
		if old != nil && theirs.run != ours.run && !s.season.gaveUp(theirs.run) {
			if err := disk.Write(s.path(waiting(theirs.run)), old); err != nil {
				return nil, err
			}
			s.notify(text.Format("Another season was under way. It waits as {file}, and comes back when this one is over.", text.Str("file", waiting(theirs.run))))
		}
		return ours.data, nil
	})
	switch s.season.unsaved = (snapshot{}); {
	case overtaken:
	case saved:
		s.season.stored = ours
		_ = os.Remove(s.path(waiting(ours.run))) // as a rule there is none
	default:
		s.season.unsaved = ours
	}
	return overtaken
}

// GiveUpSeason lets the next season to be saved take the place of this one.
func (s *Store) GiveUpSeason(run uint64) {
	s.awaitAutosave()
	if s.season.givenUp = append(s.season.givenUp, run); s.season.unsaved.run == run {
		s.season.unsaved = snapshot{}
	}
}

// ClearSeason forgets a season that is over. One that was waiting takes its place.
func (s *Store) ClearSeason(run uint64) {
	s.GiveUpSeason(run)
	s.flushSeason()
}

func (s *Store) flushSeason() {
	if s.awaitAutosave(); s.season.unsaved.data != nil {
		s.writeSeason(s.season.unsaved)
	}
	if len(s.season.givenUp) > 0 && s.update(&s.season.file, s.removeGivenUp) {
		s.season.givenUp = nil
	}
}

func (s *Store) removeGivenUp(old []byte) ([]byte, error) {
	for _, run := range s.season.givenUp {
		_ = os.Remove(s.path(waiting(run))) // as a rule there is none
	}
	if there, err := identify(old); err != nil || old == nil || !s.season.gaveUp(there.run) {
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
