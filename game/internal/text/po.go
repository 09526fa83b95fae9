package text

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Entry is one message of a gettext PO file, with its translation.
type Entry struct {
	English Plural   // the second is empty unless it is a plural
	Forms   []string // of the translation
	Fuzzy   bool     // its translator has marked it as needing work
	Line    int      // of its msgid
}

// Fault is an entry of a PO file that cannot be used.
type Fault struct {
	Line    int
	Message string
}

// Entries reads a PO file. The header is the entry with no English. The libraries pass over a bad line in
// silence and use fuzzy entries; here a bad line is named, and costs only its own entry.
func Entries(po string) ([]Entry, []Fault) {
	var r reader
	for line := range strings.Lines(lineEnds.Replace(po)) {
		r.line++
		if err := r.read(strings.TrimSpace(line)); err != nil {
			r.fail(r.line, err)
		}
	}
	r.finish()
	return r.entries, r.faults
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

type reader struct {
	entries []Entry
	faults  []Fault
	line    int
	draft
}

// draft is the entry in hand.
type draft struct {
	Entry
	context string
	open    *string // that a line with no keyword continues
	broken  bool
}

func (r *reader) read(line string) error {
	keyword, quoted := line, ""
	if i := strings.IndexByte(line, '"'); i >= 0 {
		keyword, quoted = strings.TrimSpace(line[:i]), line[i:]
	}
	switch comment := strings.HasPrefix(line, "#"); {
	case line == "":
		return nil
	case strings.HasPrefix(line, "#~"): // an obsolete entry, which any flags were for
		r.finish()
		return nil
	case comment:
		if r.Forms != nil || r.broken {
			r.finish()
		}
		r.Fuzzy = r.Fuzzy || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
		return nil
	case keyword == "msgctxt" || keyword == "msgid":
		if r.Forms != nil || r.Line != 0 {
			r.finish()
		}
		if r.open = &r.context; keyword == "msgid" {
			r.open, r.Line = &r.English[0], r.line
		}
	case keyword == "" && r.open != nil:
	case keyword == "msgid_plural" && r.Line != 0:
		r.open = &r.English[1]
	case r.Line != 0 && (keyword == "msgstr" && r.Forms == nil || keyword == fmt.Sprintf("msgstr[%d]", len(r.Forms))):
		r.Forms = append(r.Forms, "")
		r.open = &r.Forms[len(r.Forms)-1]
	default:
		return errors.New(`an entry is msgid "English" and then msgstr "translation", and this line is no part of one`)
	}
	if !utf8.ValidString(quoted) {
		return errors.New("it is not in UTF-8")
	}
	value, err := strconv.Unquote(quoted)
	if err != nil {
		return errors.New(`the text must stand between two straight quotation marks, with \" for one inside it and \\ for a backslash`)
	}
	*r.open += value
	return nil
}

func (r *reader) fail(line int, err error) {
	if !r.broken {
		r.faults, r.broken = append(r.faults, Fault{line, err.Error()}), true
	}
}

func (r *reader) finish() {
	if r.Line != 0 && r.Forms == nil {
		r.fail(r.Line, errors.New("it has no msgstr"))
	}
	if r.Line != 0 && !r.broken {
		if r.context != "" {
			r.English[0] = "{#" + r.context + "}" + r.English[0]
		}
		r.entries = append(r.entries, r.Entry)
	}
	r.draft = draft{}
}
