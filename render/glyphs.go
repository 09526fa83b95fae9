package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/render/draw/font"
)

// glyphStore gives each glyph a place on the GPU when it is first drawn. The first few hundred go in rows added
// beneath the atlas's first page, so that text and pictures share their draw calls. The rest fill pages of their own.
type glyphStore struct {
	font  *font.Font
	homes []uint16 // the page of each glyph that has a place
	pages []page   // numbered from firstGlyphPage

	page uint16          // that is being filled
	room image.Rectangle // on it, from the top of the present shelf
	next image.Point     // the end of that shelf: its right edge and its foot
}

const (
	glyphRoom      = 1 << 20 // texels beneath the first page
	firstGlyphPage = 1 << 15
	glyphPageSize  = 2048
)

// glyphRows is how many rows are added to a first page of the given size.
func glyphRows(size image.Point) int {
	return max(min(glyphRoom/max(size.X, 1), glyphPageSize, maxTextureSize()-size.Y), 0)
}

// reset forgets every glyph.
func (g *glyphStore) reset(f *font.Font, first *page) {
	g.delete()
	room := image.Rect(0, first.Size.Y, first.Size.X, first.Size.Y+first.spare)
	*g = glyphStore{font: f, room: room, next: room.Min}
}

// addGlyphs makes the glyphs that an atlas's font has drawn since the last frame.
func (r *Renderer) addGlyphs(atlas *draw.Atlas) {
	if atlas == nil || atlas.Font == nil {
		return
	}
	t, g := &r.atlas, &r.atlas.glyphs
	if atlas.Font != g.font {
		g.reset(atlas.Font, &t.pages[0])
	}
	if err := g.font.Err(); err != nil {
		r.faults = append(r.faults, err)
	}
	for number, count := len(g.homes), g.font.Len(); number < count; number++ {
		picture, field := draw.FirstGlyph+draw.Picture(number), g.font.Field(number)
		place := g.place(field.Rect.Inset(-1).Size())
		bindTexture(atlasUnit, t.page(g.page).texture)
		texels := whiteWithRing(field)
		send(texels, []image.Rectangle{place})
		t.setRecords(picture, recordOf(draw.Region{Texels: place.Inset(1), Quad: atlas.Quad(picture), Spread: font.Spread}))
		g.homes = append(g.homes, g.page)
		r.stats.Uploaded += len(texels)
	}
}

// place finds room on the present shelf, on a new one or on a new page.
func (g *glyphStore) place(size image.Point) image.Rectangle {
	if g.next.X+size.X > g.room.Max.X {
		g.room.Min.Y, g.next.X = g.next.Y, 0
	}
	if size.X > g.room.Dx() || size.Y > g.room.Dy() {
		g.page, g.room, g.next = firstGlyphPage+uint16(len(g.pages)), image.Rect(0, 0, glyphPageSize, glyphPageSize), image.Point{}
		g.pages = append(g.pages, newGlyphPage())
	}
	place := image.Rectangle{Max: size}.Add(image.Pt(g.next.X, g.room.Min.Y))
	g.next = image.Pt(place.Max.X, max(g.next.Y, place.Max.Y))
	return place
}

// newGlyphPage returns a page of one byte to a texel, which is read as white.
func newGlyphPage() page {
	p := page{Page: draw.Page{Size: image.Pt(glyphPageSize, glyphPageSize)}}
	createTexture(&p.texture, atlasUnit, smooth)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, glyphPageSize, glyphPageSize, 0, gl.RED, gl.UNSIGNED_BYTE, nil)
	channels := []int32{gl.RED, gl.RED, gl.RED, gl.RED}
	gl.TexParameteriv(gl.TEXTURE_2D, gl.TEXTURE_SWIZZLE_RGBA, &channels[0])
	return p
}

// whiteWithRing returns a field as premultiplied white, inside a clear ring that keeps the filter off its neighbours.
func whiteWithRing(field *image.Alpha) []byte {
	size := field.Rect.Size()
	texels := make([]uint32, (size.X+2)*(size.Y+2))
	for y := range size.Y {
		for x, v := range field.Pix[y*field.Stride:][:size.X] {
			texels[(y+1)*(size.X+2)+x+1] = uint32(v) * 0x01010101
		}
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(&texels[0])), 4*len(texels))
}

func (g *glyphStore) delete() {
	for i := range g.pages {
		gl.DeleteTextures(1, &g.pages[i].texture)
	}
}
