package pack_test

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math/rand/v2"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

func block(size image.Point, filled image.Rectangle, c color.Color) image.Image {
	img := image.NewRGBA(image.Rectangle{Max: size})
	imagedraw.Draw(img, filled, image.NewUniform(c), image.Point{}, imagedraw.Src)
	return img
}

func TestTrimmingKeepsAPictureInPlaceAboutItsPivot(t *testing.T) {
	img := block(image.Pt(100, 100), image.Rect(41, 21, 59, 79), color.White)
	band, err := pack.Band(64, []pack.Source{{Image: img, PivotX: 50, PivotY: 100, Density: 2}})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := band.Pictures[0].Quad, (draw.Rect{X: -5, Y: -40, W: 10, H: 30}); got != want {
		t.Errorf("quad = %v, want %v", got, want)
	}
}

func TestJoinedPicturesKeepTheirTexelsAndPadding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sources := make([]pack.Source, 200)
	for i := range sources {
		size := image.Pt(1+random.IntN(60), 1+random.IntN(60))
		sources[i].Image = block(size, image.Rectangle{Max: size}, color.RGBA{uint8(i), 0, 0, 255})
	}
	base, err := pack.Base(512)
	if err != nil {
		t.Fatal(err)
	}
	band, err := pack.Band(512, sources)
	if err != nil {
		t.Fatal(err)
	}
	atlas := pack.Join(base, band)
	for i, region := range atlas.Pictures[len(base.Pictures):] {
		padded := region.Texels.Inset(-1)
		for y := padded.Min.Y; y < padded.Max.Y; y++ {
			for x := padded.Min.X; x < padded.Max.X; x++ {
				if got := atlas.Image.RGBAAt(x, y); got != (color.RGBA{uint8(i), 0, 0, 255}) {
					t.Fatalf("picture %d has %v at %d,%d", i, got, x, y)
				}
			}
		}
	}
	if got := atlas.Pictures[draw.Sheet].Texels; got != atlas.Image.Rect {
		t.Errorf("Sheet covers %v of %v", got, atlas.Image.Rect)
	}
}

func TestAnImageWiderThanTheAtlasIsRefused(t *testing.T) {
	_, err := pack.Band(64, []pack.Source{{Image: block(image.Pt(64, 4), image.Rect(0, 0, 64, 4), color.White)}})
	if err == nil || !strings.Contains(err.Error(), "66 texels") {
		t.Errorf("error = %v, want one that gives the width needed", err)
	}
}
