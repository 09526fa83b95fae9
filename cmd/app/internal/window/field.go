package window

import (
	"image"

	"duskbloom/game"
	"duskbloom/input"
)

// toField is the one transform from the window to the field. The cursor comes in screen coordinates,
// which the ratio of the two sizes turns into pixels; the display's content scale has no part in it.
func toField(size, pixels image.Point, x, y float64) input.Point {
	if min(size.X, size.Y, pixels.X, pixels.Y) <= 0 {
		return input.Point{X: -1, Y: -1}
	}
	x *= float64(pixels.X) / float64(size.X)
	y *= float64(pixels.Y) / float64(size.Y)
	scale := min(float64(pixels.X)/game.Width, float64(pixels.Y)/game.Height)
	return input.Point{
		X: float32(game.Width/2 + (x-float64(pixels.X)/2)/scale),
		Y: float32(game.Height/2 + (y-float64(pixels.Y)/2)/scale),
	}
}
