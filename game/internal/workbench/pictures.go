package workbench

import (
	"cmp"
	"image"
	"slices"
	"weak"

	resample "golang.org/x/image/draw"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

// A particle's own picture is fitted to a square, about as large as the game's own are.
const (
	pictureUnits, pictureTexels = 24, 128
	mostPictures                = 256
)

// pictures puts the particles' own pictures in the atlas. No number is ever taken back, since
// particles in the air still have theirs.
type pictures struct {
	under, atlas *draw.Atlas // atlas is nil if it is out of date
	first        int
	slots        []pictureSlot
}

type pictureSlot struct {
	from   weak.Pointer[image.RGBA]
	fitted image.Image
}

// numberOf returns the picture that a texture's pixels have, or will have in the next atlas.
func (p *pictures) numberOf(pixels *image.RGBA) (draw.Picture, bool) {
	if pixels == nil {
		return 0, false
	}
	at := slices.IndexFunc(p.slots, func(s pictureSlot) bool { return s.from.Value() == pixels })
	if at < 0 {
		if at = slices.IndexFunc(p.slots, func(s pictureSlot) bool { return s.from.Value() == nil }); at < 0 {
			if at = len(p.slots); at == mostPictures || p.first+at >= draw.MaxPictures {
				return 0, false
			}
			p.slots = append(p.slots, pictureSlot{})
		}
		p.slots[at], p.atlas = pictureSlot{weak.Make(pixels), fitPicture((*image.NRGBA)(pixels))}, nil
	}
	return draw.Picture(p.first + at), true
}

func fitPicture(from *image.NRGBA) image.Image {
	side := max(from.Rect.Dx(), from.Rect.Dy())
	size := from.Rect.Size().Mul(pictureTexels).Div(side)
	to := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	var filter resample.Scaler = resample.BiLinear
	if side <= pictureTexels/4 {
		filter = resample.NearestNeighbor // pixel art stays sharp
	}
	filter.Scale(to, to.Rect, from, from.Rect, resample.Src, nil)
	return to
}

// Atlas returns an atlas with the particles' own pictures added, if they have any. It is another one whenever those change.
func (wb *Workbench) Atlas(under *draw.Atlas) *draw.Atlas {
	p := &wb.looks.pictures
	if p.under != under {
		if p.under, p.atlas = under, nil; p.first < len(under.Pictures) {
			if p.first = len(under.Pictures); p.slots != nil {
				wb.looks.changed()
			}
		}
	}
	if p.atlas == nil {
		p.atlas = p.build()
		wb.panel.Batch.Atlas = p.atlas
	}
	return p.atlas
}

func (p *pictures) build() *draw.Atlas {
	if p.slots == nil {
		return p.under
	}
	atlas := *p.under
	atlas.Base, atlas.Pages = cmp.Or(p.under.Base, p.under), slices.Clone(atlas.Pages)
	atlas.Pictures = slices.Concat(atlas.Pictures, make([]draw.Region, p.first-len(atlas.Pictures)))
	var images []image.Image
	for _, s := range p.slots {
		images = append(images, s.fitted)
	}
	added, _ := pack.Add(&atlas, draw.Mipmap, images...) // numberOf has seen that there is room
	for _, picture := range added {
		const scale = float32(pictureUnits) / pictureTexels
		q := &atlas.Pictures[picture].Quad
		*q = draw.Rect{X: q.X * scale, Y: q.Y * scale, W: q.W * scale, H: q.H * scale}
	}
	return &atlas
}
