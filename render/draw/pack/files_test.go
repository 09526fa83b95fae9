package pack_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

func TestAFileBecomesACentredPictureAndOneThatIsNoPictureIsNamed(t *testing.T) {
	wide := image.NewGray(image.Rect(0, 0, 3000, 10))
	file, err := os.Create(filepath.Join(t.TempDir(), "wide.png"))
	if err != nil || png.Encode(file, wide) != nil || file.Close() != nil {
		t.Fatal("cannot write the sample: ", err)
	}
	atlas, pictures, err := pack.Files(file.Name())
	if err != nil {
		t.Fatal(err)
	}
	region := atlas.Pictures[pictures[0]]
	if texel := atlas.Image.At(region.Texels.Min.X, region.Texels.Min.Y); region.Quad != (draw.Rect{X: -1500, Y: -5, W: 3000, H: 10}) || texel != (color.RGBA{A: 255}) {
		t.Errorf("the picture covers %v and begins with %v", region.Quad, texel)
	}
	if _, _, err := pack.Files("files.go"); err == nil || !strings.HasPrefix(err.Error(), "files.go: ") {
		t.Errorf("error = %v", err)
	}
}

func TestAJPEGIsReadTheWayUpThatItsCameraNoted(t *testing.T) {
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 40, 16)), nil); err != nil {
		t.Fatal(err)
	}
	const quarterTurn = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	path := filepath.Join(t.TempDir(), "photo.JPG")
	for note, width := range map[string]float32{"": 40, quarterTurn: 16} {
		if err := os.WriteFile(path, slices.Insert(slices.Clone(plain.Bytes()), 2, []byte(note)...), 0o644); err != nil {
			t.Fatal(err)
		}
		atlas, pictures, err := pack.Files(path)
		if err != nil {
			t.Fatal(err)
		}
		if quad := atlas.Quad(pictures[0]); quad.W != width {
			t.Errorf("it covers %v, want a width of %g", quad, width)
		}
	}
}

func TestASheetIsCutIntoCellsByRows(t *testing.T) {
	sheet := image.NewGray(image.Rect(5, 5, 12, 9))
	sheet.SetGray(7, 8, color.Gray{Y: 255})
	cells := pack.Cells(sheet, 2, 2)
	if len(cells) != 6 || cells[4].At(0, 1) != (color.RGBA{255, 255, 255, 255}) || pack.Cells(sheet, 0, 0) != nil {
		t.Errorf("the cells are %v", cells)
	}
}
