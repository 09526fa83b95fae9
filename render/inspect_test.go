package render_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

func TestAWatchHoldsAVariableAsItsLineLeftIt(t *testing.T) {
	const none = shaders.Unwatched
	r, list := blank(t)
	set := folderOf(t, map[string]string{"sky.frag": `const ivec2 cells = ivec2(3, -4);
		float twice(float sample) {
			return 2.0 * sample;
		}
		void mainImage(out vec4 c, vec2 p) {
			float sum;
			for (int i; i < 4; i++)
				sum += twice(float(i));
			if (p.x > 8.0) {
				vec3 far = vec3(p, -sum);
			}
			if (p.y > 8.0) discard;
			sum = 0.5; c = vec4(sum);
		}`})
	list.Sky.On = true
	for _, c := range []struct {
		line     int
		variable string
		x        int
		want     [4]float32
	}{
		{1, "cells", 0, [4]float32{3, -4, none, none}}, {3, "sample", 0, [4]float32{3, none, none, none}},
		{6, "sum", 0, [4]float32{0, none, none, none}}, {8, "sum", 0, [4]float32{12, none, none, none}},
		{10, "far", 9, [4]float32{9.5, 0.5, -12, none}}, {10, "far.z", 0, [4]float32{none, none, none, none}},
		{13, "c", 0, [4]float32{0.5, 0.5, 0.5, 0.5}},
	} {
		watch := must(set.Sites(nil)[0].Watch(c.line, c.variable))
		list.SkyEffects = set.Sky().Start().Append(nil, set, nil, &shaders.Moment{Watch: watch})
		wantPixel(t, must(r.Snapshot(list, 32, 18)), 0, 17, 0x808080, "the sky, which a watch leaves alone")
		if got := r.Probe(c.x, 17, &watch.Values); got != c.want || watch.Fault != "" {
			t.Errorf("%s on line %d is %v, want %v. %s", c.variable, c.line, got, c.want, watch.Fault)
		}
		if got := r.Probe(c.x, 0, &watch.Values); got[0] != none {
			t.Errorf("%s on line %d is %v in a discarded pixel", c.variable, c.line, got)
		}
	}
	watch := must(set.Sites(nil)[0].Watch(6, "far"))
	list.SkyEffects = set.Sky().Start().Append(nil, set, nil, &shaders.Moment{Watch: watch})
	if r.Draw(list, 32, 18); !strings.Contains(watch.Fault, "far") {
		t.Errorf("a variable that is out of scope gave %q", watch.Fault)
	}
}

func TestTheGamesOwnSkyCanBeWatched(t *testing.T) {
	r, list := blank(t)
	set := shaders.Builtin()
	list.Sky, list.Uniforms = draw.Sky{On: true, Hour: 0.25}, set.Values(0)
	before, _, _ := strings.Cut(set.Source("sky.frag"), "void main(")
	watch := must(set.Sites(nil)[0].Watch(strings.Count(before, "\n")+2, "hour"))
	list.Effects = watch.AppendSky(nil, list)
	if r.Draw(list, 32, 18); r.Probe(3, 3, &watch.Values)[0] != 0.25 {
		t.Errorf("the hour is %v. %s", r.Probe(3, 3, &watch.Values), watch.Fault)
	}
}

func TestAFrameCanBeStoppedAtEachDrawCallWhichSaysWhyItWasMade(t *testing.T) {
	r, list := blank(t)
	list.World.Rect(whole, red)
	list.World.Rect(whole, red)
	list.World.Clip(draw.Rect{W: width / 2, H: height})
	list.World.Rect(whole, green)
	list.World.Unclip()
	list.Effects = []draw.Effect{{Shader: pass("", "texture(source, uv).brga")}}
	list.Overlay.Rect(draw.Rect{X: width / 2, W: width / 2, H: height}, draw.White)
	list.Calls = new(draw.Calls)
	want := []draw.Call{{Part: "world", Count: 2}, {Part: "world", Count: 1, Why: draw.NewClip}, {Part: "own"}, {Part: "copy to the screen"}}
	for stop, colour := range []uint32{0x0000FF, 0xFF0000, 0x00FF00, 0x0000FF, 0x0000FF} {
		list.Calls.Stop = stop
		picture := must(r.Snapshot(list, 64, 36))
		wantPixel(t, picture, 8, 8, colour, "the picture so far")
		wantPixel(t, picture, 56, 8, 0xFFFFFF, "the overlay")
		if !slices.Equal(list.Calls.Made, want) {
			t.Fatalf("stopped at %d, the calls are %v, want %v", stop, list.Calls.Made, want)
		}
	}
}

func TestEachEffectIsTimedApartAndNotAsBloom(t *testing.T) {
	r, list := blank(t)
	var first, second time.Duration
	turn := pass("", "texture(source, uv).brga")
	list.Profile, list.Effects = true, []draw.Effect{{Shader: turn, Took: &first}, {Shader: turn, Took: &second}, {Shader: turn, Took: &second}}
	for frame := 0; frame < 1000 && (first == 0 || second == 0); frame++ { // a driver may answer many frames late
		r.Draw(list, 320, 180)
		gl.Finish()
	}
	if gpu := r.Stats().GPU; first <= 0 || second <= 0 || first+second > gpu[draw.EffectPass] || gpu[draw.BloomPass] != 0 {
		t.Errorf("they took %v and %v, and the passes %v", first, second, gpu)
	}
}

func TestAFilmedFrameHasItsOwnSizeAndNoOverlay(t *testing.T) {
	r, list := blank(t)
	list.World.Rect(whole, red)
	list.Overlay.Rect(draw.Rect{W: width / 2, H: height}, green)
	for _, size := range []image.Point{{32, 18}, {320, 180}} {
		picture := r.Film(list, image.Pt(128, 72), size)
		wantPixel(t, picture, 4, 4, 0xFF0000, "the clip")
		if left, right := r.Probe(4, 4, nil), r.Probe(120, 4, nil); picture.Rect.Size() != size || left[1] != 1 || right[0] != 1 {
			t.Errorf("the clip is %v, and the window shows %v and %v", picture.Rect.Size(), left, right)
		}
	}
}
