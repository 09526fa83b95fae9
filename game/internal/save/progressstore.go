package save

import (
	"bytes"
	"slices"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// progressStore is the progress as the file last had it, and this copy's own on top.
type progressStore struct {
	file
	stored  []fact // as of file.known
	unsaved []fact // that this copy has made and could not write yet
	record  progress.Record
}

// Progress returns all that the player has done. It stays up to date, and must not be changed.
func (s *Store) Progress() *progress.Record { return &s.progress.record }

// UseBook has the progress shown and judged by the content of some packs.
func (s *Store) UseBook(book *rulebook.Book) {
	s.book = book
	s.showProgress()
}

// Credit stores whatever a round has done that is new, and returns it.
func (s *Store) Credit(story progress.Story) []progress.Deed {
	fresh := s.noteDeeds(&story)
	if len(fresh) > 0 {
		s.writeProgress()
	}
	return fresh
}

// Remember puts a season in the history, in place of what was there of it before.
func (s *Store) Remember(season progress.Story) {
	season.Date = storable(season.Date)
	s.progress.unsaved = append(s.progress.unsaved, fact{Season: &season}.written())
	s.writeProgress()
}

func (s *Store) noteDeeds(story *progress.Story) []progress.Deed {
	fresh := s.progress.record.Credit(story)
	for _, deed := range fresh {
		s.progress.unsaved = append(s.progress.unsaved, fact{Deed: deed, Run: story.Run}.written())
	}
	return fresh
}

// creditThePast notes what the ranked scores and the history show to have been done. So the first
// release's wins count, and much of what a damaged line held comes back. It is written at the next save.
func (s *Store) creditThePast() {
	for _, season := range slices.Backward(s.progress.record.Seasons) {
		if season.Options.Stock.Packs == 0 { // or else its kinds may be only names by now
			s.noteDeeds(season)
		}
	}
	for _, l := range s.scores.lines {
		if l.ranked() {
			s.noteDeeds(&progress.Story{Run: l.Run, Options: l.Options, Day: l.Day, Won: l.Won(), Tally: l.Tally})
		}
	}
}

func (s *Store) refreshProgress() {
	s.read(&s.progress.file, s.takeProgress)
	s.showProgress()
}

// takeProgress makes a file's entries the stored ones.
func (s *Store) takeProgress(data []byte) error {
	p := &s.progress
	if data == nil || len(data) > 0 && bytes.Equal(data, p.known) { // with no file of use, what it held before is written afresh
		return nil
	}
	entries, harm, err := decodeLines(progressFormat, data, parseFact)
	if err != nil {
		return err
	}
	if harm != nil {
		s.notify(harm(s.fileArg(p.name)))
	}
	p.stored, p.known = entries, data
	return nil
}

func (s *Store) showProgress() {
	p := &s.progress
	p.record = progress.NewRecord(s.book.Content, s.book.Feats)
	p.record.Way = s.book.Journey().Levels
	for _, e := range mergeFacts(p.stored, p.unsaved) {
		if e.Season != nil {
			_ = sim.Bind(s.book.Content, e.Season) // what belongs to a pack that is off is shown by its name
			p.record.Seasons = append(p.record.Seasons, e.Season)
		} else if e.isDeed() {
			p.record.Add(e.Deed, e.Run)
		}
	}
	slices.Reverse(p.record.Seasons)
}

func (s *Store) writeProgress() {
	defer s.showProgress()
	p := &s.progress
	var merged []fact
	if s.update(&p.file, func(old []byte) ([]byte, error) {
		if err := s.takeProgress(old); err != nil {
			return nil, err
		}
		merged = mergeFacts(p.stored, p.unsaved)
		return encodeLines(progressFormat, merged), nil
	}) {
		p.stored, p.unsaved = merged, nil
	}
}
