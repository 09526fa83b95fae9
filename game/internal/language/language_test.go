package language

import (
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/pack"
	"duskbloom/render/draw/font"
)

func packOf(t *testing.T, files map[string]string) *pack.Pack {
	t.Helper()
	held := map[string][]byte{pack.ManifestFile: []byte("format = 1\nname = 'words'")}
	for name, data := range files {
		held[strings.ToLower(name)] = []byte(data)
	}
	p, err := pack.New("words", held)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheSystemsLanguagesAreMatchedInOrder(t *testing.T) {
	for wanted, want := range map[string]string{
		"de-AT": "de", "de_DE.UTF-8@euro": "de", "pt-PT": "pt-BR", "zh-CN": "zh-Hans", "zh-SG": "zh-Hans", "es-419": "es", "uk-UA ru": "uk",
		"zh-TW ja": "ja", "nl fr": "fr", "en-GB de": "en", "C": "en", "POSIX": "en", "be": "en", "und-DE": "en", "": "en",
	} {
		if got, _ := Match(All(), strings.Fields(wanted)...); got.Tag != want {
			t.Errorf("%q gets %s, want %s", wanted, got.Tag, want)
		}
	}
}

func TestAPackCorrectsALanguageOrAddsOne(t *testing.T) {
	p := packOf(t, map[string]string{
		"locale/zh_CN.po": "\xff\xfem\x00s\x00g\x00i\x00d\x00\"\x00A\x00\"\x00\n\x00m\x00s\x00g\x00s\x00t\x00r\x00\"\x00u\x00\"\x00", // as Notepad's UTF-16
		"locale/pt.po":    "\uFEFFmsgid \"A\"\nmsgstr \"a\"\nmsgid \"B\"\nmsgstr \"b\"",
		"locale/pt_PT.po": "msgid \"B\"\nmsgstr \"p\"",
		"locale/nl.po":    "msgctxt \"the name of this language\"\nmsgid \"English\"\nmsgstr \"Nederlands\"",
	})
	if added := All(p)[len(All()):]; !slices.Equal(added, []Language{{"nl", "Nederlands"}, {"pt-PT", "pt-PT"}}) {
		t.Errorf("it adds %v", added)
	}
	for tag, want := range map[string]string{"zh-Hans": "uB", "pt-BR": "ab", "pt-PT": "ap", "nl": "AB", "en": "AB"} {
		if c, faults := (Language{Tag: tag}).Catalogue(p); faults != nil || c.Get("A")+c.Get("B") != want {
			t.Errorf("%s has %q, want %q: %v", tag, c.Get("A")+c.Get("B"), want, faults)
		}
	}
}

func TestAPacksFaultsAreFound(t *testing.T) {
	thai, _ := typefaces["ko"].name.Read() // which stands in for a font of its own
	p := packOf(t, map[string]string{
		"locale/german.po": "", "de.po": "", "locale/fr.po": "\nmsgid \"A\"\nmsgstr \"{b}\"", "locale/fr.ttf": "no font",
		"locale/th.po": "msgid \"A\"\nmsgstr \"ก\"", "locale/th.otf": string(thai),
	})
	got := slices.Concat(Check(p), CheckLetters(p))
	for i, want := range []string{"de.po: a catalogue is named", "german.po: a catalogue is named", "fr.po:2: the English has no {b}", "fr.ttf: the font", `th.po:1: no font has "ก"`} {
		if len(got) != 5 || !strings.Contains(got[i].Error(), want) {
			t.Fatalf("the faults are\n%v\nwant %q", got, want)
		}
	}
	if own, with := len(English.Faces()), len(Language{Tag: "th"}.Faces(p)); with != own+1 || len(Language{Tag: "fr"}.Faces(p)) != own {
		t.Errorf("the pack's good font is not used, or its bad one is")
	}
}

func TestEveryNameIsWrittenWithoutALargeFont(t *testing.T) {
	for _, face := range English.Faces()[2:] {
		if file, err := face.Read(); err != nil || len(file) > 8<<10 {
			t.Errorf("%s has %d bytes: %v", face.Name, len(file), err)
		}
	}
	for _, l := range All() {
		if lacking := Lacking(font.New(English.Faces()...), l.Name); lacking != "" {
			t.Errorf("%s lacks %q", l.Name, lacking)
		}
	}
}
