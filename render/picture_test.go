package render_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
	"duskbloom/shaders"
)

var (
	whole = draw.Rect{W: width, H: height}
	red   = draw.Hex(0xFF0000)
	green = draw.Hex(0x00FF00)
	blue  = draw.Hex(0x0000FF)
)

func wantBounds(t *testing.T, got, want image.Rectangle, slack int, what string) {
	t.Helper()
	if !got.In(want.Inset(-slack)) || !want.Inset(slack).In(got) || got.Empty() {
		t.Errorf("%s covers %v, want %v", what, got, want)
	}
}

func TestColourTintAndAdditiveBlendInOneDrawCall(t *testing.T) {
	r, list := blank(t)
	list.Background = draw.Hex(0x404040)
	for i, s := range []draw.Sprite{
		{Color: red},
		{Color: red.Fade(0.5)},
		{Color: red.Additive()},
		{Color: draw.White, Tint: blue},
		{Color: draw.White, Tint: blue.Fade(0.5)},
		{Color: draw.White.Fade(0.5), Tint: blue},
	} {
		s.X, s.Y, s.ScaleX, s.ScaleY = float32(100*i+100), 100, 50, 50
		list.World.Add(s)
	}
	img := shoot(r, list)
	wantPixel(t, img, 100, 100, 0xFF0000, "colour")
	wantPixel(t, img, 200, 100, 0xA02020, "half faded")
	wantPixel(t, img, 300, 100, 0xFF4040, "additive")
	wantPixel(t, img, 400, 100, 0x0000FF, "full tint")
	wantPixel(t, img, 500, 100, 0x8080FF, "half tint")
	wantPixel(t, img, 600, 100, 0x2020A0, "tint on a faded sprite")
	if calls := r.Stats().DrawCalls; calls != 1 {
		t.Errorf("%d draw calls, want 1", calls)
	}

	list.Uniforms = shaders.Values{"tintStrength": {0}}
	wantPixel(t, shoot(r, list), 400, 100, 0xFFFFFF, "tint tuned to nothing")
	list.Uniforms = nil
	wantPixel(t, shoot(r, list), 400, 100, 0x0000FF, "tint back at its default")
}

func TestTintKeepsToAPicturesShape(t *testing.T) {
	r, list := blank(t)
	list.World.Add(draw.Sprite{X: 200, Y: 200, ScaleX: 100, ScaleY: 100, Color: draw.White, Tint: red, Picture: draw.Disc})
	img := shoot(r, list)
	wantPixel(t, img, 200, 200, 0xFF0000, "inside")
	wantPixel(t, img, 245, 245, 0, "the quad's clear corner")
}

// tricolour returns a list whose atlas has a 30x30 picture in thirds of red, green
// and blue, with its pivot at the top left.
func tricolour(t *testing.T) (*render.Renderer, *draw.List, draw.Picture) {
	img := image.NewRGBA(image.Rect(0, 0, 30, 30))
	for i := range 30 * 30 {
		img.SetRGBA(i%30, i/30, color.RGBA([]draw.Color{red, green, blue}[i%30/10]))
	}
	atlas := pack.Join(baseAtlas(), must(pack.Band(64, []pack.Source{{Image: img}})))
	list := draw.NewList(atlas, width, height)
	list.Quality = draw.Low
	return open(t, atlas), list, draw.Picture(len(atlas.Pictures) - 1)
}

func TestSpritesTurnClockwiseAndFlipAboutTheirPivot(t *testing.T) {
	r, list, picture := tricolour(t)
	list.World.Add(draw.Sprite{X: 100, Y: 100, ScaleX: 2, ScaleY: 1, Angle: math.Pi / 2, Color: draw.White, Picture: picture})
	list.World.Add(draw.Sprite{X: 300, Y: 100, ScaleX: -1, ScaleY: 1, Color: draw.White, Picture: picture})
	img := shoot(r, list)
	wantPixel(t, img, 85, 110, 0xFF0000, "turned, near end")
	wantPixel(t, img, 85, 150, 0x0000FF, "turned, far end")
	wantPixel(t, img, 275, 115, 0x0000FF, "flipped")
}

func TestSlicesKeepTheirEndsAndCropsKeepTheirLeft(t *testing.T) {
	r, list, picture := tricolour(t)
	list.World.ThreeSlice(picture, draw.Rect{X: 100, Y: 100, W: 600, H: 60}, draw.White)
	list.World.Crop(picture, draw.Rect{X: 100, Y: 200, W: 600, H: 60}, 0.5, draw.White)
	img := shoot(r, list)
	wantPixel(t, img, 116, 130, 0xFF0000, "left end")
	wantPixel(t, img, 160, 130, 0x00FF00, "middle")
	wantPixel(t, img, 684, 130, 0x0000FF, "right end")
	wantPixel(t, img, 280, 230, 0xFF0000, "crop's first third")
	wantPixel(t, img, 398, 230, 0x00FF00, "crop's last pixels")
	wantPixel(t, img, 402, 230, 0, "past the crop")
}

