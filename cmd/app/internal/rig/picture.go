//go:build linux

package rig

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"testing"

	"github.com/jezek/xgb/xproto"
)

// Picture is what the screen showed inside the window.
type Picture struct{ *image.RGBA }

// Screenshot reads the window's pixels from the X server.
func (g *Game) Screenshot() Picture {
	g.t.Helper()
	screen, err := xproto.GetGeometry(g.outer.x, xproto.Drawable(g.outer.root)).Reply()
	must(g.t, err)
	area := g.Bounds().Intersect(image.Rect(0, 0, int(screen.Width), int(screen.Height)))
	reply, err := xproto.GetImage(g.outer.x, xproto.ImageFormatZPixmap, xproto.Drawable(g.outer.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), math.MaxUint32).Reply()
	must(g.t, err)
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{reply.Data[i+2], reply.Data[i+1], reply.Data[i], 255})
	}
	return Picture{picture}
}

// Mean returns the average colour of the square of the field that reaches some way round a place.
func (p Picture) Mean(centre Point, reach float64) color.RGBA {
	area := image.Rectangle{
		Min: pixel(p.Rect.Size(), Point{centre.X - reach, centre.Y - reach}),
		Max: pixel(p.Rect.Size(), Point{centre.X + reach, centre.Y + reach}).Add(image.Pt(1, 1)),
	}.Intersect(p.Rect)
	var r, g, b int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := p.RGBAAt(x, y)
			r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
		}
	}
	n := area.Dx() * area.Dy()
	return color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 255}
}

// Distance returns the largest difference between two colours in any one channel, from 0 to 255.
func Distance(a, b color.RGBA) int {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

// keep writes a picture where it outlasts the test, and returns its path.
func keep(t testing.TB, picture image.Image) string {
	t.Helper()
	file, err := os.CreateTemp(os.TempDir(), "duskbloom-failure-*.png")
	must(t, err)
	defer file.Close()
	must(t, png.Encode(file, picture))
	return file.Name()
}
