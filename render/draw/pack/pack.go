// Package pack builds atlases. [Files] makes one in a single call.
//
// An atlas is a stack of bands of one width: the
// [Base], which holds the built-in pictures and has the font, and a [Band] for each
// set of images. [Join] stacks them.
package pack

import (
	"cmp"
	"fmt"
	"image"
	imagedraw "image/draw"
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
func Band(width int, sources []Source) (*draw.Atlas, error) { return band(width, sources, padding, 1) }

// band gives each picture a ring of repeated edge texels, and a cell whose sides are multiples of grid.
func band(width int, sources []Source, ring, grid int) (*draw.Atlas, error) {
	trimmed := make([]*image.RGBA, len(sources))
	sizes := make([]image.Point, len(sources))
	for i, source := range sources {
		trimmed[i] = trim(source.Image)
		size := trimmed[i].Rect.Inset(-ring).Size()
		if sizes[i] = image.Pt(roundUp(size.X, grid), roundUp(size.Y, grid)); sizes[i].X > width {
			return nil, fmt.Errorf("image %d needs %d texels across, but the atlas is %d wide", i, sizes[i].X, width)
		}
	}
	places, height := Arrange(width, sizes)
	band := &draw.Atlas{Pictures: make([]draw.Region, len(sources))}
	for i, source := range sources {
		kept, density := trimmed[i].Rect, cmp.Or(source.Density, 1)
		band.Pictures[i] = draw.Region{
			Texels: image.Rectangle{Max: kept.Size()}.Add(places[i].Inset(ring).Min),
			Quad: draw.Rect{
				X: (float32(kept.Min.X) - source.PivotX) / density, W: float32(kept.Dx()) / density,
				Y: (float32(kept.Min.Y) - source.PivotY) / density, H: float32(kept.Dy()) / density,
			},
		}
	}
	band.Image = image.NewRGBA(image.Rect(0, 0, width, max(height, 1)))
	for i, region := range band.Pictures {
		paste(band.Image, places[i], region.Texels, trimmed[i])
	}
	return band, nil
}

func roundUp(n, grid int) int { return (n + grid - 1) / grid * grid }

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
		for _, region := range band.Pictures {
			region.Texels = region.Texels.Add(at)
			atlas.Pictures = append(atlas.Pictures, region)
		}
		at.Y += band.Image.Rect.Dy()
	}
	atlas.Pictures[draw.Sheet].Texels = atlas.Image.Rect
	return atlas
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

// paste copies src to its place in dst, and repeats its edges over the rest of its cell.
func paste(dst *image.RGBA, cell, place image.Rectangle, src *image.RGBA) {
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			from := src.Rect.Min.Add(image.Pt(min(max(x-place.Min.X, 0), place.Dx()-1), min(max(y-place.Min.Y, 0), place.Dy()-1)))
			dst.SetRGBA(x, y, src.RGBAAt(from.X, from.Y))
		}
	}
}
