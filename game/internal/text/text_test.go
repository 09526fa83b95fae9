package text_test

import (
	"testing"

	"duskbloom/game/internal/text"
)

const polish = `msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} bed"
msgid_plural "{count} beds"
msgstr[0] "{count} grządka"
msgstr[1] "{count} grządki"
msgstr[2] "{count} grządek"

msgid "Day {day}: {weather:lower}"
msgstr "{weather}, 100% dnia {day}"

msgid "Hail"
msgstr "Grad"

msgctxt "medal"
msgid "Gold"
msgstr "Złoty"

msgctxt "end of a list"
msgid "{first} and {second}"
msgstr "{first} i {second}"
`

var beds = text.Plural{"{count} bed", "{count} beds"}

func catalogue(t *testing.T, tag, po string) *text.Catalogue {
	t.Helper()
	c := text.New(tag)
	if faults := c.Add(po); faults != nil {
		t.Fatal(faults)
	}
	return c
}

func use(t *testing.T, c *text.Catalogue) {
	t.Helper()
	text.Use(c)
	t.Cleanup(func() { text.Use(text.English) })
}

func TestMessagesAreTranslatedAndFilledIn(t *testing.T) {
	const day text.Message = "Day {day}: {weather:lower}"
	args := []text.Arg{text.Int("day", 1200), text.Msg("weather", "Hail")}
	for _, c := range []struct {
		say             func() string
		english, polish string
	}{
		{func() string { return text.Format(day, args...) }, "Day 1,200: hail", "Grad, 100% dnia 1,200"},
		{func() string { return day.English(args...) }, "Day 1,200: hail", "Day 1,200: hail"},
		{func() string { return beds.Format(1) }, "1 bed", "1 grządka"},
		{func() string { return beds.Format(22) }, "22 beds", "22 grządki"},
		{func() string { return beds.Format(12400, text.Short("count", 12400, 1000)) }, "12.4k beds", "12.4k grządek"},
		{func() string { return text.Plural{"{count} fruit"}.Format(5) }, "5 fruit", "5 fruit"},
		{text.Message("{#medal}Gold").String, "Gold", "Złoty"},
		{func() string {
			return text.Format("{a:Word} in {a:word}, {b:word}", text.Int("a", 3), text.Int("b", 11))
		}, "Three in three, 11", "Three in three, 11"},
		{text.Message("Gold").String, "Gold", "Gold"},
		{text.Message("").String, "", ""},
		{func() string { return text.List("a", "", "b", "c") }, "a, b and c", "a, b i c"},
		{func() string { return text.List("", "a") }, "a", "a"},
		{func() string { return text.Format("{{a}} {b} %d {", text.Str("a", "{b}")) }, "{{b}} {b} %d {", "{{b}} {b} %d {"},
	} {
		use(t, text.English)
		english := c.say()
		use(t, catalogue(t, "pl", polish))
		if got := c.say(); english != c.english || got != c.polish {
			t.Errorf("got %q and %q, want %q and %q", english, got, c.english, c.polish)
		}
	}
}

func TestAppendingAllocatesNothing(t *testing.T) {
	use(t, catalogue(t, "pl", polish))
	if n := testing.AllocsPerRun(10, func() {
		var buffer [96]byte
		line := text.Append(buffer[:0], "Day {day}: {weather:lower}", text.Decimal("day", 1.5), text.Msg("weather", "{#medal}Gold"))
		beds.Append(line, 5)
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestThePseudoLanguageAccentsOnlyWhatItsTemplateHas(t *testing.T) {
	use(t, text.Pseudo([]byte(polish)))
	got := text.Dots(beds.Format(1), beds.Format(3), text.Format("{#medal}Gold"), text.Format("Left out"))
	if want := "«1 вéď~» · «3 вéďš~~» · «Ğóĺď~~» · Left out"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
