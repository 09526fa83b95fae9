package save

import (
	"bytes"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/replay"
)

// autosave writes a season in the background. Its goroutine touches nothing of the store but
// this, and while busy is set the store touches nothing of this but done.
type autosave struct {
	busy bool
	work func() // kept, since a method value allocates
	done chan autosaved

	season        replay.Recorder
	stored        snapshot
	name          string    // of the season's file
	file, waiting disk.File // where the season may be
}

// autosaved is how a background save went.
type autosaved struct {
	snapshot
	err       error
	displaced bool // the files are not as this copy left them, so nothing was written
	waits     bool // it was written where it waits its turn
}

func (s *slot) saveLater(r *replay.Recorder) (overtaken bool) {
	a := &s.autosave
	if s.store.folder == "" || s.saving() {
		return false
	}
	if s.awaitAutosave() {
		return s.save(r)
	}
	if a.work == nil {
		a.work, a.done = a.write, make(chan autosaved, 1)
	}
	if a.season.Run != r.Run || a.name != s.name {
		a.name, a.file, a.waiting = s.name, s.store.onDisk(&s.file), s.waitingFile(r.Run)
	}
	r.CopyTo(&a.season)
	a.stored, a.busy = s.stored, true
	go a.work()
	return false
}

func (s *slot) saving() bool { return s.autosave.busy && len(s.autosave.done) == 0 }

// awaitAutosave takes in the outcome of the background save, if there is one.
func (s *slot) awaitAutosave() (displaced bool) {
	a := &s.autosave
	if !a.busy {
		return false
	}
	a.busy = false
	outcome := <-a.done
	switch {
	case outcome.err != nil:
		s.store.cannotSave(outcome.err)
	case !outcome.displaced:
		if s.stored, s.unsaved = outcome.snapshot, (snapshot{}); !outcome.waits {
			s.known = outcome.data
		}
	}
	return outcome.displaced
}

// write replaces this copy's last save where it lies, so that two copies do not take each other's place every second.
func (a *autosave) write() {
	var outcome autosaved
	defer func() { a.done <- outcome }()
	if outcome.snapshot, outcome.err = snapshotOf(&a.season); outcome.err != nil {
		return
	}
	for _, file := range [...]disk.File{a.file, a.waiting} {
		outcome.displaced, outcome.waits = true, file == a.waiting
		_, outcome.err = file.Update(func(old []byte) ([]byte, error) {
			there := a.stored
			if !bytes.Equal(old, there.data) {
				there, _ = identify(old) // damage is for a full save to deal with
			}
			if there.run != outcome.run || a.stored.run != outcome.run || a.stored.overtakenBy(there) {
				return nil, nil
			}
			outcome.displaced = false
			return outcome.data, nil
		})
		if outcome.displaced = outcome.displaced && outcome.err == nil; !outcome.displaced {
			return
		}
	}
}
