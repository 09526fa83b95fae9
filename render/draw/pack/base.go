package pack

import (
	"image"
	"image/color"
	"math"

	"duskbloom/render/draw"
	"duskbloom/render/draw/font"
)

// Base returns the first band of an atlas: the built-in pictures, and a font of the built-in faces.
// It is a whole atlas by itself.
func Base(width int) (*draw.Atlas, error) {
	// The two shapes' spreads are wide enough to smooth a dot or a line of one pixel.
	const discSpread, strokeSpread = 0.5, 1
	const texels = 64 // across a shape
	white := image.NewRGBA(image.Rect(0, 0, 1, 1))
	white.Set(0, 0, color.White)
	square := Source{Image: white, PivotX: 0.5, PivotY: 0.5}
	sources := []Source{
		draw.Square: square,
		draw.Disc: field(image.Rect(-48, -48, 48, 48), texels, discSpread, func(p point) float64 {
			return 0.5 - math.Hypot(p.x, p.y)
		}),
		draw.Stroke: field(image.Rect(-32, -64, 32, 64), texels, strokeSpread, func(p point) float64 {
			return 0.5 - math.Abs(p.y)
		}),
		draw.Sheet: square,
	}
	base, err := Band(width, sources)
	if err != nil {
		return nil, err
	}
	base.Font = font.New()
	base.Pictures[draw.Disc].Spread = discSpread
	base.Pictures[draw.Stroke].Spread = strokeSpread
	base.Pictures[draw.Sheet].Texels = base.Image.Rect
	return base, nil
}

type point struct{ x, y float64 }

// field samples a signed distance, positive inside, over the texels of bounds,
// with the pivot at the origin. The edge gets the value one half. The value is the
// alpha of a white texel, which any image format keeps exactly.
func field(bounds image.Rectangle, density, spread float64, distance func(point) float64) Source {
	img := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			d := distance(point{(float64(x) + 0.5) / density, (float64(y) + 0.5) / density})
			v := uint8(math.Round(255 * min(max(0.5+d/spread, 0), 1)))
			img.SetRGBA(x, y, color.RGBA{v, v, v, v})
		}
	}
	return Source{Image: img, PivotX: float32(-bounds.Min.X), PivotY: float32(-bounds.Min.Y), Density: float32(density)}
}
