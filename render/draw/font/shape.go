package font

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	opentype "github.com/go-text/typesetting/font"
	sfnt "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// paragraph is text with no newline in it, shaped. Its clusters are in the order of reading.
type paragraph struct {
	clusters  []cluster
	glyphs    []placed
	digits    [10]placed // if it has any
	capHeight float32
	reordered bool // some of it runs from right to left
}

// cluster is the glyphs that a line cannot break between, such as a letter and its accents.
type cluster struct {
	advance  float32
	from, to int32 // its glyphs
	digit    int32 // if it is a digit, which of the paragraph's, from 1
	level    bidi.Level
	space    bool
	opens    bool // a line may begin with it
}

type placed struct {
	*glyph
	x, y float32
}

// shaper is the library's working memory.
type shaper struct {
	directions bidi.Paragraph
	scripts    shaping.Segmenter
	glyphs     shaping.HarfbuzzShaper
	lines      segmenter.Segmenter
}

// shapedEm is the size that text is shaped at, large enough that no rounding shows.
const shapedEm = fixed.Int26_6(2048 << 6)

var noLigatures = []shaping.FontFeature{{Tag: sfnt.MustNewTag("liga")}, {Tag: sfnt.MustNewTag("clig")}}

// shape sets text whose digits are all 0. It cuts it into runs by direction, then by script, then by face.
func (f *Font) shape(text string, lead *Face) *paragraph {
	runes, first := []rune(norm.NFC.String(text)), f.first(lead)
	s := setting{Font: f, lead: lead, text: runes, opens: f.shaper.openings(runes, f.language), paragraph: &paragraph{capHeight: first.capHeight()}}
	for _, run := range f.shaper.levels(runes) {
		direction := di.DirectionLTR
		if !run.IsLeftToRight() {
			direction, s.reordered = di.DirectionRTL, true
		}
		whole := shaping.Input{Text: runes, RunStart: run.Start, RunEnd: run.End, Direction: direction, Language: f.language, Size: shapedEm}
		for _, script := range f.shaper.scripts.Split(whole, oneFace{first.tables}) {
			script.Direction = direction
			s.addScript(script, run.Level)
		}
	}
	return s.paragraph
}

// levels cuts text into runs of one depth of direction. The library cuts only where the direction changes, and
// so joins a number that ends a right-to-left phrase to the words that follow the phrase.
func (s *shaper) levels(text []rune) (all []bidi.Run) {
	runs := s.directions.Segment(text, bidi.Neutral)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if letter := slices.IndexFunc(text[run.Start:run.End], unicode.IsLetter); letter > 0 && run.Level == 2 && runs.Run(0).Level == 0 {
			end := run.Start + letter
			for end > run.Start+1 && !unicode.IsDigit(text[end-1]) {
				end--
			}
			all, run = append(all, bidi.Run{Start: run.Start, End: end, Level: 2}), bidi.Run{Start: end, End: run.End}
		}
		all = append(all, run)
	}
	return all
}

// oneFace leaves the choice of faces to addScript.
type oneFace struct{ face *opentype.Face }

func (o oneFace) ResolveFace(rune) *opentype.Face { return o.face }

// openings says which runes a line may begin with, by Unicode's rules. Those would break a Korean word
// anywhere, and a word at a soft hyphen, for which no hyphen is drawn.
func (s *shaper) openings(text []rune, lang language.Language) []bool {
	opens := make([]bool, len(text))
	s.lines.Init(text)
	for lines := s.lines.LineIterator(); lines.Next(); {
		if at := lines.Line().Offset; at > 0 {
			before := text[at-1]
			korean := unicode.Is(unicode.Hangul, before) || unicode.Is(unicode.Hangul, text[at])
			opens[at] = before != '\u00AD' && (!korean || unicode.IsSpace(before) || before == '\u200B') && !clings(text[:at], text[at:], lang)
		}
	}
	return opens
}

// clings reports whether printers keep two pieces of text on one line, though Unicode lets them part.
func clings(before, after []rune, lang language.Language) bool {
	last, next := before[len(before)-1], after[0]
	wide := func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana) || isKatakana(r) }
	switch {
	case last == '0' && wide(next), isKatakana(last) && isKatakana(next), last == '+' && next == '%':
		return true // a number and its counter, a borrowed word, a Turkish percentage
	case wide(last) && wide(next) && len(before) > 6: // a few characters are a label, whose lines are short anyway
		return !slices.ContainsFunc(after[1:], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) // no last line of one character
	case last != ' ' || len(before) < 2 || !slices.Contains(slavic, lang.Primary()):
		return false
	}
	word := before[len(before)-2]
	return word == '0' && unicode.IsLetter(next) || unicode.IsLetter(word) && (len(before) == 2 || before[len(before)-3] == ' ')
}

