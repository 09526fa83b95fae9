// Package save keeps what outlasts a launch: the settings, the scores with
// their replays, and the season in progress. Nothing here fails. Whatever goes
// wrong becomes a notice for the player, no file's content is thrown away
// unread, and the game carries on from memory.
package save

import (
	"fmt"
	"slices"
)

// Store is one data folder. Several running copies of the game may share it.
// A Store is for one goroutine.
type Store struct {
	folder folder

	settings      Settings // as last handed over
	stored        Settings // as of the last write that succeeded
	scores        []Score  // oldest first
	unsavedScores bool
	season        season
	replays       map[string][]byte // those not written yet, by name

	notices []string
	told    int // how many of the notices have been handed out
}

// Open reads a data folder, and creates it if need be. With an empty dir,
// everything lives in memory alone.
func Open(dir string) *Store {
	s := &Store{folder: folder(dir), settings: DefaultSettings(), replays: map[string][]byte{}}
	if s.folder != "" {
		unlock, err := s.folder.lock()
		if err != nil {
			s.cannotSave(err)
		} else {
			defer unlock()
			s.clearInterrupted()
		}
		s.settings = s.openSettings(err == nil)
		s.openScores(err == nil)
	}
	s.stored = s.settings
	return s
}

// Flush tries once more to write whatever could not be written when it was handed over.
func (s *Store) Flush() {
	if s.settings != s.stored {
		s.saveChanges()
	}
	if s.unsavedScores {
		s.unsavedScores = !s.update(s.writeScores)
	}
	if s.season.unsaved != nil {
		s.writeSeason(s.season.unsaved)
	}
}

// Notices returns the sentences that the player has not been shown yet.
// A fault of the folder is reported once, however often it recurs.
func (s *Store) Notices() []string {
	fresh := s.notices[s.told:]
	s.told = len(s.notices)
	return fresh
}

func (s *Store) notify(format string, args ...any) {
	if notice := fmt.Sprintf(format, args...); !slices.Contains(s.notices, notice) {
		s.notices = append(s.notices, notice)
	}
}

// answer is notify for what the player has just asked for, and may ask for again.
func (s *Store) answer(format string, args ...any) {
	s.notices = append(s.notices, fmt.Sprintf(format, args...))
}

func (s *Store) cannotSave(err error) {
	s.notify("Nothing can be saved in %s: %v. Changes and scores last until you quit.", s.folder, cause(err))
}

// update runs a change to the folder while no other copy of the game can, and
// reports whether it reached the disk.
func (s *Store) update(change func() error) bool {
	if s.folder == "" {
		return false
	}
	unlock, err := s.folder.lock()
	if err == nil {
		defer unlock()
		err = change()
	}
	if err != nil {
		s.cannotSave(err)
	}
	return err == nil
}

func (s *Store) clearInterrupted() {
	for _, name := range s.folder.removeUnfinished() {
		s.notify("The game was stopped while it saved %s. What had been saved before is intact.", s.folder.path(name))
	}
}
