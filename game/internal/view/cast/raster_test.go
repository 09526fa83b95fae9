package cast

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// unpacked holds the pages that have been painted from.
var unpacked = map[*draw.Page]*image.RGBA{}

func texels(page *draw.Page) *image.RGBA {
	if unpacked[page] == nil {
		img, err := page.Image()
		if err != nil {
			panic(err)
		}
		unpacked[page] = img
	}
	return unpacked[page]
}

// paint draws a batch's solid sprites about the origin, a pixel to the unit, with no need of a display.
func paint(b *draw.Batch) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(-200, -200, 200, 200))
	for _, s := range b.Sprites {
		if !solid(s) {
			continue
		}
		r := b.Atlas.Pictures[s.Picture]
		m := newPen(nil, s.X, s.Y).turn(s.Angle).stretch(s.ScaleX, s.ScaleY).at(r.Quad.X, r.Quad.Y).
			stretch(r.Quad.W/float32(r.Texels.Dx()), r.Quad.H/float32(r.Texels.Dy())).
			at(float32(-r.Texels.Min.X), float32(-r.Texels.Min.Y)).joint
		if mgl32.Abs(m.Det()) > 1e-4 {
			toCanvas := f64.Aff3{float64(m[0]), float64(m[3]), float64(m[6]), float64(m[1]), float64(m[4]), float64(m[7])}
			xdraw.NearestNeighbor.Transform(canvas, toCanvas, texels(&b.Atlas.Pages[r.Page]), r.Texels, xdraw.Over, nil)
		}
	}
	return canvas
}

// inked returns the bounds of the pixels that are mostly covered.
func inked(img *image.RGBA) (box image.Rectangle) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.RGBAAt(x, y).A > 127 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func extent(b *draw.Batch) draw.Rect {
	box := inked(paint(b))
	return draw.Rect{X: float32(box.Min.X), Y: float32(box.Min.Y), W: float32(box.Dx()), H: float32(box.Dy())}
}

// contrasts counts a figure's pixels that are dark, and that are bright, in greyscale.
func contrasts(b *draw.Batch) (dark, bright int) {
	img := paint(b)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if c := img.RGBAAt(x, y); c.A > 200 {
				if grey := color.GrayModel.Convert(c).(color.Gray).Y; grey < 70 {
					dark++
				} else if grey > 170 {
					bright++
				}
			}
		}
	}
	return dark, bright
}

// An outline is a figure's shape, centred and scaled to fill a square.
type outline [64][64]bool

func outlineOf(b *draw.Batch) (o outline) {
	img := paint(b)
	box := inked(img)
	size, middle := max(box.Dx(), box.Dy()), box.Min.Add(box.Max).Div(2)
	for y := range o {
		for x := range o[y] {
			o[y][x] = img.RGBAAt(middle.X-size/2+x*size/len(o), middle.Y-size/2+y*size/len(o)).A > 127
		}
	}
	return o
}

// overlap returns the area that two outlines share, over the area that either covers.
func (o *outline) overlap(other *outline) float64 {
	var both, either float64
	for y := range o {
		for x := range o[y] {
			both += float64(curve.If(o[y][x] && other[y][x]))
			either += float64(curve.If(o[y][x] || other[y][x]))
		}
	}
	return both / either
}
