package font_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskbloom/render/draw/font"
)

// borrowed returns a face from the test data of a module that this one depends on.
func borrowed(t *testing.T, module, file string) *font.Face {
	t.Helper()
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		t.Fatal(err)
	}
	return font.File(filepath.Join(strings.TrimSpace(string(dir)), "font", "testdata", file))
}

func arabic(t *testing.T) *font.Face {
	return borrowed(t, "github.com/go-text/typesetting", "Amiri-Regular.ttf")
}

// withCubics is an OpenType face of the glyphs 0, 1, Q and 中.
func withCubics(t *testing.T) *font.Face { return borrowed(t, "golang.org/x/image", "CFFTest.otf") }

type mark struct {
	number int
	x, y   float32
}

func set(f *font.Font, text string, style font.Style) (marks []mark) {
	f.Set(text, style, func(number int, x, y float32) { marks = append(marks, mark{number, x, y}) })
	return marks
}

// read returns what is drawn, from left to right.
func read(f *font.Font, text string) (seen string) {
	for _, m := range set(f, text, font.Style{}) {
		seen += string(f.Glyph(m.number).Rune)
	}
	return seen
}

func width(f *font.Font, text string) float32 {
	w, _ := f.Set(text, font.Style{}, nil)
	return w
}

// wrap returns the lines of text, without its spaces. Each other rune must be one glyph.
func wrap(f *font.Font, text string, width float32) (lines []string) {
	runes, last := []rune(strings.ReplaceAll(text, " ", "")), float32(-1)
	for i, m := range set(f, text, font.Style{Width: width}) {
		if m.y > last+font.LineHeight/2 {
			lines, last = append(lines, ""), m.y
		}
		lines[len(lines)-1] += string(runes[i])
	}
	return lines
}

func ink(field *image.Alpha) (texels int) {
	for _, v := range field.Pix {
		if v >= 128 {
			texels++
		}
	}
	return texels
}

func TestTheBuiltInFacesDrawManyLanguages(t *testing.T) {
	for _, f := range []*font.Font{font.New(), font.New(font.Comfortaa)} {
		for text, want := range map[string]string{
			"Tiếng Việt": "TiếngViệt", "Tie\u0302\u0301ng": "Tiếng", "Łódź İğ Ωά Їжак": "ŁódźİğΩάЇжак", "←►♥…": "←►♥…",
			"語": "\uFFFD", "a\xffb": "a\uFFFDb", "a\tb\r": "ab", "7\u202F%": "7%", "♥\uFE0F\u200D": "♥",
		} {
			if got := read(f, text); got != want {
				t.Errorf("%q is drawn as %q", text, got)
			}
		}
		for number := range f.Len() {
			if g, field := f.Glyph(number), f.Field(number); field.Rect != g.Bounds || ink(field) < 20 || field.Pix[0] != 0 {
				t.Errorf("%q has %d texels of ink in %v", g.Rune, ink(field), field.Rect)
			}
		}
	}
}

func TestAWordKeepsToOneFace(t *testing.T) {
	f := font.New()
	if alone, inWord := set(f, "T", font.Style{})[0], set(f, "Tiếng", font.Style{})[0]; alone.number == inWord.number {
		t.Error("the T of Tiếng is from a face that lacks its ế")
	}
}

func TestPairsAreKernedButDigitsShareOneWidth(t *testing.T) {
	f := font.New(font.Comfortaa)
	if closer := width(f, "A") + width(f, "V") - width(f, "AV"); closer < 0.07 || closer > 0.08 {
		t.Errorf("A and V are %g em closer, and the face says 0.08 of 0.915", closer)
	}
	if a, b := width(f, "1,174"), width(f, "8,000"); a != b || read(f, "1,174 of 95") != "1,174of95" || read(f, "8,302 of 60") != "8,302of60" {
		t.Errorf("1,174 is %g wide and 8,000 is %g; they read %q", a, b, read(f, "1,174 of 95"))
	}
}