// slavic languages end no line with a number that counts the next word, nor with a word of one letter.
var slavic = []language.Language{"pl", "ru", "uk", "cs", "sk", "be"}

func isKatakana(r rune) bool { return unicode.Is(unicode.Katakana, r) || r == 'ー' }

// setting is a paragraph that is being shaped.
type setting struct {
	*Font
	*paragraph
	lead       *Face
	text       []rune
	opens      []bool
	digitsSeen int32
}

func isLetter(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !harfbuzz.IsDefaultIgnorable(r)
}

// addScript sets a run of one script. Its letters share a face if any has them all, so that
// an accent does not change the face in the middle of a word. Signs come from the first that has them.
func (s *setting) addScript(run shaping.Input, level bidi.Level) {
	text := s.text[run.RunStart:run.RunEnd]
	letters := s.find(s.lead, func(face *openFace) bool {
		return !slices.ContainsFunc(text, func(r rune) bool { return isLetter(r) && !face.has(r) })
	})
	face := s.first(s.lead)
	flush := func(end int) {
		if run.RunEnd = end; end > run.RunStart {
			s.addRun(run, face, level)
		}
		run.RunStart = end
	}
	for at, end := run.RunStart, run.RunEnd; at < end; at++ {
		r, next := s.text[at], face
		switch {
		case r == '0':
			flush(at)
			s.addDigit(at, level)
			run.RunStart++
		case unicode.IsSpace(r) || harfbuzz.IsDefaultIgnorable(r):
		case isLetter(r) && letters != nil:
			next = letters
		case !unicode.IsMark(r) || !face.has(r):
			if found := s.find(s.lead, func(face *openFace) bool { return face.has(r) }); found != nil {
				next = found
			}
		}
		if next != face {
			flush(at)
			face = next
		}
		if at == end-1 {
			flush(end)
		}
	}
}

// addDigit leaves a place as wide as the zero, in which any digit is centred. A number then neither
// shakes nor needs shaping again as it counts.
func (s *setting) addDigit(at int, level bidi.Level) {
	digits := &s.paragraph.digits
	if s.digitsSeen++; s.digitsSeen == 1 {
		face := s.find(s.lead, func(face *openFace) bool { return face.has('0') })
		for i := range digits {
			id, _ := face.tables.NominalGlyph('0' + rune(i))
			digits[i].glyph = face.glyph(id, '0'+rune(i))
			digits[i].x = (digits[0].Advance - digits[i].Advance) / 2
		}
	}
	s.clusters = append(s.clusters, cluster{advance: digits[0].Advance, digit: s.digitsSeen, level: level, opens: s.opens[at]})
}

func (s *setting) addRun(run shaping.Input, face *openFace, level bidi.Level) {
	if run.Face, s.touched = face.tables, face.Face; face.NoLigatures {
		run.FontFeatures = noLigatures
	}
	ems := func(v fixed.Int26_6) float32 {
		return float32(v) / float32(shapedEm) * float32(face.tables.Upem()) * face.unit
	}
	first, shaped := len(s.clusters), s.shaper.glyphs.ShapeNoExtents(run).Glyphs
	for len(shaped) > 0 {
		at := shaped[0].TextIndex()
		r := s.text[at]
		c := cluster{from: int32(len(s.glyphs)), level: level, space: r == ' ' || r == '\u3000', opens: s.opens[at]}
		for ; len(shaped) > 0 && shaped[0].TextIndex() == at; shaped = shaped[1:] {
			out := &shaped[0]
			g, advance := face.glyph(out.GlyphID, r), ems(out.Advance)
			if out.GlyphID == 0 {
				g = s.missing()
				advance = g.Advance
			}
			if !g.Bounds.Empty() {
				s.glyphs = append(s.glyphs, placed{g, c.advance + ems(out.XOffset), -ems(out.YOffset)})
			}
			c.advance += advance
		}
		c.to = int32(len(s.glyphs))
		s.clusters = append(s.clusters, c)
	}
	if run.Direction == di.DirectionRTL {
		slices.Reverse(s.clusters[first:]) // they come from left to right
	}
}
