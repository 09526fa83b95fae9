// Package template writes a gettext template, from which a translator starts a catalogue.
package template

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"duskbloom/game/internal/text"
)

const header = `# The messages of %[1]s. A program writes this file: see docs/text.md.
msgid ""
msgstr ""
"Project-Id-Version: %[1]s\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
`

// Template is messages in the order in which they were found, so that those of one screen stand together.
type Template struct {
	entries []entry
	faults  []error
}

type entry struct {
	forms text.Plural // the second is empty unless it is a plural
	note  string      // to its translator
	files []string    // with no line numbers, which would change at every edit
}

// Add takes a message that was found in a file. Of several notes on it, the first counts.
func (t *Template) Add(file string, forms text.Plural, note string) {
	if forms[0] == "" {
		return
	}
	i := slices.IndexFunc(t.entries, func(e entry) bool { return e.forms[0] == forms[0] })
	if i < 0 {
		t.entries = append(t.entries, entry{forms, note, []string{file}})
		return
	}
	e := &t.entries[i]
	if e.note == "" {
		e.note = note
	}
	switch {
	case e.forms != forms:
		t.faults = append(t.faults, fmt.Errorf("%s: %q has another plural in %s: give one a context", file, forms[0], e.files[0]))
	case !slices.Contains(e.files, file):
		e.files = append(e.files, file)
	}
}

// Encode returns the POT file of a project, and all that was wrong with what was added.
func (t *Template) Encode(project string) ([]byte, error) {
	out := fmt.Appendf(nil, header, project)
	for _, e := range t.entries {
		if out = append(out, '\n'); e.note != "" {
			out = fmt.Appendf(out, "#. %s\n", e.note)
		}
		for _, file := range e.files {
			out = fmt.Appendf(out, "#: %s\n", file)
		}
		context, english := text.Message(e.forms[0]).Split()
		if context != "" {
			out = fmt.Appendf(out, "msgctxt %s\n", quote(context))
		}
		if e.forms[1] == "" {
			out = fmt.Appendf(out, "msgid %s\nmsgstr \"\"\n", quote(english))
		} else {
			out = fmt.Appendf(out, "msgid %s\nmsgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quote(english), quote(text.Message(e.forms[1]).English()))
		}
	}
	return out, errors.Join(t.faults...)
}

// quote leaves a no-break space as it is, since gettext knows no \u.
func quote(s string) string { return strconv.QuoteToGraphic(s) }