func TestNineSliceHasNoSeamAtAnySize(t *testing.T) {
	r, list := blank(t)
	list.World.NineSlice(draw.Square, draw.Rect{X: 100.3, Y: 50.7, W: 1000.1, H: 600.9}, 77.7, draw.White.Fade(0.5))
	for _, size := range []image.Point{{1001, 563}, {1280, 720}, {1920, 1080}} {
		img := must(r.Snapshot(list, size.X, size.Y))
		covered, bounds := lit(img, 100)
		doubled, _ := lit(img, 150)
		if gaps := bounds.Dx()*bounds.Dy() - covered; gaps != 0 || doubled != 0 || bounds.Dx() < size.X*3/4 {
			t.Errorf("at %v: %d pixels left out of %v and %d drawn twice", size, gaps, bounds, doubled)
		}
	}
}

func TestTheFieldIsLetterboxedAtAnySize(t *testing.T) {
	r, list := blank(t)
	list.Sky.On = true
	list.World.Rect(whole.Inset(-500), draw.White)
	for size, want := range map[image.Point]image.Rectangle{
		{1001, 563}: image.Rect(0, 0, 1001, 563),
		{1680, 720}: image.Rect(200, 0, 1480, 720),
		{640, 1000}: image.Rect(0, 320, 640, 680),
		{1, 1}:      image.Rect(0, 0, 1, 1),
	} {
		_, got := lit(must(r.Snapshot(list, size.X, size.Y)), 0)
		wantBounds(t, got, want, 0, "the field at "+size.String())
	}
	r.Draw(list, 0, 0) // a minimised window
	if _, err := r.Snapshot(list, 1<<20, 1); err == nil {
		t.Error("a picture a million pixels wide was not refused")
	}
}

func TestShakeMovesTheWorldButNotTheInterface(t *testing.T) {
	r, list := blank(t)
	list.Sky.On, list.ShakeX, list.ShakeY = true, 20, 20
	list.Scenery.Rect(whole, draw.Hex(0x404040))
	list.Scenery.Rect(draw.Rect{X: 100, Y: 100, W: 10, H: 10}, red)
	list.World.Rect(draw.Rect{X: 200, Y: 100, W: 10, H: 10}, green)
	list.Interface.Rect(draw.Rect{X: 300, Y: 100, W: 10, H: 10}, blue)
	img := shoot(r, list)
	wantPixel(t, img, 125, 125, 0xFF0000, "scenery")
	wantPixel(t, img, 225, 125, 0x00FF00, "world")
	wantPixel(t, img, 305, 105, 0x0000FF, "interface")
	wantPixel(t, img, 0, 0, 0x404040, "the edge that shaking bares")
}

func TestTextIsWhereItIsMeasuredAndSharpAtAnySize(t *testing.T) {
	r, list := blank(t)
	for _, size := range []float32{16, 60, 400} {
		list.Reset()
		style := draw.Style{Size: size, Color: draw.White, Align: draw.Centre}
		list.Interface.Text("HH", 640, 360, style)
		img := shoot(r, list)
		_, bounds := lit(img, 127)
		w, _ := baseAtlas().Measure("HH", style)
		w, h := w-0.15*size, baseAtlas().Font.CapHeight(nil)*size // less the side bearings
		wantBounds(t, bounds, image.Rect(int(640-w/2), int(360-h/2), int(640+w/2), int(360+h/2)), 2+int(size/100), "HH")

		// A line above the crossbars meets eight edges.
		soft := 0
		for x := range width {
			if v := img.RGBAAt(x, int(360-h*0.35)).R; v > 8 && v < 247 {
				soft++
			}
		}
		if soft < 2 || soft > 10 {
			t.Errorf("size %g: %d half-lit pixels across eight edges", size, soft)
		}
	}
}

func TestAnOutlineSurroundsItsLetters(t *testing.T) {
	r, list := blank(t)
	list.Interface.Text("I", 640, 360, draw.Style{Size: 200, Color: green, Outline: red, Align: draw.Centre})
	img := shoot(r, list)
	wantPixel(t, img, 640, 360, 0x00FF00, "letter")
	wantPixel(t, img, 640, 360-78, 0xFF0000, "outline above")
	wantPixel(t, img, 640, 360+78, 0xFF0000, "outline below")
}

func TestBloomSpreadsOnlyBrightWorldLightAndOnlyOnHigh(t *testing.T) {
	r, list := blank(t)
	list.Uniforms = shaders.Values{"bloomStrength": {1}}
	list.World.Circle(200, 300, 40, draw.White)
	list.World.Circle(600, 300, 40, draw.Hex(0x606060))
	list.Interface.Circle(1000, 300, 40, draw.White)
	low := shoot(r, list)
	list.Quality = draw.High
	_, glow := differing(low, shoot(r, list), 12)
	wantBounds(t, glow, image.Rect(135, 235, 265, 365), 16, "the glow")
}

func TestOverdrawDarkensWithEachQuadAndSparesTheOverlay(t *testing.T) {
	r, list := blank(t)
	list.Overdraw, list.Sky.On = true, true
	list.Scenery.Rect(draw.Rect{W: 200, H: 100}, draw.Color{})
	list.Interface.Rect(draw.Rect{W: 100, H: 100}, blue)
	list.Overlay.Rect(draw.Rect{Y: 200, W: 100, H: 100}, blue)
	img := shoot(r, list)
	wantPixel(t, img, 250, 50, 0xFFFFFF, "no quads")
	wantPixel(t, img, 150, 50, 0xF0C773, "one clear quad")
	wantPixel(t, img, 50, 50, 0xE19B34, "two quads")
	wantPixel(t, img, 50, 250, 0x0000FF, "overlay")
}
