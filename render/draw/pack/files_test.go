package pack_test

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

func TestAFileBecomesACentredPictureAndOneThatIsNoPNGIsNamed(t *testing.T) {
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
