package save

import (
	"bytes"
	"slices"
)

// scoresStore is the scores as the file last had them, and this copy's own on top.
type scoresStore struct {
	file
	stored  []*line // as of file.known
	unsaved []*line // that this copy has made and could not write yet

	lines  []*line // of both, in the order of play
	tables map[Table][]int

	replays map[string][]byte // that this copy has made, by name
}

func (s *Store) refreshScores() {
	s.read(&s.scores.file, func(data []byte) error {
		changed, err := s.takeScores(data)
		if changed {
			s.showScores()
		}
		return err
	})
}

// takeScores makes a file's scores the stored ones.
func (s *Store) takeScores(data []byte) (changed bool, err error) {
	if len(data) > 0 && bytes.Equal(data, s.scores.known) {
		return false, nil
	}
	lines, harm, err := decodeScores(data, s.scores.stored)
	if err != nil {
		return false, err
	}
	if harm != nil {
		s.notify(harm(s.fileArg(s.scores.name)))
	}
	if data != nil { // else there never was a file, or it is of no use and what it held before is written afresh
		s.scores.stored, s.scores.known = lines, data
	}
	return data != nil, nil
}

func (s *Store) showScores() {
	s.scores.lines = s.scores.stored
	if len(s.scores.unsaved) > 0 {
		var spare []string
		s.scores.lines, spare = settle(s.scores.stored, s.scores.unsaved)
		for _, name := range spare {
			delete(s.scores.replays, name)
		}
	}
	s.scores.tables = rankings(s.scores.lines)
}

// add files a score with its encoded replay, which may be nil. It returns the
// score's rank from 1, or 0 if it is in no table.
func (s *Store) add(score Score, recording []byte) int {
	if recording != nil {
		score.Replay = s.holdReplay(score, recording)
	}
	l := lineOf(score)
	s.scores.unsaved = append(s.scores.unsaved, l)
	s.writeScores()
	return 1 + slices.IndexFunc(s.Scores(TableOf(score.Options)), func(ranked Score) bool { return ranked == l.Score })
}

// writeScores writes new replays first and removes old ones last, so that a
// kill at any point leaves no score without the replay that it names.
func (s *Store) writeScores() {
	defer s.showScores()
	var kept []*line
	var spare []string
	if !s.update(&s.scores.file, func(old []byte) ([]byte, error) {
		if _, err := s.takeScores(old); err != nil {
			return nil, err
		}
		s.clearUnfinished(replayFolder + "/*")
		for _, l := range s.scores.unsaved {
			s.writeReplay(l.Replay)
		}
		kept, spare = settle(s.scores.stored, s.scores.unsaved)
		return encodeLines(scoresFormat, kept), nil
	}) {
		return
	}
	s.scores.stored, s.scores.unsaved = kept, nil
	for _, name := range spare {
		s.removeReplay(name)
	}
}
