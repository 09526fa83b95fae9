package assets

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/png"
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
