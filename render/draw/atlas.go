package draw

import (
	"image"
	"io"

	"duskbloom/render/draw/font"
)

// Picture is an index into [Atlas.Pictures], or else a glyph.
type Picture uint16

// Every atlas begins with these pictures. Each is one unit square with its pivot
// at the centre, so a sprite's scale is its size.
const (
	Square Picture = iota // white
	Disc                  // white, sharp at any size
	Stroke                // white, with smooth top and bottom edges for drawing at an angle
	Sheet                 // the whole of the atlas's first page
)

// FirstGlyph and the pictures after it are the glyphs of [Atlas.Font], by their numbers there. Each is
// an em high at scale 1, and has its pivot on the baseline.
const FirstGlyph Picture = 1<<16 - font.MaxGlyphs

// MaxPictures is the most that an atlas may have.
const MaxPictures = int(Pasted)

// Atlas is the pictures that a frame is drawn from. Package pack makes them.
type Atlas struct {
	Image    *image.RGBA // page 0, premultiplied; if it is nil, Pages[0] is read instead
	Pictures []Region
	Font     *font.Font // with none, text is not drawn
	// Pages is empty where Image is the only one.
	Pages []Page
	// Base, unless nil, is an atlas whose pictures and pages this one begins with. A renderer
	// that was made with Base takes up the rest when it draws a list of this atlas.
	Base *Atlas
}

// Glyph returns the glyph that a picture is, if it is one.
func (a *Atlas) Glyph(p Picture) (glyph font.Glyph, is bool) {
	if p < FirstGlyph {
		return glyph, false
	}
	return a.Font.Glyph(int(p - FirstGlyph)), true
}

// Quad returns the area that any picture or glyph covers at scale 1, in field units from its pivot.
func (a *Atlas) Quad(p Picture) Rect {
	if glyph, is := a.Glyph(p); is {
		const em = font.EmTexels
		box := glyph.Bounds
		return Rect{float32(box.Min.X) / em, float32(box.Min.Y) / em, float32(box.Dx()) / em, float32(box.Dy()) / em}
	}
	if p == Pasted {
		p = Square
	}
	return a.Pictures[p].Quad
}

// Page is one texture of an atlas. After the first, a page takes no memory until
// it is drawn, and gives it back when it has not been for a while. Sprites that
// follow one another share a draw call as long as they share a page.
type Page struct {
	Size image.Point
	// Open returns premultiplied RGBA texels, a row at a time from the top.
	Open func() io.Reader
	// Patches, unless nil, are the only parts of the page that are not clear. Open then returns them one after another.
	Patches []image.Rectangle
	// Filter is ignored on the first page, which is always smooth for the sake of its shapes and glyphs.
	Filter Filter
}

// Filter is how a page's pictures are read when they are not drawn a texel to a pixel.
type Filter uint8

// The filters.
const (
	Smooth  Filter = iota // blends the nearest four texels
	Nearest               // keeps pixel art sharp
	Mipmap                // is smooth, and does not speckle when shrunk, down to MipLevels halvings
)

// MipLevels is how many copies, each half the size of the last, a [Mipmap] page has.
const MipLevels = 5

// Image reads the whole page into memory.
func (p Page) Image() (*image.RGBA, error) {
	img, texels, patches := image.NewRGBA(image.Rectangle{Max: p.Size}), p.Open(), p.Patches
	if patches == nil {
		patches = []image.Rectangle{img.Rect}
	}
	for _, patch := range patches {
		for y := patch.Min.Y; y < patch.Max.Y; y++ {
			if _, err := io.ReadFull(texels, img.Pix[img.PixOffset(patch.Min.X, y):][:4*patch.Dx()]); err != nil {
				return nil, err
			}
		}
	}
	return img, nil
}

// Region says where a picture is in the atlas and what it covers when drawn.
type Region struct {
	// Texels is the picture's place on its page.
	Texels image.Rectangle
	// Quad is the area covered at scale 1, in field units from the pivot.
	Quad Rect
	// Spread is 0 for an ordinary picture. In a distance field it is the
	// distance, in field units at scale 1, over which values go from 0 to 1.
	Spread float32
	// Page is an index into [Atlas.Pages].
	Page uint16
}

// Rect is a rectangle given by its top left corner and its size.
type Rect struct{ X, Y, W, H float32 }

// Inset returns r with each side moved in by d.
func (r Rect) Inset(d float32) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Centre returns the middle of r.
func (r Rect) Centre() (x, y float32) { return r.X + r.W/2, r.Y + r.H/2 }

// Contains reports whether the point lies in r.
func (r Rect) Contains(x, y float32) bool {
	return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H
}
