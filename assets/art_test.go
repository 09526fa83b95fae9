package assets

import (
	"image"
	"io"
	"testing"

	"duskbloom/assets/internal/source"
	"duskbloom/render/draw"
)

func TestBakedFilesMatchTheirSheets(t *testing.T) {
	recorded := map[string]string{"system": systemSource}
	for _, b := range bands[1:] {
		recorded[b.name] = b.source
	}
	for folder, want := range recorded {
		_, got, err := source.Read("art/" + folder)
		if err != nil {
			t.Fatal(err)
		}
		if got != want {
			t.Errorf("assets/art/%s has changed since it was baked: run make art", folder)
		}
	}
}

func TestEveryPageIsWholeAndPremultipliedAndFitsOneTexture(t *testing.T) {
	for n, page := range PagedAtlas().Pages {
		pix, err := io.ReadAll(page.Open())
		if err != nil || len(pix) != 4*page.Size.X*page.Size.Y || max(page.Size.X, page.Size.Y) > 4096 {
			t.Errorf("page %d is %v and holds %d bytes: %v", n, page.Size, len(pix), err)
		}
		for i := 0; i < len(pix); i += 4 {
			if p := pix[i : i+4]; max(p[0], p[1], p[2]) > p[3] {
				t.Fatalf("texel %d of page %d is %v: brighter than its alpha allows", i/4, n, p)
			}
		}
	}
}

func TestNoPictureCanBleedIntoAnother(t *testing.T) {
	a := Atlas()
	for i, p := range a.Pictures {
		for j, q := range a.Pictures[:i] {
			if i != int(draw.Sheet) && j != int(draw.Sheet) && p.Page == q.Page && p.Texels.Inset(-1).Overlaps(q.Texels.Inset(-1)) {
				t.Fatalf("pictures %d and %d touch: %v and %v", j, i, q.Texels, p.Texels)
			}
		}
	}
}

func TestCursorsAre32SquareWithTheHotSpotOnThePicture(t *testing.T) {
	for c := range Cursors {
		img, hot := c.Image()
		if img.Rect != image.Rect(0, 0, 32, 32) {
			t.Errorf("cursor %d covers %v", c, img.Rect)
		}
		if a := img.NRGBAAt(hot.X, hot.Y).A; a < 200 {
			t.Errorf("cursor %d has alpha %d at its hot spot %v", c, a, hot)
		}
	}
}

func TestCursorsGrowWithTheDisplayAndKeepTheirHotSpot(t *testing.T) {
	for c := range Cursors {
		for factor, size := range map[float64]int{.5: 32, 1.25: 40, 2: 64, 9: 128} {
			if img, hot := c.Scaled(factor); img.Rect.Dx() != size || img.NRGBAAt(hot.X, hot.Y).A < 200 {
				t.Errorf("cursor %d at %v covers %v, and is %v at its hot spot", c, factor, img.Rect, img.At(hot.X, hot.Y))
			}
		}
	}
}

func TestIconsRunFrom16To256(t *testing.T) {
	icons := Icons()
	if small, large := icons[0].Bounds().Dx(), icons[len(icons)-1].Bounds().Dx(); small != 16 || large != 256 {
		t.Errorf("icons run from %d to %d", small, large)
	}
}

func BenchmarkUnpackAtlas(b *testing.B) {
	for b.Loop() {
		unpack()
	}
}
