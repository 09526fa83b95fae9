package render_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"duskbloom/render"
	"duskbloom/render/draw"
)

// pass returns a shader whose expression is on line 5.
func pass(declarations, expression string) *draw.Shader {
	return &draw.Shader{Name: "own", Fragment: "#version 410 core\n" + declarations +
		"\nuniform sampler2D source; in vec2 uv;\nout vec4 fragment;\nvoid main() { fragment = " + expression + "; }"}
}

func TestEffectsRunInOrderOverTheWorldAndNotTheInterface(t *testing.T) {
	r, list := blank(t)
	list.World.Rect(draw.Rect{W: 100, H: 100}, red)
	list.Interface.Rect(draw.Rect{X: 200, W: 100, H: 100}, red)
	turn := pass("", "texture(source, uv).brga")
	list.Effects = []draw.Effect{{Shader: turn}, {Shader: pass("", "slip")}, {Shader: turn}}
	img := must(r.Snapshot(list, width+200, height))
	wantPixel(t, img, 150, 50, 0x0000FF, "the world, its channels turned twice")
	wantPixel(t, img, 350, 50, 0xFF0000, "the interface")
	if err := r.Err(); err == nil || !strings.HasPrefix(err.Error(), "own:5:") {
		t.Errorf("the broken effect gave %v", err)
	}
}

func TestAnEffectThatOnlyMultipliesKeepsItsColours(t *testing.T) {
	r, list := blank(t)
	list.World.Rect(draw.Rect{W: width, H: height}, draw.Hex(0xC86432))
	list.Effects = []draw.Effect{{Shader: pass("", "vec4(texture(source, uv).rgb * 0.8, 1.0)")}}
	img := must(r.Snapshot(list, width, height))
	for x := 20; x < width; x += 64 {
		wantPixel(t, img, x, 100, 0xA05028, "the dimmed world")
	}
}

func TestAKeptFloatTargetFeedsBackAndAnotherStartsClear(t *testing.T) {
	r, list := blank(t)
	count := pass("uniform sampler2D last; uniform vec2 resolution;", "vec4(texture(last, uv).r + 1.25, resolution, 1.0)")
	kept, passing := &draw.Target{Scale: 0.25, Float: true, Keep: true}, &draw.Target{Width: 3, Height: 2, Float: true}
	for _, into := range []*draw.Target{kept, passing} {
		list.Effects = append(list.Effects, draw.Effect{Shader: count, Into: into, Inputs: []draw.Input{{Name: "last", Target: into}}})
	}
	if allocs := testing.AllocsPerRun(3, func() { r.Draw(list, 64, 36) }); allocs != 0 {
		t.Errorf("%g allocations a frame", allocs)
	}
	if got, want := [][4]float32{r.Probe(1, 1, kept), r.Probe(1, 1, passing)}, [][4]float32{{5, 16, 9, 1}, {1.25, 3, 2, 1}}; !slices.Equal(got, want) {
		t.Errorf("after four frames the targets hold %v, want %v", got, want)
	}
}

func TestInputsSetEveryTypeAndDoNotOutlastTheirEffect(t *testing.T) {
	r, list := blank(t)
	shader := pass("uniform int n = 2; uniform bool on; uniform vec2 pairs[2]; uniform float time, unused;", "vec4(n, on, pairs[1].y, time)")
	given, bare := &draw.Target{Float: true}, &draw.Target{Float: true}
	list.Time, list.Effects = 9, []draw.Effect{{Shader: shader, Into: given, Inputs: []draw.Input{
		{Name: "n", Value: []float32{-7}}, {Name: "on", Value: []float32{1}}, {Name: "pairs", Value: []float32{1, 2, 3, 4, 5}},
	}}, {Shader: shader, Into: bare}}
	r.Draw(list, 16, 9)
	if got, want := [][4]float32{r.Probe(0, 0, given), r.Probe(0, 0, bare)}, [][4]float32{{-7, 1, 4, 9}, {2, 0, 0, 9}}; !slices.Equal(got, want) {
		t.Errorf("the shader saw %v, want %v", got, want)
	}
	if uniforms, _ := render.Prepare(r, shader); len(uniforms) != 4 || !slices.Contains(uniforms, draw.Uniform{Name: "pairs", Type: "vec2", Count: 2}) {
		t.Errorf("uniforms = %v", uniforms)
	}
}

func TestAnEffectCanBeTheSkyUnderTheScenery(t *testing.T) {
	r, list := blank(t)
	flag := image.NewRGBA(image.Rect(0, 0, 1, 2))
	flag.SetRGBA(0, 0, color.RGBA(green))
	list.Sky.On = true
	list.SkyEffects = []draw.Effect{{Shader: pass("uniform sampler2D flag;", "texture(flag, uv)"), Inputs: []draw.Input{{Name: "flag", Image: flag}}}}
	list.Scenery.Circle(100, 180, 20, red)
	img := shoot(r, list)
	wantPixel(t, img, 600, 180, 0x00FF00, "the image's top row")
	wantPixel(t, img, 600, 540, 0, "its bottom row")
	wantPixel(t, img, 100, 180, 0xFF0000, "the scenery")
}

func TestABatchsShaderHoldsUntilItIsTakenOff(t *testing.T) {
	r, list, flag := tricolour(t)
	mirror := pass("uniform float dim; vec4 sprite(); vec4 picture(vec2 uv);", "picture(1.0 - uv) * dim + sprite() * 0.25")
	list.World.Shade(mirror, draw.Input{Name: "dim", Value: []float32{0.5}})
	list.World.Place(flag, 0, 0, 4, draw.White)
	list.World.Shade(nil)
	list.World.Place(flag, 200, 0, 4, draw.White)
	img := shoot(r, list)
	wantPixel(t, img, 20, 60, 0x400080, "a shaded sprite")
	wantPixel(t, img, 220, 60, 0xFF0000, "a later one")
}
