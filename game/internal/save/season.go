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

// slot is the file of a season in progress, and what the store remembers of it.
type slot struct {
	file
	store    *Store
	stem     string   // of its files' names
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
func (s *slot) waiting(run uint64) string { return fmt.Sprintf("%s.waiting-%d.save", s.stem, run) }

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

func (s *slot) load() (r *replay.Recorder) {
	if s.flush(); s.unsaved.data != nil {
		r, _, _ = resume(s.unsaved.data) // a snapshot that this copy made
		return r
	}
	s.store.read(&s.file, func(data []byte) (err error) {
		r, s.stored, err = resume(data)
		return err
	})
	if r != nil && s.gaveUp(r.Run) {
		return nil
	}
	return r
}

func (s *slot) save(r *replay.Recorder) (overtaken bool) {
	s.awaitAutosave()
	ours, err := snapshotOf(r)
	if err != nil {
		s.store.notify(text.Format("The season was not saved: {cause}.", text.Cause(err)))
		return false
	}
	return s.write(ours)
}

func (s *slot) playedOn(run uint64) bool {
	if s.awaitAutosave(); s.store.folder == "" || s.stored.run != run {
		return false
	}
	data, _ := s.store.onDisk(&s.file).Read() // a file that cannot be read shows no other copy's play
	there, _ := identify(data)
	return s.overtaken(s.stored, there)
}

// overtaken looks for a later state of a season than base. It may be there, in the season's file, or waiting its turn.
// If it is in neither place, the history and the scores tell whether it was played on before it went.
func (s *slot) overtaken(base, there snapshot) bool {
	if there.run != base.run {
		data, _ := s.waitingFile(base.run).Read() // as a rule there is none
		there, _ = identify(data)
	}
	if there.run == base.run {
		return base.overtakenBy(there)
	}
	if base.tick < s.unsaved.tick && base.run == s.unsaved.run { // which the history may have got from this copy
		base = s.unsaved
	}
	further := func(run uint64, ticks int) bool {
		return base.overtakenBy(snapshot{run: run, tick: min(ticks, replay.MaxTicks)})
	}
	if s == &s.store.daily { // which is in no history. The faults of both files are reported where they are read to be shown
		data, _ := s.store.onDisk(&s.store.scores.file).Read()
		scores, _, _ := decodeScores(data, s.store.scores.stored)
		return slices.ContainsFunc(scores, func(l *line) bool { return further(l.Run, l.Ticks) })
	}
	data, _ := s.store.onDisk(&s.store.progress.file).Read()
	facts, _, _ := decodeLines(progressFormat, data, parseFact)
	return slices.ContainsFunc(facts, func(f fact) bool { return f.Season != nil && further(f.Season.Run, f.Season.Ticks) })
}

func (s *slot) waitingFile(run uint64) disk.File {
	return disk.File{Path: s.store.path(s.waiting(run)), LimitMiB: s.limitMiB}
}

func (s *slot) write(ours snapshot) (overtaken bool) {
	base := s.stored
	if base.run != ours.run {
		base = ours
	}
	saved := s.store.update(&s.file, func(old []byte) ([]byte, error) {
		theirs, err := identify(old)
		if err == nil && theirs.run != ours.run && !bytes.Equal(old, s.stored.data) {
			_, _, err = resume(old) // so that one which is damaged within is set aside, and does not wait
		}
		if err != nil {
			return nil, err
		}
		if overtaken = s.overtaken(base, theirs); overtaken {
			return nil, nil
		}
		if old != nil && theirs.run != ours.run && !s.gaveUp(theirs.run) {
			if err := disk.Write(s.store.path(s.waiting(theirs.run)), old); err != nil {
				return nil, err
			}
			s.store.notify(text.Format("Another season was under way. It waits as {file}, and comes back when this one is over.", text.Str("file", s.waiting(theirs.run))))
		}
		return ours.data, nil
	})
	switch s.unsaved = (snapshot{}); {
	case overtaken:
	case saved:
		s.stored = ours
		_ = os.Remove(s.store.path(s.waiting(ours.run))) // as a rule there is none
	default:
		s.unsaved = ours
	}
	return overtaken
}

func (s *slot) giveUp(run uint64) {
	s.awaitAutosave()
	if s.givenUp = append(s.givenUp, run); s.unsaved.run == run {
		s.unsaved = snapshot{}
	}
}

func (s *slot) flush() {
	if s.awaitAutosave(); s.unsaved.data != nil {
		s.write(s.unsaved)
	}
	if len(s.givenUp) > 0 && s.store.update(&s.file, s.removeGivenUp) {
		s.givenUp = nil
	}
}

func (s *slot) removeGivenUp(old []byte) ([]byte, error) {
	for _, run := range s.givenUp {
		_ = os.Remove(s.store.path(s.waiting(run))) // as a rule there is none
	}
	if there, err := identify(old); err != nil || old == nil || !s.gaveUp(there.run) {
		return nil, nil //nolint:nilerr // a file that cannot be read is not the one to remove
	}
	s.known = nil
	if next, _ := fs.Glob(os.DirFS(s.store.folder), s.stem+".waiting-*.save"); len(next) > 0 {
		data, err := disk.File{Path: s.store.path(next[0]), LimitMiB: s.limitMiB}.Read()
		if err == nil {
			err = disk.Write(s.store.path(s.name), data)
		}
		if err != nil {
			return nil, err
		}
		return nil, disk.Remove(s.store.path(next[0]))
	}
	return nil, disk.Remove(s.store.path(s.name))
}

func (s *slot) gaveUp(run uint64) bool { return slices.Contains(s.givenUp, run) }
