package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/assets/disk"
)

// scoresHeader is the file's first line. Each score has a line of its own after
// it, so that damage costs only the scores that it touches.
type scoresHeader struct {
	Version int `json:"version"`
	Count   int `json:"scores"`
}

const (
	replayFolder    = "replays"
	replayExtension = ".replay"
)

func replayName(score Score) string {
	return fmt.Sprintf("%s-%09d-%s-%d%s", score.Date.Format("2006-01-02-150405"), score.Date.Nanosecond(),
		score.Options.Mode, score.Points, replayExtension)
}

func replayPath(name string) string { return filepath.Join(replayFolder, name) }

func encodeScores(scores []Score) ([]byte, error) {
	var b bytes.Buffer
	lines := json.NewEncoder(&b)
	err := lines.Encode(scoresHeader{scoresFormat.version, len(scores)})
	for _, score := range scores {
		err = cmp.Or(err, lines.Encode(score))
	}
	return b.Bytes(), err
}

// decodeScores returns the scores that it could read, even with an error.
func decodeScores(data []byte) (scores []Score, err error) {
	lines := strings.Split(strings.TrimSpace(disk.Text(data)), "\n")
	var header scoresHeader
	if json.Unmarshal([]byte(lines[0]), &header) != nil || header.Version < 1 {
		err = damage("does not begin like a file of scores")
	}
	if header.Version > scoresFormat.version {
		return nil, errNewer
	}
	for i, line := range lines[1:] {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if score, ok := decodeScore(line); ok {
			scores = append(scores, score)
		} else if i < len(lines)-2 || len(scores) >= header.Count {
			err = cmp.Or[error](err, damage(fmt.Sprintf("has no score on line %d", i+2)))
		}
	}
	if err == nil && len(scores) < header.Count {
		err = damage(fmt.Sprintf("is cut off after %d of its %d scores", len(scores), header.Count))
	}
	return scores, err
}

func decodeScore(line string) (score Score, ok bool) {
	if !strings.HasPrefix(strings.TrimSpace(line), "{") || json.Unmarshal([]byte(line), &score) != nil {
		return score, false
	}
	score.Date = score.Date.UTC()
	// Replays are deleted by this name, so it must be no more than a name.
	if filepath.Base(score.Replay) != score.Replay || filepath.Ext(score.Replay) != replayExtension {
		score.Replay = ""
	}
	year := score.Date.Year()
	return score, score.Options.Validate() == nil && year >= 0 && year <= 9999
}

// readScores joins the file's scores to those in memory.
func (s *Store) readScores(locked bool) place {
	var scores []Score
	at := s.load(scoresFormat, locked, func(_ string, data []byte) (err error) {
		scores, err = decodeScores(data)
		return err
	})
	onDisk := make(map[Score]bool, len(scores))
	for _, score := range scores {
		onDisk[score.round()] = true
	}
	for _, score := range s.scores {
		if !onDisk[score.round()] {
			scores = append(scores, score)
		}
	}
	slices.SortStableFunc(scores, func(a, b Score) int { return a.Date.Compare(b.Date) })
	s.scores = scores
	return at
}

// writeScores writes new replays first and removes old ones last, so that a
// kill at any point leaves no score without the replay that it names.
func (s *Store) writeScores() error {
	at := s.readScores(true)
	kept, spare := prune(s.scores)
	for _, name := range slices.Sorted(maps.Keys(s.replays)) {
		if err := s.folder.write(replayPath(name), s.replays[name]); err != nil {
			s.notify("Replays cannot be saved in %s: %v. They last until you quit.", s.folder.path(replayFolder), cause(err))
			break
		}
		delete(s.replays, name)
	}
	data, err := encodeScores(kept)
	if err == nil {
		err = s.write(at, data)
	}
	if err != nil {
		return err
	}
	s.scores = kept
	for _, name := range spare {
		delete(s.replays, name)
		_ = os.Remove(s.folder.path(replayPath(name))) // one left over does no harm
	}
	return nil
}

func (s *Store) openScores(locked bool) {
	if at := s.readScores(locked); at.vacant && locked && len(s.scores) > 0 {
		if err := s.writeScores(); err != nil {
			s.cannotSave(err)
		}
	}
}
