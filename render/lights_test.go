package render_test

import (
	"image"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

var (
	grey    = draw.Hex(0x404040)
	noBloom = shaders.Values{"bloomStrength": {0}}
)

func TestALightBrightensWhatIsLitAndLeavesWhatGlows(t *testing.T) {
	r, list := blank(t)
	list.Uniforms, list.Ambient = noBloom, draw.Hex(0x808080)
	list.Scenery.Rect(whole, grey)
	for _, x := range []float32{300, 1000} {
		list.World.Place(draw.Square, x, 300, 10, grey)
		mark := list.World.Mark()
		list.World.Place(draw.Square, x+12, 300, 10, grey)
		list.World.Since(mark).Glow()
	}
	list.Interface.Place(draw.Square, 300, 312, 10, grey)
	list.Light(draw.Light{X: 300, Y: 300, Radius: 250, Color: red, Strength: 1})
	for _, list.Quality = range []draw.Quality{draw.Low, draw.High} {
		img, tier := shoot(r, list), list.Quality.String()
		wantPixel(t, img, 300, 300, 0x602020, tier+": a lit sprite")
		wantPixel(t, img, 1000, 300, 0x202020, tier+": a sprite in the ambient light")
		wantPixel(t, img, 312, 300, 0x404040, tier+": a glowing sprite in the light")
		wantPixel(t, img, 1012, 300, 0x404040, tier+": a glowing sprite in the dark")
		wantPixel(t, img, 290, 300, 0x7E4040, tier+": the scenery in the light")
		wantPixel(t, img, 560, 300, 0x404040, tier+": the scenery beyond it")
		wantPixel(t, img, 300, 312, 0x404040, tier+": the interface")
	}
}

func TestTheHighTierLightsRimsAndCastsShadows(t *testing.T) {
	r, list := blank(t)
	list.Uniforms, list.Quality = noBloom, draw.High
	list.Scenery.Rect(whole, grey)
	list.World.Add(draw.Sprite{X: 700, Y: 360, ScaleX: 60, ScaleY: 60, Angle: 2, Color: draw.Black, Picture: draw.Disc})
	list.Light(draw.Light{X: 600, Y: 360, Radius: 400, Color: draw.White, Strength: 1, Shadows: true})
	img := shoot(r, list)
	if behind, open := img.RGBAAt(760, 360).R-0x40, img.RGBAAt(440, 360).R-0x40; open < 30 || behind > open/3 {
		t.Errorf("the light adds %d in the open and %d behind a disc", open, behind)
	}
	if near, far := img.RGBAAt(672, 360).R, img.RGBAAt(727, 360).R; near < far+20 {
		t.Errorf("the near rim is %d and the far one %d", near, far)
	}
}

func TestACastShadowLeansAwayFromItsFoot(t *testing.T) {
	r, list := blank(t)
	var post draw.Batch
	post.Rect(draw.Rect{X: 300, Y: 300, W: 10, H: 100}, red)
	post.Circle(100, 100, 50, red.Additive())
	list.World.Cast(post.Sprites, draw.Shadow{Ground: 400, DX: 2, DY: 0.5, Color: blue})
	img := shoot(r, list)
	_, bounds := lit(img, 0)
	wantBounds(t, bounds, image.Rect(300, 400, 510, 450), 2, "the shadow")
	if got := img.RGBAAt(405, 425); got.B < 100 || got.R > 0 {
		t.Errorf("the shadow's middle is %v", got)
	}
}

func TestASpriteShaderEditedBeforeThereWereLightsIsLit(t *testing.T) {
	r, list := blank(t)
	const own = "\n#version 410 core\nlayout(location = 0) out vec4 colour;\nvoid main() { colour = vec4(0.0, min(gl_FragCoord.x, 0.5), 0.0, 1.0); }"
	if problems := r.Reload(edited(t, t.TempDir(), "tint.frag", own)); problems != nil {
		t.Fatal(problems)
	}
	list.World.Rect(whole, red)
	wantPixel(t, shoot(r, list), 9, 9, 0x008000, "with no light")
	list.Ambient = grey
	wantPixel(t, shoot(r, list), 9, 9, 0x002000, "in the gloom")
}
