package render_test

import (
	"bytes"
	"image"
	"io"
	"slices"
	"strings"
	"testing"

	"duskbloom/render/draw"
)

// withPage returns the base atlas and one more picture: a unit square, on a page of the given texels.
func withPage(size image.Point, open func() io.Reader) (*draw.Atlas, draw.Picture) {
	atlas := *baseAtlas()
	atlas.Pages = []draw.Page{{}, {Size: size, Open: open}}
	atlas.Pictures = append(slices.Clip(atlas.Pictures), draw.Region{Texels: image.Rectangle{Max: size}, Quad: atlas.Pictures[draw.Square].Quad, Page: 1})
	return &atlas, draw.Picture(len(atlas.Pictures) - 1)
}

func TestAPageIsReadWhenFirstDrawnAndFreedWhenForgotten(t *testing.T) {
	reads := 0
	atlas, flag := withPage(image.Pt(300, 500), func() io.Reader { // several strips: green above blue
		reads++
		return bytes.NewReader(append(bytes.Repeat([]byte{0, 255, 0, 255}, 300*250), bytes.Repeat([]byte{0, 0, 255, 255}, 300*250)...))
	})
	r, list := open(t, atlas), draw.NewList(atlas, width, height)
	list.Quality = draw.Low
	list.World.Rect(whole, red)
	shoot(r, list)
	without := r.Objects()
	if reads != 0 {
		t.Error("the page was read before it was drawn")
	}

	list.World.Place(flag, 200, 200, 200, draw.White)
	list.World.Place(draw.Square, 200, 150, 20, draw.White)
	list.Particles = draw.NewParticles(2)
	for i, picture := range []draw.Picture{draw.Square, flag} {
		list.Particles.Emit(draw.Particle{X: 600 + 200*float32(i), Y: 200, Life: 1, StartScale: 100, StartColor: draw.White, Picture: picture})
	}
	shoot(r, list)
	img := shoot(r, list)
	wantPixel(t, img, 120, 120, 0x00FF00, "the top of the page")
	wantPixel(t, img, 120, 295, 0x0000FF, "its last rows")
	wantPixel(t, img, 200, 150, 0xFFFFFF, "a later sprite of the first page")
	wantPixel(t, img, 600, 170, 0xFFFFFF, "a particle of the first page")
	wantPixel(t, img, 800, 170, 0x00FF00, "a particle of the second")
	if calls := r.Stats().DrawCalls; reads != 1 || calls != 5 {
		t.Errorf("%d reads and %d draw calls, want 1 and 5", reads, calls)
	}

	loaded := r.Objects()
	list.Reset()
	for range 601 {
		r.Draw(list, 1, 1)
	}
	if now := r.Objects(); now != loaded-1 {
		t.Errorf("%d objects before the page, %d with it and %d after", without, loaded, now)
	}
	list.World.Place(flag, 200, 200, 200, draw.White)
	wantPixel(t, shoot(r, list), 120, 120, 0x00FF00, "the page, read again")
}

func TestAPageThatIsCutShortIsReported(t *testing.T) {
	atlas, picture := withPage(image.Pt(8, 8), func() io.Reader { return strings.NewReader("short") })
	r, list := open(t, atlas), draw.NewList(atlas, width, height)
	list.World.Place(picture, 0, 0, 1, draw.White)
	r.Draw(list, 16, 9)
	if err := r.Err(); err == nil || !strings.Contains(err.Error(), "page") {
		t.Errorf("error = %v", err)
	}
}

func TestAnAtlasBasedOnTheRenderersOwnIsTakenUpAndReplaced(t *testing.T) {
	r, list := open(t, baseAtlas()), draw.NewList(baseAtlas(), width, height)
	objects := 0
	for rgb, texel := range map[uint32][]byte{0x00FF00: {0, 255, 0, 255}, 0x0000FF: {0, 0, 255, 255}} {
		atlas, flag := withPage(image.Pt(40, 40), func() io.Reader { return bytes.NewReader(bytes.Repeat(texel, 20*40)) })
		atlas.Base, atlas.Pages[1].Patches = baseAtlas(), []image.Rectangle{image.Rect(20, 0, 40, 10), image.Rect(20, 10, 40, 40)}
		list.Reset()
		list.UseAtlas(atlas)
		list.World.Rect(whole, red)
		list.World.Place(flag, 200, 200, 200, draw.White)
		img := shoot(r, list)
		wantPixel(t, img, 250, 280, rgb, "the new page's patches")
		wantPixel(t, img, 150, 280, 0xFF0000, "what is beside them")
		if objects != 0 && r.Objects() != objects {
			t.Errorf("%d objects with the first atlas and %d with the second", objects, r.Objects())
		}
		objects = r.Objects()
	}
}
