// Package save keeps what outlasts a launch: the settings, the scores with
// their replays, the progress, and the season under way. Nothing here fails. Whatever
// goes wrong becomes a notice for the player, no file's content is thrown away
// unread, and the game carries on from memory.
package save

import (
	"slices"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/text"
)

// Store is one data folder. Several running copies of the game may share it.
// A Store is for one goroutine.
type Store struct {
	folder string
	book   *rulebook.Book // that the progress is shown and judged by

	settings settingsStore
	scores   scoresStore
	progress progressStore
	season   slot
	daily    slot
	files    []*file // of all those

	notices []string
	told    int // how many of the notices have been handed out
}

// Open reads a data folder, and creates it if need be. With an empty dir,
// everything lives in memory alone.
func Open(dir string) *Store {
	s := &Store{folder: dir, book: rulebook.Base()}
	s.settings.file = file{name: settingsName, version: settingsVersion, limitMiB: 1}
	s.scores.file = file{name: "scores.jsonl", version: scoresFormat.version, limitMiB: 32}
	s.progress.file = file{name: "progress.jsonl", version: progressFormat.version, limitMiB: 32}
	s.season, s.daily = s.newSlot("season"), s.newSlot("daily")
	s.files = []*file{&s.season.file, &s.daily.file, &s.scores.file, &s.progress.file, &s.settings.file} // the settings last: see restore
	s.openSettings()
	s.Refresh()
	s.creditThePast()
	for _, f := range [...]*file{&s.season.file, &s.daily.file} {
		s.read(f, func([]byte) error { return nil }) // to have it, should the folder go
	}
	return s
}

// Refresh picks up the scores and the progress that other copies of the game have made.
func (s *Store) Refresh() {
	s.refreshScores()
	s.refreshProgress()
}

// Flush writes whatever could not be written when it was handed over, or has been deleted since.
func (s *Store) Flush() {
	if s.folder == "" {
		return
	}
	s.restore()
	if s.settings.now != s.settings.stored {
		s.writeSettings()
	}
	if len(s.scores.unsaved) > 0 {
		s.writeScores()
	}
	if len(s.progress.unsaved) > 0 {
		s.writeProgress()
	}
	s.writeReplays()
	s.season.flush()
	s.daily.flush()
}

// Notices returns the sentences that the player has not been shown yet.
// A fault of the folder is reported once, however often it recurs.
func (s *Store) Notices() []string {
	fresh := s.notices[s.told:]
	s.told = len(s.notices)
	return fresh
}

func (s *Store) notify(notice string) {
	if !slices.Contains(s.notices, notice) {
		s.notices = append(s.notices, notice)
	}
}

// answer is notify for what the player has just asked for, and may ask for again.
func (s *Store) answer(notice string) { s.notices = append(s.notices, notice) }

func (s *Store) cannotSave(err error) {
	s.notify(text.Format("Saving in {folder} has failed: {cause}. The game plays on, and tries again at the next save and when you quit.",
		text.Str("folder", s.folder), cause(err)))
}
