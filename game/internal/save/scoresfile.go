package save

import (
	"cmp"
	"encoding/json"
	"path/filepath"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

var scoresFormat = lineFormat{
	version: 1, items: "scores",
	foreign: "{file} is not a file of scores.",
	cutOff:  text.Plural{"{file} is cut off after {good} of its {count} scores. Those still count."},
	unread: text.Plural{
		"{file} has no score that this version can read on line {line}. The line stays, and the others count.",
		"{file} has no score that this version can read on {count} lines, from line {line}. They stay, and the others count.",
	},
}

// line is a line of the file after the header. It is written back as it was
// read, with whatever this release does not understand. It never changes.
type line struct {
	text       string
	understood bool
	Score      // zero unless it is understood
}

func (l *line) String() string { return l.text }

func lineOf(score Score) *line {
	score.Date = storable(score.Date)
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
	l.Options, l.Date, l.understood = l.Options.InEdition(l.Options.Edition), l.Date.UTC(), true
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

// decodeScores does not parse again the lines that are among those read before, which is most of the work.
func decodeScores(data []byte, before []*line) (lines []*line, harm fault, err error) {
	parsed := make(map[string]*line, len(before))
	for _, l := range before {
		parsed[l.text] = l
	}
	return decodeLines(scoresFormat, data, func(text string) (*line, bool) {
		l := parsed[text]
		if l == nil {
			l = parseLine(text)
		}
		return l, l.understood
	})
}
