package render_test

import (
	"image"
	"testing"

	"duskbloom/render/draw"
)

// placeSky paints each place of the field in its own colour.
const placeSky = `#version 410 core
uniform vec2 field;
in vec2 uv;
out vec4 fragment;
void main() { fragment = vec4((vec2(uv.x, 1.0 - uv.y) * field + 255.0) / 2550.0, 1.0, 1.0); }`

func placeColour(x, y uint32) uint32 { return (x+255)/10<<16 | (y+255)/10<<8 | 0xFF }

func TestAFilledViewHasNoBarsAndKeepsTheFieldsPlaces(t *testing.T) {
	r, list := blank(t)
	r.Reload(edited(t, t.TempDir(), "sky.frag", placeSky))
	list.Sky.On = true
	list.World.Rect(draw.Rect{X: -100, Y: 100, W: 50, H: 50}, red)
	list.Interface.Rect(draw.Rect{X: 100, Y: -100, W: 50, H: 50}, green)

	list.Fill(1680, 720)
	img := must(r.Snapshot(list, 1680, 720))
	wantPixel(t, img, 5, 5, 0x061AFF, "the sky left of the field")
	wantPixel(t, img, 1200, 600, placeColour(1000, 600), "the sky in the field")
	wantPixel(t, img, 125, 125, 0xFF0000, "a sprite left of the field")

	list.Fill(1280, 960)
	img = must(r.Snapshot(list, 1280, 960))
	wantPixel(t, img, 5, 955, placeColour(5, 835), "the sky below the field")
	wantPixel(t, img, 125, 45, 0x00FF00, "the interface above the field")
}

func TestTheCameraMovesAllButTheInterface(t *testing.T) {
	r, list := blank(t)
	r.Reload(edited(t, t.TempDir(), "sky.frag", placeSky))
	list.Sky.On, list.Camera = true, draw.Camera{X: 100, Y: -50, Zoom: 2}
	list.Scenery.Rect(draw.Rect{X: 600, Y: 300, W: 20, H: 20}, blue)
	list.World.Rect(draw.Rect{X: 740, Y: 310, W: 10, H: 10}, red)
	list.Interface.Rect(draw.Rect{X: 10, Y: 10, W: 10, H: 10}, green)
	img := shoot(r, list)
	wantPixel(t, img, 658, 378, 0xFF0000, "the world")
	wantPixel(t, img, 395, 375, 0x0000FF, "the scenery")
	wantPixel(t, img, 15, 15, 0x00FF00, "the interface")
	x, y := list.Unproject(1200, 700)
	wantPixel(t, img, 1200, 700, placeColour(uint32(x), uint32(y)), "the sky where Unproject says")
}

func TestAClipHoldsUntilItIsLifted(t *testing.T) {
	r, list := blank(t)
	list.Camera.X = -5
	list.World.Clip(draw.Rect{X: 100, Y: 50, W: 200, H: 30})
	list.World.Rect(whole, red)
	list.World.Clip(draw.Rect{X: 500, Y: 500, W: -10, H: 10})
	list.World.Rect(whole, red)
	_, bounds := lit(shoot(r, list), 0)
	wantBounds(t, bounds, image.Rect(105, 50, 305, 80), 0, "a clipped sprite")

	list.World.Unclip()
	list.World.Circle(900, 600, 20, green)
	wantPixel(t, shoot(r, list), 900, 600, 0x00FF00, "a sprite after the clip")
}

func TestTheStageLeavesRoomForTheOverlay(t *testing.T) {
	r, list := blank(t)
	list.Stage = draw.Rect{X: 0.5, W: 0.5, H: 0.5}
	list.Interface.Rect(whole.Inset(-100), red)
	_, bounds := lit(shoot(r, list), 0)
	wantBounds(t, bounds, image.Rect(640, 0, 1280, 360), 0, "the scene")

	r.Reload(edited(t, t.TempDir(), "tint.frag", "#version 410 core\nout vec4 fragment;\nvoid main() { fragment = vec4(0.0); }"))
	list.Overlay.Rect(draw.Rect{W: 100, H: 720}, green)
	_, bounds = lit(shoot(r, list), 0)
	wantBounds(t, bounds, image.Rect(0, 0, 100, 720), 0, "the overlay, when sprites have been made invisible,")
}

func TestRetainedSpritesAreUploadedOnceAndKeepTheirPlaceInTheBatch(t *testing.T) {
	r, list := blank(t)
	list.World.Rect(draw.Rect{W: 100, H: 100}, green)
	retained := draw.Retain(list.World.Sprites)
	list.Reset()
	list.World.Rect(whole, red)
	list.World.Show(retained, 300, 200)
	list.World.Rect(draw.Rect{X: 350, Y: 250, W: 100, H: 100}, blue)
	for _, want := range []int{3 * 32, 2 * 32} {
		img := shoot(r, list)
		wantPixel(t, img, 310, 210, 0x00FF00, "the retained sprite, moved")
		wantPixel(t, img, 360, 260, 0x0000FF, "a later sprite")
		if stats := r.Stats(); stats.Uploaded != want || stats.Sprites != 3 {
			t.Errorf("%d sprites in %d bytes, want 3 in %d", stats.Sprites, stats.Uploaded, want)
		}
	}
}