func TestLigaturesFormUnlessTheFaceSaysNot(t *testing.T) {
	joined := *font.Comfortaa
	joined.NoLigatures = false
	if with, without := read(font.New(&joined), "fi"), read(font.New(font.Comfortaa), "fi"); with != "f" || without != "fi" {
		t.Errorf("fi is %q with ligatures and %q without", with, without)
	}
}

func TestArabicJoinsAndRunsFromRightToLeft(t *testing.T) {
	f := font.New(font.Comfortaa, arabic(t))
	forms := map[int]bool{}
	for _, m := range set(f, "ععع ع", font.Style{}) {
		forms[m.number] = true
	}
	if len(forms) != 4 {
		t.Errorf("ع has %d forms, want its first, middle, last and lone ones", len(forms))
	}
	for text, want := range map[string]string{
		"ab \u062F 12 \u0631 cd": "ab\u063112\u062Fcd", "ab \u062F 12 cd": "ab12\u062Fcd", "\u062F ab 12!": "!ab12\u062F",
	} {
		if got := read(f, text); got != want {
			t.Errorf("from left to right %+q is %+q, want %+q", text, got, want)
		}
	}
}

func TestAnOpenTypeFaceIsDrawn(t *testing.T) {
	f := font.New()
	marks := set(f, "Q中", font.Style{Face: withCubics(t)})
	if err := f.Err(); err != nil || len(marks) != 2 || f.Glyph(marks[1].number).Rune != '中' || marks[0].number == set(f, "Q", font.Style{})[0].number {
		t.Fatalf("%v: %v", marks, err)
	}
	for _, m := range marks {
		if field := f.Field(m.number); ink(field) < 100 || ink(field) > len(field.Pix)/2 {
			t.Errorf("%d of %d texels are ink", ink(field), len(field.Pix))
		}
	}
}

func TestLinesBreakAsEachLanguageDoes(t *testing.T) {
	f := font.New()
	wide := width(f, "語") // all are as wide as the sign for a missing glyph
	for _, c := range []struct {
		text  string
		width float32
		want  string
	}{
		{"流れ星を割ろう", 3 * wide, "流れ星|を割ろ|う"},
		{"流れ星。水だ", 3 * wide, "流れ|星。水|だ"},
		{"あの「たね」", 3 * wide, "あの|「た|ね」"},
		{"あのシャツ", 3 * wide, "あの|シャツ"},
		{"保卫城市，浇水", 4 * wide, "保卫城|市，浇水"},
		{"도시를 지키세요", 5.9 * wide, "도시를|지키세요"},
		{"씨앗 12개를", 4.5 * wide, "씨앗|12개를"},
		{"지키세요", 3 * wide, "지키세|요"},
		{"well-fed roots", width(f, "well-fe"), "well-|fed|roots"},
		{"so then !", width(f, "so then"), "so|then!"},
	} {
		if got := strings.Join(wrap(f, c.text, c.width), "|"); got != c.want {
			t.Errorf("%s breaks as %s, want %s", c.text, got, c.want)
		}
	}
}

func TestAFallbackIsReadOnlyWhenALetterNeedsIt(t *testing.T) {
	reads, file := 0, withCubics(t)
	counted := &font.Face{Read: func() ([]byte, error) { reads++; return file.Read() }}
	f := font.New(font.Comfortaa, font.GoMedium, counted)
	if read(f, "Tiếng Việt, 1\u202F000 ♥"); reads != 0 {
		t.Error("it was read for letters that the faces before it have")
	}
	if got := read(f, "a中") + read(f, "中中"); got != "a中中中" || reads != 1 {
		t.Errorf("it drew %q, and was read %d times", got, reads)
	}
	if f.Use("en"); read(f, "a中") != "a\uFFFD" || f.Has('中') {
		t.Error("it is still used after it was dropped")
	}
}

