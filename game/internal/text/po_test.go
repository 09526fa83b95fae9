package text_test

import (
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/text"
)

func TestAFaultyEntryIsNamedAndCostsOnlyItself(t *testing.T) {
	const before, after = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n\nmsgid \"A\"\nmsgstr \"a\"\n\n", "\n\nmsgid \"Z\"\nmsgstr \"z\"\n"
	const day, beds = "msgid \"Day {day}\"\n", "msgid \"{count} bed\"\nmsgid_plural \"{count} beds\"\n"
	for entry, want := range map[string]string{
		day + `msgstr "Tag {tag}"`:                                   "has no {tag}",
		day + `msgstr "Tag"`:                                         "leaves out {day}",
		day + `msgstr "Tag {day"`:                                    "brace",
		day + `msgstr "Tag {day:loud}"`:                              "style",
		day + `msgstr "{day} {day:a|b|c}"`:                           "3 plural forms",
		day + `msgstr "Tag {day}`:                                    "quotation marks",
		day + `msgstr "Der "Tag" {day}"`:                             "quotation marks",
		day + "msgstr \"T\xe4g {day}\"":                              "UTF-8",
		day + "msgsrt \"Tag {day}\"\n\"more\"":                       "no part of one",
		day:                                                          "no msgstr",
		`msgid "Day {day}` + "\n" + `msgstr "Tag {day}"`:             "quotation marks",
		beds + `msgstr[0] "{count} Beet"`:                            "1 plural forms",
		beds + "msgstr[0] \"ein Beet\"\nmsgstr[1] \"\"":              "empty",
		beds + "msgstr[0] \"ein Beet\"\nmsgstr[1] \"Beete\"":         "leaves out {count}",
		beds + "msgstr[1] \"{count} Beete\"\nmsgstr[0] \"ein Beet\"": "no part of one",
		"msgctxt \"short numbers\"\n" + shorts + `msgstr "6=M; 3=k"`: "rising",
	} {
		c := text.New("de")
		faults := c.Add(before + entry + after)
		if len(faults) != 1 || faults[0].Line < 7 || faults[0].Line > 9 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("%s\nhas the faults %v, want one with %q", entry, faults, want)
		}
		if got := c.Get("A") + c.Get("Day {day}") + c.Get("{count} bed") + c.Get("Z"); got != "aDay {day}{count} bedz" {
			t.Errorf("%s\nleaves %q", entry, got)
		}
	}
}

const shorts = "msgid \"3=k; 6=M; 9=B; 12=T; 15=P; 18=E\"\n"

func TestABadPluralRuleCostsOnlyThePlurals(t *testing.T) {
	_, entries, _ := strings.Cut(polish, "\n\n")
	for _, rule := range []string{"nplurals=INTEGER; plural=EXPRESSION;", "nplurals=3; plural=(n%0==1 ? 0 : 1);", "nplurals=3; plural=n==1 ? 0 : 7;", "nplurals=3; plural=(n ? ;"} {
		c := text.New("pl")
		faults := c.Add("msgid \"\"\nmsgstr \"Plural-Forms: " + rule + "\\n\"\n" + entries)
		if use(t, c); len(faults) != 1 || text.Format("Hail")+beds.Format(2) != "Grad2 beds" {
			t.Errorf("%s has the faults %v, and gives %q", rule, faults, text.Format("Hail")+beds.Format(2))
		}
	}
}

func TestAFileIsReadAsPoeditSavesIt(t *testing.T) {
	const po = `msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"

#, fuzzy
#| msgid "Old"
msgid "Unsure"
msgstr "{nonsense}"

# A note, with "quotes"
msgid ""
"{count} "
"bed"
msgid_plural "{count} beds"
msgstr[0] "{count} a"
msgstr[1] ""
"{count} \"b\"\n"
"b"
msgstr[2] "{count} c"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Nie ma"

msgid "Hail"
msgstr "Grad"

msgid "Left"
msgstr ""
`
	for _, end := range []string{"\n", "\r\n", "\r"} {
		use(t, catalogue(t, "pl", strings.ReplaceAll(po, "\n", end)))
		got := []string{text.Format("Unsure"), beds.Format(1), beds.Format(1022), beds.Format(1012), text.Format("Gone"), text.Format("Hail"), text.Format("Left")}
		if want := []string{"Unsure", "1 a", "1,022 \"b\"\nb", "1,012 c", "Gone", "Grad", "Left"}; !slices.Equal(got, want) {
			t.Errorf("with %q: got %q, want %q", end, got, want)
		}
	}
}

func TestALanguageHasItsOwnConventions(t *testing.T) {
	entry := func(english, translation string) string {
		return "msgid \"" + english + "\"\nmsgstr \"" + translation + "\"\n"
	}
	header, _, _ := strings.Cut(polish, "\n\n")
	german := "msgctxt \"between thousands\"\n" + entry(",", ".") + "msgctxt \"decimal point\"\n" + entry(".", ",") +
		"msgctxt \"short numbers\"\n" + shorts + `msgstr "3= Tsd.; 6= Mio."`
	japanese := "msgctxt \"short numbers\"\n" + shorts + `msgstr "4=万; 8=億"`
	for _, c := range []struct {
		tag, po string
		arg     text.Arg
		message text.Message
		want    string
	}{
		{"de", german, text.Int("a", -1234567), "{a}", "-1.234.567"},
		{"de", german, text.Decimal("a", 1.45), "{a}", "1,45"},
		{"de", german, text.Short("a", 12_499_000, 1000), "{a}", "12,4 Mio."},
		{"de", german, text.Short("a", 12_499_000_000, 1000), "{a}", "12.499 Mio."},
		{"ja", japanese, text.Short("a", 9999, 1000), "{a}", "9,999"},
		{"ja", japanese, text.Short("a", 124_999, 1000), "{a}", "12.4万"},
		{"ja", japanese, text.Short("a", 12_349_999, 1000), "{a}", "1234万"},
		{"de", "", text.Str("a", "Hagel"), "{a:lower}", "Hagel"},
		{"tr", "", text.Str("a", "Iİ"), "{a:lower}", "ıi"},
		{"tr", "", text.Str("a", "iki"), "{a:capital}", "İki"},
		{"ko", "", text.Str("a", "별"), "{a:을/를} {a:으로/로}", "별을 별로"},
		{"ko", "", text.Str("a", "나무"), "{a:을/를}", "나무를"},
		{"ko", "", text.Int("a", 3), "{a:이/가} {a:으로/로}", "3이 3으로"},
		{"pl", header + "\n" + entry("{a}", "{a:figure} {a:x|y|z}"), text.Measure("a", "5 beds", 5), "{a}", "5 z"},
		{"pl", header + "\n" + entry("{a}", "{a} {a:x|y|z}"), text.Decimal("a", 1.5), "{a}", "1.5 y"},
		{"fr", entry("", `Plural-Forms: nplurals=2; plural=(n > 1);`) + entry("{a}", "{a} {a:x|y}"), text.Decimal("a", 1.5), "{a}", "1.5 x"},
		{"pl", polish, text.Measure("count", "3", 3), "{count} bed", "3 grządki"}, // as a pack's text is looked up
	} {
		if use(t, catalogue(t, c.tag, c.po)); text.Format(c.message, c.arg) != c.want {
			t.Errorf("in %s, %s is %q, want %q", c.tag, c.message, text.Format(c.message, c.arg), c.want)
		}
	}
}
