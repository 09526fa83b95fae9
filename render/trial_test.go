package render_test

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// folderOf returns the set of a folder of files, with a.fs for its one effect if that is among them.
func folderOf(t *testing.T, files map[string]string) *shaders.Set {
	t.Helper()
	sources := shaders.Sources{Dir: t.TempDir()}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(sources.Dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if name == "a.fs" {
			sources.Stack = &shaders.Stack{Effects: []string{name}}
		}
	}
	return sources.Read(shaders.Builtin())
}

func try(r *render.Renderer, set *shaders.Set) []shaders.Problem {
	problems, _ := r.Try(set, image.Pt(width, height), time.Minute)
	return append(problems, set.Problems()...)
}

func TestShadersOfEveryDialectDrawWhatTheyShould(t *testing.T) {
	const filter = `/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}`
	for name, c := range map[string]struct {
		fragment, vertex string
		want             uint32 // near the top left of a red picture, in the second frame
	}{
		"ours, with arrays and whole numbers": {fragment: `uniform sampler2D source; in vec2 uv; out vec4 c;
			uniform vec3 inks[2]; // @color #00FF00 #0000FF
			uniform int ink = 1;  // @enum A B
			void main() { c = texture(source, uv) + vec4(inks[ink], 0); }`, want: 0xFF00FF},
		"ours, with a pass and feedback": {fragment: `uniform sampler2D previous; in vec2 uv; out vec4 c;
			uniform sampler2D small; // @pass 0.25 float
			void main() { c = PASS == 0 ? vec4(textureSize(small, 0).x, 0, 0, 0) : texture(previous, uv) + texture(small, uv) / 64.0; }`, want: 0x800000},
		"WebGL 1": {fragment: `#extension GL_OES_standard_derivatives : enable
			precision mediump float; uniform vec2 u_resolution; uniform sampler2D u_tex0;
			void main() { gl_FragColor = texture2D(u_tex0, gl_FragCoord.xy / u_resolution).grba; }`, want: 0x00FF00},
		"Shadertoy": {fragment: `vec2 resolution, uv; void mainImage(out vec4 c, in vec2 p) { vec4 sample = texture(iChannel0, p / iResolution.xy);
			c = vec4(step(0.5, p.y / iResolution.y), iTime / 4.0 * float(iFrame), sample.r, 0.0); }`, want: 0xFF80FF},
		"an ISF filter's inputs": {fragment: filter + `, {"NAME": "tint", "TYPE": "color", "DEFAULT": [0, 1, 0, 1]}, {"NAME": "on", "TYPE": "bool", "DEFAULT": 1},
			{"NAME": "filter", "TYPE": "long", "VALUES": [4, 8], "LABELS": ["a", "b"], "DEFAULT": 8}, {"NAME": "now", "TYPE": "event"}]}*/
			void main() { if (on && filter == 8 && !now) gl_FragColor = vec4(IMG_PIXEL(inputImage, gl_FragCoord.xy).rgb + tint.rgb, 0.5); }`, want: 0x808000},
		"an ISF generator over the picture": {fragment: `/*{}*/ void main() { gl_FragColor = vec4(0, 0, TIME, 0.25); }`, want: 0xBF0080},
		"ISF passes that persist": {fragment: filter + `, {"NAME": "n", "TYPE": "float", "DEFAULT": 4}],
			"PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true, "WIDTH": "floor($WIDTH / $n)", "HEIGHT": 1}, {"TARGET": "last"}]}*/
			void main() { vec4 sum = IMG_THIS_PIXEL(sum); gl_FragColor = PASSINDEX == 0 ? sum + RENDERSIZE.x : vec4(0, sum.r / 64.0, 0, 1); }`, want: 0x008000},
		"an ISF vertex shader": {fragment: filter + `]}*/ varying vec3 ink; void main() { gl_FragColor = vec4(ink, 1); }`,
			vertex: `varying vec3 ink; void main() { isf_vertShaderInit(); ink = vec3(0, 0, RENDERSIZE.x / 64.0); }`, want: 0x0000FF},
	} {
		t.Run(name, func(t *testing.T) {
			r, list := blank(t)
			files := map[string]string{"a.fs": c.fragment}
			if c.vertex != "" {
				files["a.vs"] = c.vertex
			}
			set := folderOf(t, files)
			if problems := try(r, set); problems != nil {
				t.Fatal(problems)
			}
			list.World.Rect(whole, red)
			run, picture := set.Effect("a.fs").Start(), new(image.RGBA)
			for range 2 {
				list.Effects = run.Append(nil, set, set.Values(0), &shaders.Moment{Time: 2})
				picture = must(r.Snapshot(list, 64, 36))
			}
			wantPixel(t, picture, 4, 4, c.want, name)
		})
	}
}

