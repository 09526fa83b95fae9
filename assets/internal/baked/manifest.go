// Package baked is the form of what the baker writes and the game reads: for each sheet, a manifest that
// names its pictures and a file of their texels. [Index] lays them all out as an atlas.
package baked

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strconv"
	"strings"

	"duskbloom/render/draw"
)

// Group is a folder of baked sheets.
type Group struct {
	Name  string
	Small bool // each of its pictures is followed by a coarser copy, for drawing it small
}

// Groups are in the order in which their pictures are numbered.
var Groups = []Group{{"shapes", false}, {"scenery", false}, {"interface", false}, {"effects", false}, {"cast", true}, {"cards", true}, {"emblems", true}}

// Unnamed stands in a manifest for no name, and for the atlas's first page.
const Unnamed = "-"

// Manifest lists the pictures of one sheet.
type Manifest struct {
	Source   string // the hash of what it was baked from
	Pictures []Picture
}

// Picture is a line of a manifest.
type Picture struct {
	Name, Page string
	Size       image.Point // with a ring of one texel that repeats its edge
	Quad       draw.Rect
	Spread     float32
	Bytes      int // of its S2 stream, which follows the last picture's in the sheet's file
}

const heading = "# name page width height x y w h spread bytes; baked from "

func (m Manifest) String() string {
	text := []byte(heading + m.Source + "\n")
	for _, p := range m.Pictures {
		text = fmt.Appendln(text, p.Name, p.Page, p.Size.X, p.Size.Y, p.Quad.X, p.Quad.Y, p.Quad.W, p.Quad.H, p.Spread, p.Bytes)
	}
	return string(text)
}

// Read reads the manifest of a sheet, such as "cast/sunberry".
func Read(files fs.FS, sheet string) (Manifest, error) {
	text, err := fs.ReadFile(files, sheet+".txt")
	first, rest, _ := strings.Cut(string(text), "\n")
	m := Manifest{Source: strings.TrimPrefix(first, heading), Pictures: make([]Picture, 0, strings.Count(rest, "\n"))}
	for line := range strings.Lines(rest) {
		word := func() (w string) {
			w, line, _ = strings.Cut(strings.TrimSpace(line), " ")
			return w
		}
		number := func() float32 {
			n, fault := strconv.ParseFloat(word(), 32)
			err = errors.Join(err, fault)
			return float32(n)
		}
		m.Pictures = append(m.Pictures, Picture{
			Name: word(), Page: word(), Size: image.Pt(int(number()), int(number())),
			Quad: draw.Rect{X: number(), Y: number(), W: number(), H: number()}, Spread: number(), Bytes: int(number()),
		})
	}
	if err != nil {
		return m, fmt.Errorf("the manifest of %s: %w", sheet, err)
	}
	return m, nil
}
