package font

import (
	"bytes"
	"cmp"
	_ "embed" // for Comfortaa
	"errors"
	"fmt"
	"os"

	opentype "github.com/go-text/typesetting/font"
	sfnt "github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/gomedium"
)

// Face is a typeface, and how to set it. A [Font] knows it by its address, and reads it
// only when some text needs it.
type Face struct {
	Name string // for errors
	// Read returns a TrueType or OpenType file.
	Read func() ([]byte, error)
	// Index picks a face from a collection, such as a .ttc file.
	Index int
	// Scale sizes the letters against the em; 0 means 1.
	Scale float32
	// Thicken is added to each side of every stroke, in ems.
	Thicken float32
	// NoLigatures keeps pairs such as "fi" apart, except where the script joins them.
	NoLigatures bool
}

// File returns the face that is in a file.
func File(path string) *Face {
	return &Face{Name: path, Read: func() ([]byte, error) { return os.ReadFile(path) }}
}

// Bytes returns the face that is in memory, such as an embedded file.
func Bytes(name string, file []byte) *Face { return &Face{Name: name, Read: held(file)} }

func held(file []byte) func() ([]byte, error) { return func() ([]byte, error) { return file, nil } }

//go:embed Comfortaa-Bold.ttf
var comfortaa []byte

// The built-in faces, which every font falls back on. Both have Latin, Greek and Cyrillic.
var (
	// GoMedium also has arrows, shapes and the suits of cards.
	GoMedium = Bytes("Go Medium", gomedium.TTF)
	// Comfortaa also has Vietnamese. It is large and light for its em, so it is set a little smaller and bolder.
	Comfortaa = &Face{Name: "Comfortaa", Read: held(comfortaa), Scale: 0.915, Thicken: 0.008, NoLigatures: true}
)

// openFace is a face whose file has been parsed.
type openFace struct {
	*Face
	tables *opentype.Face
	unit   float32 // ems to a unit of the file
	glyphs map[opentype.GID]*glyph
}

func (face *Face) open() (*openFace, error) {
	if face.Read == nil {
		return nil, errors.New("it has no Read")
	}
	file, err := face.Read()
	if err != nil {
		return nil, err
	}
	const notAFont = "it is not a TrueType or OpenType file, or is damaged (%w)"
	all, err := sfnt.NewLoaders(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf(notAFont, err)
	}
	if face.Index < 0 || face.Index >= len(all) {
		return nil, fmt.Errorf("it has %d faces, and so none with the index %d", len(all), face.Index)
	}
	tables, err := opentype.NewFont(all[face.Index])
	if err != nil {
		return nil, fmt.Errorf(notAFont, err)
	}
	return &openFace{face, opentype.NewFace(tables), cmp.Or(face.Scale, 1) / float32(tables.Upem()), map[opentype.GID]*glyph{}}, nil
}

func (face *openFace) has(r rune) bool {
	_, has := face.tables.NominalGlyph(r)
	return has
}

// capHeight measures the H, since many files do not state the height of their capitals.
func (face *openFace) capHeight() float32 {
	if id, has := face.tables.NominalGlyph('H'); has {
		if extents, _ := face.tables.GlyphExtents(id); extents.YBearing > 0 {
			return extents.YBearing * face.unit
		}
	}
	return 0.72
}
