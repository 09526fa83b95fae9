package main

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"strings"
)

const (
	cursorSize = 32
	cursorZoom = 4 // of the copy that scaled displays shrink to their size
	emblemSize = 256
)

var iconSizes = []int{16, 24, 32, 48, 64, 128, 256}

// bakeSystem writes the pictures that go to the window system and not to the atlas:
// the cursors and the icon, with straight alpha.
func bakeSystem(cache string) error {
	parts, hash, err := readFolder("system")
	if err != nil {
		return err
	}
	var code strings.Builder
	fmt.Fprintf(&code, "package assets\n\nconst systemSource = %q\n\nvar iconSizes = %#v\n\nvar cursors = [...]cursorFile{\n", hash, iconSizes)
	for _, p := range parts {
		if state, isCursor := strings.CutPrefix(p.name, "Cursor"); isCursor {
			name, hot := "cursor-"+strings.ToLower(state), image.Pt(int(p.x)%cursorSize, int(p.y)%cursorSize)
			fmt.Fprintf(&code, "%sCursor: {%q, %d, %d},\n", state, name, hot.X, hot.Y)
			err = errors.Join(err, bakeSquare(name, p, 1, cursorSize, hot, cache),
				bakeSquare(name+"-large", p, cursorZoom, cursorZoom*cursorSize, hot.Mul(cursorZoom), cache))
			continue
		}
		for _, size := range iconSizes {
			err = errors.Join(err, bakeSquare(fmt.Sprint("icon-", size), p, float64(size)/emblemSize, size, image.Point{}, cache))
		}
	}
	return errors.Join(err, writeGo("assets/system_gen.go", code.String()+"}\n"))
}

func bakeSquare(name string, p part, scale float64, size int, pivot image.Point, cache string) error {
	p.scale = scale
	img, err := rasterise(p, cache)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	square := image.NewNRGBA(image.Rect(0, 0, size, size))
	draw.Draw(square, square.Rect, img, image.Point{}.Sub(pivot), draw.Src)
	return writePNG(name, square)
}