func TestWhatCannotBeDrawnIsRefusedAtItsLineWithAReason(t *testing.T) {
	r, _ := blank(t)
	const empty = "*/\nvoid main() {}"
	for want, files := range map[string]map[string]string{
		"a.fs: it draws sound":               {"a.fs": `/*{"INPUTS": [{"NAME": "a", "TYPE": "audioFFT"}]}` + empty},
		"a.fs: it is a transition":           {"a.fs": `/*{"INPUTS": [{"NAME": "startImage", "TYPE": "image"}]}` + empty},
		"a.fs:2: in its ISF header":          {"a.fs": "/*{\"INPUTS\": [\nslip]}" + empty},
		"a.fs: cannot work out":              {"a.fs": `/*{"PASSES": [{"TARGET": "a", "WIDTH": "$NONE"}]}` + empty},
		"a.fs:3: `slip'":                     {"a.fs": "/*{\n}*/ void main() {\nslip; }"},
		"a.vs:2: `slip'":                     {"a.fs": "/*{}" + empty, "a.vs": "void main() {\nslip; }"},
		"a.fs:2: `slip'":                     {"a.fs": "void mainImage(out vec4 c, vec2 p) {\nslip; }"},
		"b.glsl:2: `slip'":                   {"sky.frag": "#include \"b.glsl\"\nvoid main() { f(); }", "b.glsl": "void f() {\nslip; }"},
		"sky.frag:2: this { is never closed": {"sky.frag": "out vec4 c;\nvoid main() {\nif (true) { c = vec4(1); }\n"},
		"sky.frag: it is a filter":           {"sky.frag": `/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}` + empty},
	} {
		// Drivers word their own messages differently, so only the place is compared.
		want, _, _ = strings.Cut(want, "`")
		if problems := try(r, folderOf(t, files)); len(problems) == 0 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("problems = %q, want %q", problems, want)
		}
	}
}

func TestAShaderThatOutlastsThePatienceIsRefusedAndTheLastGoesOn(t *testing.T) {
	r, list := blank(t)
	list.Sky.On = true
	if problems := try(r, folderOf(t, map[string]string{"sky.frag": plainSky("paint")})); problems != nil {
		t.Fatal(problems)
	}
	slow := folderOf(t, map[string]string{"sky.frag": plainSky("paint.bgr"), "a.fs": "/*{}*/ void main() {}"})
	if problems, _ := r.Try(slow, image.Pt(16, 8), 0); len(problems) != 2 || !strings.Contains(problems[0].Error(), "sky.frag: it is too slow") {
		t.Errorf("problems = %q", problems)
	}
	wantPixel(t, shoot(r, list), 9, 9, 0x204060, "the last sky")
}

