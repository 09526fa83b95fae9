package font

import (
	"image"
	"testing"
)

func box(left, top, right, bottom float32) outline {
	a, b, c, d := point{left, top}, point{right, top}, point{right, bottom}, point{left, bottom}
	return outline{{a, b}, {b, c}, {c, d}, {d, a}}
}

func TestOverlappingContoursLeaveNoSeam(t *testing.T) {
	bounds := image.Rect(-8, -8, 58, 28)
	whole, joined := box(0, 0, 50, 20).field(bounds, 0), append(box(0, 0, 30, 20), box(25, 0, 50, 20)...).field(bounds, 0)
	for i, v := range whole.Pix {
		if joined.Pix[i] != v {
			t.Fatalf("texel %d is %d, and %d in one contour", i, joined.Pix[i], v)
		}
	}
	for x, want := range map[int]uint8{-8: 0, -1: 118, 0: 137, 25: 255} { // 255 to 14 texels, and 128 at the edge
		if got := whole.AlphaAt(x, 10).A; got != want {
			t.Errorf("at %d it is %d, want %d", x, got, want)
		}
	}
}
