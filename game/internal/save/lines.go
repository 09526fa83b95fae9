package save

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"duskbloom/assets/disk"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// lineFormat is a file of JSON with a header and then a line for each item, so that damage costs only the items that it touches.
type lineFormat struct {
	version     int
	item, items string // as notices name them. The header counts the lines under the plural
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

// decodeLines returns a file's lines, understood or not, and a fault that completes the file's name.
func decodeLines[L any](f lineFormat, data []byte, parse func(text string) (_ L, understood bool)) (lines []L, fault string, err error) {
	if data == nil {
		return nil, "", nil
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
		return nil, "", errNewer
	case version == 0 && len(lines) == 0:
		return nil, "", empty
	case version == 0 && good == 0:
		return nil, "", disk.Damage("is not a file of " + f.items)
	case len(lines) < count:
		fault = fmt.Sprintf("is cut off after %d of its %d %s. Those still count", good, count, f.items)
	case bad == 1:
		fault = fmt.Sprintf("has no %s that this version can read on line %d. The line stays, and the others count", f.item, firstBad)
	case bad > 1:
		fault = fmt.Sprintf("has no %s that this version can read on %d lines, from line %d. They stay, and the others count", f.item, bad, firstBad)
	}
	return slices.Clip(lines), fault, nil
}

// storable returns a date as a line can hold it. JSON has no room for the years of a clock gone wild.
func storable(date time.Time) time.Time {
	if date = date.UTC().Round(0); date.Year() < 0 || date.Year() > 9999 {
		return time.Time{}
	}
	return date
}