func TestASkyThatMovesFastIsDrawnWhole(t *testing.T) {
	r, list := blank(t)
	sky := strings.Replace(plainSky("vec3(fract(clock))"), "out vec4", "uniform float clock; out vec4", 1)
	if problems := try(r, folderOf(t, map[string]string{"sky.frag": sky})); problems != nil {
		t.Fatal(problems)
	}
	list.Sky = draw.Sky{On: true, Clock: 0.1}
	r.Draw(list, width, height)
	list.Sky.Clock = 0.4
	picture := r.Film(list, image.Pt(width, height), image.Pt(64, 36))
	for x := range 64 {
		wantPixel(t, picture, x, 9, 0x666666, "the sky of the second frame")
	}
}

func TestTheGamesOwnShadersTakeArraysAndShowNaN(t *testing.T) {
	r, list := blank(t)
	sky := strings.Replace(plainSky("vec3(levels[1], sqrt(levels[0]), 0)"), "out vec4", "uniform float levels[2]; // @range -9 9\nout vec4", 1)
	if problems := try(r, folderOf(t, map[string]string{"sky.frag": sky})); problems != nil {
		t.Fatal(problems)
	}
	seen := &draw.Target{Float: true}
	copier := &draw.Shader{Fragment: "#version 410 core\nuniform sampler2D a; out vec4 c; void main() { c = texelFetch(a, ivec2(gl_FragCoord.xy), 0); }"}
	list.Sky.On, list.Exact, list.Effects = true, true, []draw.Effect{{Shader: copier, Into: seen}}
	list.Uniforms = shaders.Values{"levels[0]": {-1}, "levels[1]": {7.25}}
	r.Draw(list, 64, 36)
	if got := r.Probe(9, 9, seen); got[0] != 7.25 || !math.IsNaN(float64(got[1])) {
		t.Errorf("the pixel is %v, want 7.25 and NaN", got)
	}
}

func TestEveryBuiltInEffectChangesThePictureAndUsesAllItsControls(t *testing.T) {
	r, list := blank(t)
	set := shaders.Sources{Stack: &shaders.Stack{Effects: shaders.BuiltinEffects()}}.Read(shaders.Builtin())
	problems, compiled := r.Try(set, image.Pt(320, 180), time.Minute)
	if unused, warnings := set.Audit(compiled); problems != nil || unused != nil || warnings != nil {
		t.Fatal(problems, unused, warnings)
	}
	film := func(run *shaders.Run) (picture *image.RGBA) {
		for _, x := range []float32{100, 400} {
			list.Reset()
			list.World.Rect(draw.Rect{X: x, Y: 100, W: 250, H: 500}, red)
			if list.Effects = nil; run != nil {
				list.Effects = run.Append(nil, set, set.Values(0), &shaders.Moment{Delta: 0.1, Field: [2]float32{width, height}})
			}
			picture = must(r.Snapshot(list, 320, 180))
		}
		return picture
	}
	plain := film(nil)
	for _, e := range set.Effects() {
		if count, _ := differing(plain, film(e.Start()), 12); count < 40 {
			t.Errorf("%s changes %d pixels", e.File, count)
		}
	}
}

// The first release wrote every one of its shaders into people's folders.
func TestAFolderFromTheFirstReleaseDrawsItsOwnLook(t *testing.T) {
	r, list := blank(t)
	set := shaders.Sources{Dir: "../shaders/testdata/folder-v1"}.Read(shaders.Builtin())
	problems, compiled := r.Try(set, image.Pt(320, 180), time.Minute)
	if _, warnings := set.Audit(compiled); problems != nil || set.Problems() != nil || warnings != nil {
		t.Fatal(problems, set.Problems(), warnings)
	}
	list.Sky, list.Uniforms = draw.Sky{On: true, Day: 2}, set.Values(2)
	list.World.Rect(draw.Rect{X: 600, Y: 600, W: 80, H: 80}, red)
	picture := must(r.Snapshot(list, 320, 180))
	wantPixel(t, picture, 160, 160, 0xFF0000, "a sprite")
	wantPixel(t, picture, 160, 40, 0x2F5C6C, "the second day's sky, as that release drew it")
}
