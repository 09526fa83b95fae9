package main

import (
	"fmt"
	"slices"

	"duskbloom/game/internal/text"
)

const header = `# Duskbloom's messages. "make text" writes this file: see docs/text.md.
msgid ""
msgstr ""
"Project-Id-Version: Duskbloom\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
`

// template is messages in the order in which they were found, so that those of one screen stand together.
type template struct {
	entries []entry
	clashes []error
}

type entry struct {
	forms text.Plural // the second is empty unless it is a plural
	files []string    // with no line numbers, which would change at every edit
}

func (t *template) add(file string, forms text.Plural) {
	i := slices.IndexFunc(t.entries, func(e entry) bool { return e.forms[0] == forms[0] })
	switch {
	case forms[0] == "":
	case i < 0:
		t.entries = append(t.entries, entry{forms, []string{file}})
	case t.entries[i].forms != forms:
		t.clashes = append(t.clashes, fmt.Errorf("%s: %q has another plural in %s: give one a context", file, forms[0], t.entries[i].files[0]))
	case !slices.Contains(t.entries[i].files, file):
		t.entries[i].files = append(t.entries[i].files, file)
	}
}

func (t *template) encode() []byte {
	out := []byte(header)
	for _, e := range t.entries {
		out = append(out, '\n')
		for _, file := range e.files {
			out = fmt.Appendf(out, "#: %s\n", file)
		}
		context, english := text.Message(e.forms[0]).Split()
		if context != "" {
			out = fmt.Appendf(out, "msgctxt %q\n", context)
		}
		if e.forms[1] == "" {
			out = fmt.Appendf(out, "msgid %q\nmsgstr \"\"\n", english)
		} else {
			out = fmt.Appendf(out, "msgid %q\nmsgid_plural %q\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", english, text.Message(e.forms[1]).English())
		}
	}
	return out
}
