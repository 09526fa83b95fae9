// Package font turns text into glyphs: shaped, kerned and wrapped, from any TrueType or OpenType
// files. Package draw sets text with it, and a renderer asks it for each glyph's picture.
//
// Nothing is made before it is needed: a file is parsed when a letter is first looked for in it,
// and a paragraph is shaped when it is first seen. After that it allocates nothing, at any size or
// width and with any other digits in place of its own. Measures are in ems.
package font

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"sync"

	opentype "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// MaxGlyphs is how many different glyphs one font draws. Any more are drawn as its sign for a missing one.
const MaxGlyphs = 1 << 14

// Font is a list of faces, and all that has been made from them. It is safe for concurrent use.
type Font struct {
	mu       sync.Mutex
	faces    []*Face
	language language.Language
	opened   map[*Face]*openFace // nil for one that could not be
	touched  *Face               // last, and so to blame for a panic
	faults   []error
	drawn    []*glyph // by number

	paragraphs map[paragraphKey]*paragraph
	cached     int // clusters in them
	shaper     shaper
	key        []byte
	digits     []byte  // those of the paragraph in hand
	order      []int32 // of the clusters of the line in hand
}

// New returns a font of the given faces. Words are set in the first that has all their letters, and
// [GoMedium] and [Comfortaa] come last unless they are listed.
func New(faces ...*Face) *Font {
	f := &Font{opened: map[*Face]*openFace{}, paragraphs: map[paragraphKey]*paragraph{}}
	f.Use("", faces...)
	return f
}

// Use changes the font's faces, and the language whose forms of letters they use: a tag such as "tr", or "".
func (f *Font) Use(lang string, faces ...*Face) {
	f.mu.Lock()
	defer f.mu.Unlock()
	faces = slices.DeleteFunc(slices.Concat(faces, []*Face{GoMedium, Comfortaa}), func(face *Face) bool { return face == nil })
	if tag := language.NewLanguage(lang); tag != f.language || !slices.Equal(faces, f.faces) {
		f.language, f.faces = tag, faces
		f.forget()
	}
}

// Has reports whether any of the faces has r.
func (f *Font) Has(r rune) (has bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.guard(func() { has = f.find(nil, func(face *openFace) bool { return face.has(r) }) != nil })
	return has
}

// CapHeight is the height of the capitals in a face or, for nil, in the first.
func (f *Font) CapHeight(face *Face) (height float32) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.guard(func() { height = f.first(face).capHeight() })
	return height
}

// Err names the faces that could not be read since the last call. Text is set without them.
func (f *Font) Err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := errors.Join(f.faults...)
	f.faults = nil
	return err
}

// find returns the first face that suits, or nil, beginning with lead if there is one. It opens none after that.
func (f *Font) find(lead *Face, suits func(*openFace) bool) *openFace {
	for _, faces := range [...][]*Face{{lead}, f.faces} {
		for _, face := range faces {
			if open := f.open(face); open != nil && suits(open) {
				return open
			}
		}
	}
	return nil
}

func (f *Font) first(lead *Face) *openFace { return f.find(lead, func(*openFace) bool { return true }) }

func (f *Font) open(face *Face) *openFace {
	f.touched = face
	open, tried := f.opened[face]
	if !tried && face != nil {
		var err error
		if open, err = face.open(); err != nil {
			f.drop(face, err)
		}
		f.opened[face] = open
	}
	return open
}

func (f *Font) drop(face *Face, cause error) {
	f.opened[face], f.faults = nil, append(f.faults, fmt.Errorf("the font %s: %w", face.Name, cause))
}

// guard does work that reads faces. The library panics on some damaged files; the work is then done again without that one.
func (f *Font) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			if f.touched == nil || f.touched == GoMedium {
				panic(cause)
			}
			f.drop(f.touched, fmt.Errorf("it is damaged (%v)", cause))
			f.touched, f.shaper = nil, shaper{}
			f.forget()
			f.guard(work)
		}
	}()
	work()
}

// Glyph is one shape of a face.
type Glyph struct {
	// Rune is the first that it was used for.
	Rune    rune
	Advance float32
	// Bounds is those of its picture, in texels from the pen on the baseline. It is empty for a blank.
	Bounds image.Rectangle
}

type glyph struct {
	Glyph
	face   *openFace
	id     opentype.GID
	number int // -1 until it is drawn
}

// Len is how many glyphs have been drawn. They are numbered from 0 in that order.
func (f *Font) Len() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.drawn)
}

// Glyph returns one by its number.
func (f *Font) Glyph(number int) Glyph {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.drawn[number].Glyph
}

// largestGlyph bounds what a damaged file can ask for, in ems from the pen.
const largestGlyph = 12

func (face *openFace) glyph(id opentype.GID, r rune) *glyph {
	g := face.glyphs[id]
	if g != nil {
		return g
	}
	g = &glyph{Glyph{Rune: r, Advance: face.tables.HorizontalAdvance(id) * face.unit}, face, id, -1}
	if box, _ := face.tables.GlyphExtents(id); box.Width != 0 && box.Height != 0 {
		texel := func(units float32) int { return int(math.Round(float64(units * face.unit * EmTexels))) }
		ink := image.Rect(texel(box.XBearing), texel(-box.YBearing), texel(box.XBearing+box.Width), texel(-box.YBearing-box.Height))
		margin := int((Spread/2+face.Thicken)*EmTexels) + 1
		g.Bounds = ink.Inset(-margin).Intersect(image.Rectangle{}.Inset(-largestGlyph * EmTexels))
	}
	face.glyphs[id] = g
	return g
}

// missing is the glyph for a letter that no face has.
func (f *Font) missing() *glyph {
	defer func(face *Face) { f.touched = face }(f.touched)
	face := f.open(GoMedium)
	id, _ := face.tables.NominalGlyph('\uFFFD')
	return face.glyph(id, '\uFFFD')
}

// enrol gives a glyph that is drawn for the first time its number, and returns that.
func (f *Font) enrol(g *glyph) int {
	if len(f.drawn) >= MaxGlyphs-1 {
		g = f.missing()
	}
	if g.number < 0 {
		g.number, f.drawn = len(f.drawn), append(f.drawn, g)
	}
	return g.number
}
