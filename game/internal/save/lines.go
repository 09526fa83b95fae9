package save

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/text"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// lineFormat is a file of JSON with a header and then a line for each item, so that damage costs only the items that it touches.
type lineFormat struct {
	version int
	items   string // the key under which the header counts the lines

	foreign        text.Message
	cutOff, unread text.Plural
}

func encodeLines[L fmt.Stringer](f lineFormat, lines []L) []byte {
	data := fmt.Appendf(nil, `{"version":%d,%q:%d}`, f.version, f.items, len(lines))
	for _, l := range lines {
		data = append(append(data, '\n'), l.String()...)
	}
	return append(data, '\n')
}

// header returns the version and the count that a line gives, which are 0 unless it is a header.
func (f lineFormat) header(text string) (version, count int) {
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &fields) != nil || json.Unmarshal(fields["version"], &version) != nil || version < 1 {
		return 0, 0
	}
	_ = json.Unmarshal(fields[f.items], &count) // without one, a cut goes unnoticed
	return version, count
}

// decodeLines returns a file's lines, understood or not, and any harm that cost only some of them.
func decodeLines[L any](f lineFormat, data []byte, parse func(text string) (_ L, understood bool)) (lines []L, harm fault, err error) {
	if data == nil {
		return nil, nil, nil
	}
	var version, count, number, firstBad, bad int
	for text := range strings.Lines(lineEnds.Replace(disk.Text(data))) {
		number++
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		l, understood := parse(text)
		if !understood && version == 0 {
			if version, count = f.header(text); version > 0 {
				continue
			}
		}
		if lines = append(lines, l); !understood {
			firstBad, bad = cmp.Or(firstBad, number), bad+1
		}
	}
	good := len(lines) - bad
	switch {
	case version > f.version:
		return nil, nil, errNewer
	case version == 0 && len(lines) == 0:
		return nil, nil, empty
	case version == 0 && good == 0:
		return nil, nil, faultOf(f.foreign)
	case len(lines) < count:
		harm = countedFault(f.cutOff, count, text.Int("good", good))
	case bad > 0:
		harm = countedFault(f.unread, bad, lineArg(firstBad))
	}
	return slices.Clip(lines), harm, nil
}

func lineArg(number int) text.Arg { return text.Str("line", strconv.Itoa(number)) }

// storable returns a date as a line can hold it. JSON has no room for the years of a clock gone wild.
func storable(date time.Time) time.Time {
	if date = date.UTC().Round(0); date.Year() < 0 || date.Year() > 9999 {
		return time.Time{}
	}
	return date
}
