package save

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/sim"
)

const scoresVersion = 1

// scoresHeader is the file's first line. Each score has a line of its own after
// it, so that damage costs only the scores that it touches.
type scoresHeader struct {
	Version int `json:"version"`
	Count   int `json:"scores"`
}

// line is a line of the file after the header. It is written back as it was
// read, with whatever this release does not understand. It never changes.
type line struct {
	text       string
	understood bool
	Score      // zero unless it is understood
}

func lineOf(score Score) *line {
	score.Date = score.Date.UTC().Round(0)
	if year := score.Date.Year(); year < 0 || year > 9999 { // a clock gone wild, which JSON cannot hold
		score.Date = time.Time{}
	}
	text, _ := json.Marshal(score) // nothing else in a Score can fail to marshal
	return &line{string(text), true, score}
}

func parseLine(text string) *line {
	l := &line{text: text}
	if json.Unmarshal([]byte(text), &l.Score) != nil {
		return &line{text: text}
	}
	l.Options.Edition = cmp.Or(l.Options.Edition, sim.FirstEdition)
	if l.Options.Validate() != nil || l.Options.Edition.Validate() != nil {
		return &line{text: text}
	}
	// Replays are deleted by this name, so it must be no more than a name.
	if filepath.Base(l.Replay) != l.Replay || filepath.Ext(l.Replay) != replayExtension {
		l.Replay = ""
	}
	l.Options, l.Date, l.understood = l.Options.Under(l.Options.Edition), l.Date.UTC(), true
	return l
}

func (l *line) withoutReplay() *line {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal([]byte(l.text), &fields) // it has been read before
	delete(fields, "replay")
	text, _ := json.Marshal(fields)
	bare := &line{string(text), true, l.Score}
	bare.Replay = ""
	return bare
}

func encodeScores(lines []*line) []byte {
	data, _ := json.Marshal(scoresHeader{scoresVersion, len(lines)})
	for _, l := range lines {
		data = append(append(data, '\n'), l.text...)
	}
	return append(data, '\n')
}

// decodeScores returns a file's lines, and a fault that completes "scores.jsonl". Lines
// that are among those read before are not parsed again, which is most of the work.
func decodeScores(data []byte, before []*line) (lines []*line, fault string, err error) {
	if data == nil {
		return nil, "", nil
	}
	parsed := make(map[string]*line, len(before))
	for _, l := range before {
		parsed[l.text] = l
	}
	var header scoresHeader
	var number, firstBad, bad int
	for text := range strings.Lines(lineEnds.Replace(disk.Text(data))) {
		number++
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		l := parsed[text]
		if l == nil {
			l = parseLine(text)
		}
		if !l.understood && header.Version < 1 && json.Unmarshal([]byte(text), &header) == nil && header.Version >= 1 {
			continue
		}
		if lines = append(lines, l); !l.understood {
			firstBad, bad = cmp.Or(firstBad, number), bad+1
		}
	}
	good := len(lines) - bad
	switch {
	case header.Version > scoresVersion:
		return nil, "", errNewer
	case header.Version < 1 && len(lines) == 0:
		return nil, "", empty
	case header.Version < 1 && good == 0:
		return nil, "", disk.Damage("is not a file of scores")
	case len(lines) < header.Count:
		fault = fmt.Sprintf("is cut off after %d of its %d scores. Those still count", good, header.Count)
	case bad == 1:
		fault = fmt.Sprintf("has no score that this version can read on line %d. The line stays, and the others count", firstBad)
	case bad > 1:
		fault = fmt.Sprintf("has no score that this version can read on %d lines, from line %d. They stay, and the others count", bad, firstBad)
	}
	return slices.Clip(lines), fault, nil
}
