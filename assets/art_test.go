package assets

import (
	"image"
	"io/fs"
	"testing"

	"duskbloom/assets/internal/baked"
	"duskbloom/render/draw"
)

func TestAPictureIsFoundByItsName(t *testing.T) {
	leaf, found := Find("sunberry/leaf")
	if berry, _ := Find("sunberry/berry"); !found || leaf == berry {
		t.Errorf("the leaf is picture %d and the berry %d", leaf, berry)
	}
	for _, name := range []string{"", "sunberry", "sunberry/", "sunberry/-", "sunberry/wheel", "turnip/leaf"} {
		if p, found := Find(name); found {
			t.Errorf("%q is picture %d", name, p)
		}
	}
}

func TestEveryPageIsWholeAndPremultipliedAndFitsOneTexture(t *testing.T) {
	for n, page := range PagedAtlas().Pages {
		img, err := page.Image()
		if err != nil || max(page.Size.X, page.Size.Y) > 4096 {
			t.Fatalf("page %d is %v: %v", n, page.Size, err)
		}
		pix := img.Pix
		for i := 0; i < len(pix); i += 4 {
			if p := pix[i : i+4]; max(p[0], p[1], p[2]) > p[3] {
				t.Fatalf("texel %d of page %d is %v: brighter than its alpha allows", i/4, n, p)
			}
		}
	}
}

func TestNoPictureCanBleedIntoAnother(t *testing.T) {
	a := PagedAtlas()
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

// BenchmarkIndex is what reading the manifests and laying out the pages adds to start-up.
func BenchmarkIndex(b *testing.B) {
	for b.Loop() {
		must(baked.Index(must(fs.Sub(bakedFiles, "baked"))))
	}
}
