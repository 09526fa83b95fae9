package render_test

import (
	"image"
	"testing"
	"time"

	"duskbloom/assets"
	"duskbloom/game"
	"duskbloom/render/draw"
)

// hairlines draws lines a pixel wide, which only a picture of full size can show.
func hairlines(b *draw.Batch, y float32) {
	for x := float32(100); x < 120; x += 2 {
		b.Rect(draw.Rect{X: x, Y: y, W: 1, H: 20}, draw.White)
	}
}

func hairlinesShow(img *image.RGBA, y int) bool {
	return img.RGBAAt(110, y+10).G > 250 && img.RGBAAt(111, y+10).G < 5
}

func TestASmallerWorldLeavesTheInterfaceAndWhatIsMarkedSharp(t *testing.T) {
	r, list := blank(t)
	list.World.Clip(draw.Rect{W: 600, H: height})
	hairlines(&list.World, 100)
	list.World.Rect(draw.Rect{X: 400, Y: 100, W: 400, H: 50}, draw.Hex(0xFF8040))
	list.SharpFrom = list.World.Mark()
	hairlines(&list.World, 200)
	list.World.Rect(draw.Rect{X: 400, Y: 130, W: 400, H: 50}, draw.Hex(0x0000FF).Fade(0.5))
	hairlines(&list.Interface, 300)
	for _, scale := range []float32{1, 0.5} {
		list.WorldScale = scale
		img := shoot(r, list)
		if hairlinesShow(img, 100) != (scale == 1) || !hairlinesShow(img, 200) || !hairlinesShow(img, 300) {
			t.Errorf("scale %g: the world is sharp: %t, its marked part: %t, the interface: %t", scale, hairlinesShow(img, 100), hairlinesShow(img, 200), hairlinesShow(img, 300))
		}
		wantPixel(t, img, 500, 110, 0xFF8040, "the world")
		wantPixel(t, img, 500, 140, 0x8040A0, "the marked part, drawn once over it")
		wantPixel(t, img, 700, 140, 0, "what a clip keeps both from")
	}
	list.Effects = []draw.Effect{{Shader: pass("", "texture(source, uv)")}}
	if !hairlinesShow(shoot(r, list), 100) {
		t.Error("an effect was given a smaller world")
	}
}

func TestASmallerWorldIsTheSamePicture(t *testing.T) {
	r, list := open(t, assets.PagedAtlas()), stage(t, game.Scene{Name: "play", RulesOf: frozenRules}).Render().List
	whole := reduced(shoot(r, list))
	list.WorldScale = 0.625
	if ok, where := alike(reduced(shoot(r, list)), whole); !ok || r.Stats().WorldScale != 0.625 {
		t.Errorf("at scale %g it differs within %v", r.Stats().WorldScale, where)
	}
}

func TestAutoQualityShrinksTheWindowsWorldAndNeverAScreenshots(t *testing.T) {
	r, list := blank(t)
	list.Quality, list.Sky.On = draw.Auto, true
	r.Draw(list, width, height)
	r.ProveSlow(time.Second)
	if r.Draw(list, width, height); r.Stats().WorldScale != 0.75 {
		t.Errorf("the window's world is at scale %g", r.Stats().WorldScale)
	}
	if shoot(r, list); r.Stats().WorldScale != 1 {
		t.Errorf("a screenshot's is at %g", r.Stats().WorldScale)
	}
}

func TestALargeRectangleIsTheSameWithNoTexture(t *testing.T) {
	r, list := blank(t)
	list.Background, list.Ambient = draw.Hex(0x406080), draw.Hex(0x808080)
	for i, b := range []*draw.Batch{&list.World, &list.World, &list.Interface} {
		x := 200 + 250*float32(i)
		b.Add(draw.Sprite{X: x, Y: 300, ScaleX: 400, ScaleY: 400, Angle: float32(i), Color: draw.Hex(0xFF8040).Fade(0.6), Tint: draw.Hex(0x00FF00).Fade(0.3), Weight: int8(i % 2)})
		b.Circle(x, 300, 50, draw.White)
	}
	spared, calls := shoot(r, list), r.Stats().DrawCalls
	software := r.AsOnGPU()
	if count, where := differing(spared, shoot(r, list), 2); count > 0 || software && calls <= r.Stats().DrawCalls {
		t.Errorf("%d pixels differ within %v, in %d draw calls against %d", count, where, calls, r.Stats().DrawCalls)
	}
}
