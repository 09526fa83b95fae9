package language

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	bcp47 "golang.org/x/text/language"

	"duskbloom/assets"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw/font"
)

// flawsOf says how a catalogue falls short of a template.
func flawsOf(l Language, po, template string) (flaws []string) {
	flaw := func(format string, args ...any) { flaws = append(flaws, fmt.Sprintf(format, args...)) }
	c, faces := text.New(l.Tag), font.New(l.Faces()...)
	for _, fault := range c.Add(po) {
		flaw("line %d: %s", fault.Line, fault.Message)
	}
	if name := c.Get(text.OwnName); name != l.Name {
		flaw("it calls itself %q, and the list of languages %q", name, l.Name)
	}
	wanted := map[text.Plural]bool{}
	english, _ := text.Entries(template)
	for _, e := range english[1:] {
		wanted[e.English] = true
	}
	entries, _ := text.Entries(po)
	for _, e := range entries[1:] {
		switch lacking := Lacking(faces, e.Forms...); {
		case !wanted[e.English]:
			flaw("line %d: %q is stale: run `make text`", e.Line, e.English[0])
		case e.Fuzzy || e.Forms[0] == "":
			flaw("line %d: %q needs translating", e.Line, e.English[0])
		case lacking != "":
			flaw("line %d: no font has %q: run `make fonts`", e.Line, lacking)
		}
		delete(wanted, e.English)
	}
	for forms := range wanted {
		flaw("%q is missing: run `make text`", forms[0])
	}
	if n := miscounted(l, entries[0]); n >= 0 {
		flaw("its Plural-Forms is wrong for %d", n)
	}
	return flaws
}

// miscounted returns a number that a header's rule does not group as Unicode's data does, or -1. Nought, which languages treat loosely, is left out.
func miscounted(l Language, header text.Entry) int {
	_, rest, _ := strings.Cut(header.Forms[0], "nplurals=")
	po := fmt.Sprintf("msgid \"\"\nmsgstr %q\nmsgid \"a\"\nmsgid_plural \"a\"\n", header.Forms[0])
	for i := range int((rest + "2")[0] - '0') {
		po += fmt.Sprintf("msgstr[%d] \"%[1]d\"\n", i)
	}
	c := text.New(l.Tag)
	c.Add(po)
	text.Use(c)
	defer text.Use(text.English)
	forms, classes := map[plural.Form]string{}, map[string]plural.Form{}
	for n := 1; n < 1200; n++ {
		class, form := plural.Cardinal.MatchPlural(bcp47.Make(l.Tag), n, 0, 0, 0, 0), text.Plural{"a"}.Format(n)
		if _, seen := classes[form]; !seen && forms[class] == "" {
			forms[class], classes[form] = form, class
		}
		if forms[class] != form {
			return n
		}
	}
	return -1
}

func TestEveryCatalogueIsWholeAndSound(t *testing.T) {
	if files, _ := fs.Glob(assets.Locale(), "locale/*.po"); len(files) != len(translated) {
		t.Errorf("there are %d languages, and the catalogues %q", len(translated), files)
	}
	for _, l := range translated {
		if l.Source() == nil {
			t.Errorf("%s has no catalogue", l.Tag)
			continue
		}
		for _, flaw := range flawsOf(l, string(l.Source()), string(assets.Template)) {
			t.Errorf("assets/locale/%s.po: %s", l.Tag, flaw)
		}
	}
}

func TestEachFlawInACatalogueIsFound(t *testing.T) {
	const po = `msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"
msgctxt "the name of this language"
msgid "English"
msgstr "Deutsch"
msgid "Day {day}"
msgstr "Tag {day}"
`
	for want, change := range map[string][2]string{
		"":                  {"", ""},
		"is missing":        {"msgid \"Day {day}\"\nmsgstr \"Tag {day}\"", ""},
		"is stale":          {`"Day {day}"`, `"Night {day}"`},
		"needs translating": {`msgid "Day`, "#, fuzzy\nmsgid \"Day"},
		"has no {tag}":      {"Tag {day}", "Tag {tag}"},
		"is wrong for 21":   {"n != 1", "n%10 != 1 || n%100 == 11"},
		"no font has":       {"Tag", "火"},
		"calls itself":      {"Deutsch", "Englisch"},
	} {
		flaws := flawsOf(translated[0], strings.Replace(po, change[0], change[1], 1), po)
		if found := slices.ContainsFunc(flaws, func(f string) bool { return strings.Contains(f, want) }); found != (want != "") {
			t.Errorf("the flaws are %q, want %q", flaws, want)
		}
	}
}

func TestTheEnglishNeedsNoLetterThatItsFontsLack(t *testing.T) {
	entries, _ := text.Entries(string(assets.Template))
	faces := font.New(English.Faces()...)
	for _, e := range entries {
		if lacking := Lacking(faces, e.English[:]...); lacking != "" {
			t.Errorf("no font has %q, of %q", lacking, e.English[0])
		}
	}
}