func TestAFaceThatCannotBeReadIsNamedOnceAndLeftOut(t *testing.T) {
	whole, _ := font.Comfortaa.Read()
	for _, face := range []*font.Face{
		font.File("absent.ttf"), font.Bytes("cut.ttf", whole[:100]), font.Bytes("empty.otf", nil), {Name: "unread"},
		{Name: "second.ttc", Read: font.Comfortaa.Read, Index: 1},
	} {
		f := font.New(face)
		got := read(f, "ab")
		if err := f.Err(); got != "ab" || err == nil || !strings.Contains(err.Error(), face.Name) {
			t.Errorf("%s: it drew %q, and said %v", face.Name, got, err)
		}
		if read(f, "cd"); f.Err() != nil {
			t.Errorf("%s is named twice", face.Name)
		}
	}
}

func TestADamagedFileNeverPanics(t *testing.T) {
	ttf, _ := font.Comfortaa.Read()
	otf, err := withCubics(t).Read()
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		file := slices.Clone([][]byte{ttf, otf}[i%2])
		for range 1 + len(file)/1000 {
			file[random.IntN(len(file))] = byte(random.Uint32())
		}
		f := font.New(font.Bytes("damaged", file))
		for _, m := range set(f, "AV Qệ中 fi 1", font.Style{Width: 3}) {
			if field := f.Field(m.number); field.Rect != f.Glyph(m.number).Bounds {
				t.Fatalf("file %d: a field covers %v", i, field.Rect)
			}
		}
	}
}

func TestAnyTextFitsItsWidth(t *testing.T) {
	f := font.New(font.Comfortaa, arabic(t))
	rapid.Check(t, func(t *rapid.T) {
		runes := rapid.OneOf(rapid.Rune(), rapid.RuneFrom([]rune("aW 07\n\u0301\u200D\u202E\u2028\u2029\u0085عل(-語。한")))
		text, style := rapid.StringOf(runes).Draw(t, "text"), font.Style{Width: rapid.Float32Range(15, 30).Draw(t, "width")}
		if w, lines := f.Set(text, style, func(int, float32, float32) {}); w > style.Width+0.01 || lines <= strings.Count(text, "\n") {
			t.Fatalf("%d lines, %g wide", lines, w)
		}
	})
}

func TestTextThatHasBeenSeenAllocatesNothingWhateverItsDigits(t *testing.T) {
	f, texts := font.New(), make([]string, 100)
	for i := range texts {
		texts[i] = fmt.Sprintf("Điểm %d\nnext at %d", 1000+37*i, 99-i%90)
	}
	set(f, "Điểm 1111\nnext at 11", font.Style{})
	next := 0
	allocations := testing.AllocsPerRun(1, func() { // which runs it twice
		for _, text := range texts[next:][:50] {
			f.Set(text, font.Style{Width: float32(next), Tracking: 0.1}, func(int, float32, float32) {})
			next++
		}
	})
	if allocations != 0 {
		t.Errorf("%g allocations", allocations)
	}
}

func TestPastItsLimitAFontDrawsNewGlyphsAsMissingAndOldOnesStill(t *testing.T) {
	f := font.New()
	read(f, "old")
	var letters []rune
	for r := 'Ā'; r < 'ԯ'; r++ {
		letters = append(letters, r)
	}
	for range 40 {
		another := *font.Comfortaa
		set(f, string(letters), font.Style{Face: &another})
	}
	if got := read(f, "old w7"); f.Len() > font.MaxGlyphs || got != "old\uFFFD\uFFFD" {
		t.Errorf("with %d glyphs it draws %q", f.Len(), got)
	}
}

// BenchmarkFirstUse is what a screen of new text costs: parsing its face, shaping, and making 62 glyphs.
func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		f := font.New(font.Comfortaa)
		set(f, "Sphinx of black quartz, judge my vow. SPHINX OF BLACK QUARTZ JUDGE MY VOW 1", font.Style{})
		for number := range f.Len() {
			f.Field(number)
		}
	}
}
