package main

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"path/filepath"
	"strings"
)

const (
	cursorSize = 32
	cursorZoom = 4 // of the copy that scaled displays shrink to their size
	emblemSize = 256

	systemFile = "assets/system_gen.go"
)

var iconSizes = []int{16, 24, 32, 48, 64, 128, 256}

// bakeSystem writes the pictures that go to the window system and not to the atlas:
// the cursors and the icon, with straight alpha.
func bakeSystem(cache string) error {
	cursors, icon, err := readSystem(".")
	if err != nil {
		return err
	}
	var code strings.Builder
	fmt.Fprintf(&code, "package assets\n\n// Baked from %s.\n\nvar iconSizes = %#v\n\nvar cursors = [...]cursorFile{\n", hash(append(cursors, icon)), iconSizes)
	for _, p := range cursors {
		name, hot := "cursor-"+p.name, image.Pt(int(p.x)%cursorSize, int(p.y)%cursorSize)
		fmt.Fprintf(&code, "%sCursor: {%q, %d, %d},\n", goName(p.name), name, hot.X, hot.Y)
		err = errors.Join(err, bakeSquare(name, p, 1, cursorSize, hot, cache),
			bakeSquare(name+"-large", p, cursorZoom, cursorZoom*cursorSize, hot.Mul(cursorZoom), cache))
	}
	for _, size := range iconSizes {
		err = errors.Join(err, bakeSquare(fmt.Sprint("icon-", size), icon, float64(size)/emblemSize, size, image.Point{}, cache))
	}
	return errors.Join(err, writeGo(systemFile, code.String()+"}\n"))
}

func readSystem(root string) (cursors []part, icon part, err error) {
	dir := filepath.Join(root, "assets", "art", "system")
	sheets, err := readFolder(dir, dir)
	for _, s := range sheets {
		for _, p := range s.parts {
			if s.name == "cursor" {
				cursors = append(cursors, p)
			} else {
				icon = p
			}
		}
	}
	return cursors, icon, err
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
