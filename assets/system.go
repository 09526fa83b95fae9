package assets

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/png"
	"math"

	"golang.org/x/image/draw"
)

//go:embed baked/*.png
var systemFiles embed.FS

// Cursor is a state of the system's pointer.
type Cursor uint8

// The cursors. Cursors is their number.
const (
	PointerCursor Cursor = iota // in menus and over widgets
	AimCursor                   // over empty sky
	LockedCursor                // over something that can be popped
	MissCursor                  // while a miss has turned off blast and dust
	TendCursor                  // over a bed
	Cursors
)

type cursorFile struct {
	name       string
	hotX, hotY int
}

// Image returns the cursor's 32x32 picture, with straight alpha, and its hot spot.
func (c Cursor) Image() (img *image.NRGBA, hot image.Point) {
	file := cursors[c]
	return picture(file.name), image.Pt(file.hotX, file.hotY)
}

// Scaled is Image for a display that is scaled by a factor, from 1 to 4.
func (c Cursor) Scaled(factor float64) (img *image.NRGBA, hot image.Point) {
	if img, hot = c.Image(); factor <= 1 {
		return img, hot
	}
	large, small := picture(cursors[c].name+"-large"), img.Rect.Dx()
	size := min(int(math.Round(float64(small)*factor)), large.Rect.Dx())
	img = image.NewNRGBA(image.Rect(0, 0, size, size))
	draw.CatmullRom.Scale(img, img.Rect, large, large.Rect, draw.Src, nil)
	return img, hot.Mul(size).Div(small)
}

// Icons returns the window's icon in sizes from 16x16 up to 256x256, with straight alpha.
func Icons() []image.Image {
	icons := make([]image.Image, len(iconSizes))
	for i, size := range iconSizes {
		icons[i] = picture(fmt.Sprint("icon-", size))
	}
	return icons
}

func picture(name string) *image.NRGBA {
	file := must(systemFiles.ReadFile("baked/" + name + ".png"))
	return must(png.Decode(bytes.NewReader(file))).(*image.NRGBA)
}
