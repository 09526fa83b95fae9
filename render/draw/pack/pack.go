// Package pack builds atlases. [Files] makes one in a single call.
//
// An atlas is a stack of bands of one width: the
// [Base], which holds the built-in pictures and the font, and a [Band] for each
// set of images. [Join] stacks them. To start quickly, make them ahead of time
// and use [Freeze] and [Thaw].
package pack

import (
	"cmp"
	"fmt"
	"image"
	imagedraw "image/draw"
	"math"
	"slices"

	"duskbloom/render/draw"
)

// Source is an image on its way into an atlas.
type Source struct {
	Image image.Image
	// PivotX and PivotY are in texels from the image's top left corner.
	PivotX, PivotY float32
	// Density is texels to a field unit; 0 means 1.
	Density float32
}

// Band trims the sources' empty margins and packs them into an image of the
// given width, as low as it can be. Its pictures are in the sources' order.
// Where a source is drawn right up to its border, that edge stays hard, so such
// pictures can be laid side by side with no seam.
func Band(width int, sources []Source) (*draw.Atlas, error) {
	trimmed := make([]*image.RGBA, len(sources))
	order := make([]int, len(sources))
	for i, source := range sources {
		trimmed[i], order[i] = trim(source.Image), i
		if need := trimmed[i].Rect.Dx() + 2*padding; need > width {
			return nil, fmt.Errorf("image %d needs %d texels across, but the atlas is %d wide", i, need, width)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(trimmed[b].Rect.Dy(), trimmed[a].Rect.Dy()) })

	band := &draw.Atlas{Pictures: make([]draw.Region, len(sources))}
	line := make(skyline, width)
	for _, i := range order {
		kept, source := trimmed[i].Rect, sources[i]
		density := cmp.Or(source.Density, 1)
		band.Pictures[i] = draw.Region{
			Texels: line.place(kept.Inset(-padding).Size()).Inset(padding),
			Quad: draw.Rect{
				X: (float32(kept.Min.X) - source.PivotX) / density, W: float32(kept.Dx()) / density,
				Y: (float32(kept.Min.Y) - source.PivotY) / density, H: float32(kept.Dy()) / density,
			},
		}
	}
	band.Image = image.NewRGBA(image.Rect(0, 0, width, max(slices.Max(line), 1)))
	for i, region := range band.Pictures {
		paste(band.Image, region.Texels, trimmed[i])
	}
	return band, nil
}

// Snug is [Band] at whichever width, up to limit, wastes the least.
func Snug(limit int, sources []Source) (*draw.Atlas, error) {
	best, err := Band(limit, sources)
	if err != nil {
		return nil, err
	}
	for width := limit * 3 / 4; ; width = width * 3 / 4 {
		band, err := Band(width, sources)
		if err != nil || band.Image.Rect.Dy() > limit {
			return best, nil //nolint:nilerr // this width is too narrow, and so is every one after it
		}
		if len(band.Image.Pix) < len(best.Image.Pix) {
			best = band
		}
	}
}

// Join stacks bands under base. Pictures are numbered on from base's, in order.
func Join(base *draw.Atlas, bands ...*draw.Atlas) *draw.Atlas {
	bands = append([]*draw.Atlas{base}, bands...)
	var size image.Point
	for _, band := range bands {
		size = image.Pt(max(size.X, band.Image.Rect.Dx()), size.Y+band.Image.Rect.Dy())
	}
	atlas := &draw.Atlas{Image: image.NewRGBA(image.Rectangle{Max: size}), Font: base.Font}
	var at image.Point
	for _, band := range bands {
		imagedraw.Draw(atlas.Image, band.Image.Rect.Add(at), band.Image, image.Point{}, imagedraw.Src)
		addPictures(atlas, band.Pictures, at.Y)
		at.Y += band.Image.Rect.Dy()
	}
	atlas.Pictures[draw.Sheet].Texels = atlas.Image.Rect
	return atlas
}

// addPictures appends the pictures of a band that lies at the given row of the atlas.
func addPictures(atlas *draw.Atlas, pictures []draw.Region, top int) {
	for _, region := range pictures {
		region.Texels = region.Texels.Add(image.Pt(0, top))
		atlas.Pictures = append(atlas.Pictures, region)
	}
}

// padding is the ring of repeated edge texels that keeps a bilinear filter from
// reading a neighbour.
const padding = 1

// trim returns what is visible of src with a clear texel around it, which smooths
// the picture's edge. The result's bounds count from src's top left corner.
func trim(src image.Image) *image.RGBA {
	whole := image.NewRGBA(image.Rectangle{Max: src.Bounds().Size()})
	imagedraw.Draw(whole, whole.Rect, src, src.Bounds().Min, imagedraw.Src)
	var used image.Rectangle
	for y := range whole.Rect.Dy() {
		row := whole.Pix[y*whole.Stride:][:whole.Stride]
		left := slices.IndexFunc(row, func(v uint8) bool { return v != 0 })
		if left < 0 {
			continue
		}
		right := len(row) - 1
		for row[right] == 0 {
			right--
		}
		used = used.Union(image.Rect(left/4, y, right/4+1, y+1))
	}
	if used.Empty() {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	return whole.SubImage(used.Inset(-1)).(*image.RGBA)
}

// paste copies src to its place in dst and repeats its edges into the padding.
func paste(dst *image.RGBA, place image.Rectangle, src *image.RGBA) {
	for y := -padding; y < place.Dy()+padding; y++ {
		for x := -padding; x < place.Dx()+padding; x++ {
			from := src.Rect.Min.Add(image.Pt(min(max(x, 0), place.Dx()-1), min(max(y, 0), place.Dy()-1)))
			dst.SetRGBA(place.Min.X+x, place.Min.Y+y, src.RGBAAt(from.X, from.Y))
		}
	}
}

// skyline holds, for each column of a band, the first row that is still free.
type skyline []int

// place takes the topmost free spot of the given size.
func (s skyline) place(size image.Point) image.Rectangle {
	best := image.Pt(0, math.MaxInt)
	for x := 0; x+size.X <= len(s); x++ {
		if x > 0 && s[x] == s[x-1] {
			continue
		}
		if y := slices.Max(s[x : x+size.X]); y < best.Y {
			best = image.Pt(x, y)
		}
	}
	for x := range size.X {
		s[best.X+x] = best.Y + size.Y
	}
	return image.Rectangle{Min: best, Max: best.Add(size)}
}
