package assets

import (
	"embed"
	"fmt"
	"image"
	"io"
	"sync"

	"github.com/klauspost/compress/s2"

	"duskbloom/render/draw"
)

//go:embed baked/*.s2
var texels embed.FS

// A band is the font, or the pictures of one folder of sheets.
type band struct {
	name    string
	source  string // the hash of the sheets that it was baked from
	pages   []page // its strip of the atlas's first page, then pages of its own
	regions []region
}

type page struct {
	file          string
	width, height int
}

// A region is a [draw.Region] in a form that keeps the generated tables short.
type region struct {
	page                     uint16 // among its band's
	left, top, right, bottom int16
	x, y, w, h, spread       float32
}

var bands = [...]*band{&fontBand, &sceneryBand, &interfaceBand, &castBand, &cardsBand, &effectsBand}

// PagedAtlas returns the game's pictures and font with no Image, so that nothing is
// unpacked but what a renderer reads. Every call returns the same atlas.
func PagedAtlas() *draw.Atlas { return paged() }

// Atlas is [PagedAtlas] with its first page unpacked as its Image, by the first call.
func Atlas() *draw.Atlas { return unpacked() }

var paged, unpacked = sync.OnceValue(index), sync.OnceValue(unpack)

func index() *draw.Atlas {
	atlas := &draw.Atlas{Font: font, Pages: make([]draw.Page, 1)}
	var strips []page
	var size image.Point
	for _, b := range bands {
		for _, r := range b.regions {
			picture := draw.Region{
				Texels: image.Rect(int(r.left), int(r.top), int(r.right), int(r.bottom)),
				Quad:   draw.Rect{X: r.x, Y: r.y, W: r.w, H: r.h},
				Spread: r.spread,
			}
			if r.page == 0 {
				picture.Texels = picture.Texels.Add(image.Pt(0, size.Y))
			} else {
				picture.Page = uint16(len(atlas.Pages)) + r.page - 1
			}
			atlas.Pictures = append(atlas.Pictures, picture)
		}
		strips, size = append(strips, b.pages[0]), image.Pt(b.pages[0].width, size.Y+b.pages[0].height)
		for _, p := range b.pages[1:] {
			atlas.Pages = append(atlas.Pages, stack(image.Pt(p.width, p.height), p))
		}
	}
	atlas.Pages[0] = stack(size, strips...)
	atlas.Pictures[draw.Sheet].Texels = image.Rectangle{Max: size}
	return atlas
}

// stack returns the page that is these, one under another.
func stack(size image.Point, strips ...page) draw.Page {
	return draw.Page{Size: size, Open: func() io.Reader {
		var files []io.Reader
		for _, strip := range strips {
			files = append(files, must(texels.Open("baked/"+strip.file)))
		}
		return s2.NewReader(io.MultiReader(files...), s2.ReaderAllocBlock(256<<10))
	}}
}

func unpack() *draw.Atlas {
	atlas := *paged()
	atlas.Image = image.NewRGBA(image.Rectangle{Max: atlas.Pages[0].Size})
	must(io.ReadFull(atlas.Pages[0].Open(), atlas.Image.Pix))
	return &atlas
}

// must is for baked files. They are part of the program and its tests open every
// one, so a failure here is a broken build and not bad input.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("assets: %w (run make art)", err))
	}
	return value
}
