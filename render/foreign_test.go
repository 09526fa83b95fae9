package render_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// wantToy draws a shader as the sky. It holds a pixel near the top right, if that is not 0, and the first thing that the game says.
func wantToy(t *testing.T, path string, rgb uint32, says string) {
	t.Helper()
	picture, said := drawToy(open(t, baseAtlas()), path)
	if (says == "") != (said == nil) || said != nil && !strings.Contains(said[0].Error(), says) {
		t.Errorf("the game says %q, want %q", said, says)
	}
	if picture != nil && rgb != 0 {
		wantPixel(t, picture, 96, 18, rgb, "the sky")
	} else if rgb != 0 {
		t.Error("it was refused")
	}
}

// inFolder writes files, and returns the path of the one whose name begins with "toy.", and has no other dot.
func inFolder(t *testing.T, files map[string]string) (toy string) {
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if strings.TrimSuffix(name, filepath.Ext(name)) == "toy" {
			toy = filepath.Join(dir, name)
		}
	}
	return toy
}

func TestAForeignSkyDrawsWhatItsAuthorSawOrTheGameSaysWhyNot(t *testing.T) {
	const ramp = 0x00C000
	for file, c := range map[string]struct {
		want uint32
		says string
	}{
		"es300.frag": {ramp, ""}, "viewer-330.frag": {ramp, ""}, "viewer-unread-sampler.frag": {ramp, ""}, "viewer-mouse.frag": {0x00FF00, ""},
		"viewer-buffer.frag": {0x00FF00, ""}, "isf-reserved-word.fs": {0x00FF00, ""}, "isf-trailing-comma.fs": {0x008000, ""},
		"toy-export.json": {0x00FF00, ""}, "toy-uninit-local.glsl": {ramp, ""}, "toy-uninit-out.glsl": {ramp, ""},
		"toy-buffer-image.glsl": {0, "iChannel0 has nothing in it"}, "toy-common.glsl": {0, "toy-common.common.glsl"}, "toy-cube.glsl": {0, "cube map"},
	} {
		t.Run(file, func(t *testing.T) { wantToy(t, must(filepath.Abs("testdata/foreign/"+file)), c.want, c.says) })
	}
}

func TestAForeignEffectReadsThePictureAsItsHostWouldGiveIt(t *testing.T) {
	r, list := blank(t)
	list.World.Rect(draw.Rect{W: width / 2, H: height}, red)
	for code, want := range map[string]uint32{
		string(must(os.ReadFile("testdata/foreign/isf-alpha-unset.fs"))): 0x00FFFF,
		string(must(os.ReadFile("testdata/foreign/toy-mipmap.glsl"))):    0x870000,
		`uniform sampler2D u_tex0; uniform vec2 u_tex0Resolution;
		void main() { gl_FragColor = vec4(u_tex0Resolution / 64.0, texture2D(u_tex0, vec2(0.25)).r, 1); }`: 0xFF80FF,
		`void mainImage(out vec4 c, vec2 p) { if (p.x < 40.0) discard; c = vec4(1); }`: 0xFF0000,
	} {
		set := folderOf(t, map[string]string{"a.fs": code})
		if problems := try(r, set); problems != nil {
			t.Fatal(problems)
		}
		list.Effects = set.Effect("a.fs").Start().Append(nil, set, set.Values(0), &shaders.Moment{})
		list.Fill(64, 32)
		wantPixel(t, must(r.Snapshot(list, 64, 32)), 31, 16, want, code)
	}
}

func TestPastedCodeMeansWhatItDoesInWebGL(t *testing.T) {
	const opening = "void mainImage(out vec4 c, in vec2 p) { "
	for name, code := range map[string]string{
		"structs, arrays and globals start at zero": `#define V vec2
			struct Ray { V at[2]; float t; } first; float sums[3]; int count;
			void spoil(out Ray r, out float f[2]) { r.t += 0.25; f[1] += 0.25; }
			float unless(bool b) { if (b) return 1.0; }
			` + opening + `Ray r, all[2]; float f[2]; r.t = f[1] = 9.0; spoil(r, f);
			for (float i, step; i++ < 2.0;) step += 0.25, c.b = step;
			c.g = r.t + f[1] + all[1].at[1].x + first.t + sums[2] + float(count) + unless(false); }`,
		"braces that only #if pairs": "#if iFrame == 0 || defined GL_ES && (5 & 4) >> 2\n" + opening + "\n#else\n" + opening + "slip;\n#endif\nc = vec4(0, .5, .5, 1); }",
		"macros that join, nest and run on": "#define JOIN(a, b) a##b\n#define TWICE(f, x) \\\n f(f(x))\n#define HALF(x) (x) / 2.\n#define iTime (iTime * 0. + 2.)\n" +
			"// and so on \\\n slip\n" +
			opening + "c.gb = JOIN(vec, 2)(TWICE(HALF,\n iTime)); }",
		"indices are held within arrays": `const int N = 2; const float[] some = float[](0.5, 0.0, 1.0); const float last = some[N]; int at[N], of[N];
			float pick(float from[3], int i) { return from[i]; } float part(vec2 at, int i) { return at[i]; }
			` + opening + `float to[N], far = p.x; to[iFrame + 9] = 0.5; c.gb = vec2(pick(some, of[int(far)] - int(far)), to[uint(N) - 1u] * last); }`,
		"a name after an at sign": opening + "c.gb = vec2(0.5); //@somebody\n}",
		"halves":                  opening + `c.gb = unpackHalf2x16(packHalf2x16(vec2(0.5, -0.5))) * vec2(1, -1); c.r = float(packHalf2x16(vec2(65520, 6e-8)) != 0x17C00u); }`,
		"the month from 0":        opening + `c.gb = iDate.yz / vec2(4, 28); }`,
		"names of 4.10's":         `float fma(float buffer) { return buffer; } ` + opening + `vec2 iResolution = vec2(fma(0.5)); c.gb = iResolution; }`,
		"a cube, once named":      `uniform samplerCube iChannel0; ` + opening + `c.gb = vec2(textureSize(iChannel0, 0)) / 128.0; }`,
	} {
		t.Run(name, func(t *testing.T) {
			says := ""
			if strings.Contains(code, "iChannel0") {
				says = "has nothing in it"
			}
			wantToy(t, inFolder(t, map[string]string{"toy.glsl": code}), 0x008080, says)
		})
	}
}

func TestPastedTabsAreFoundBesideTheImageTab(t *testing.T) {
	wantToy(t, inFolder(t, map[string]string{
		"toy.common.glsl": "#define STEP 0.125\nvec4 last(sampler2D from, vec2 p) { return texelFetch(from, ivec2(p), 0); }",
		"toy.a.glsl":      "void mainImage(out vec4 c, vec2 p) {\n#ifdef STEP\nc = last(iChannel0, p) + STEP;\n#endif\n}",
		"toy.glsl":        "void mainImage(out vec4 c, vec2 p) { c.g = last(iChannel0, p).a; }",
	}), 0x008000, "")
}

type object = map[string]any

func toyInput(channel int, kind, id, file, filter, wrap, flip string) object {
	return object{"channel": channel, "type": kind, "id": id, "filepath": "/media/a/" + file, "sampler": object{"filter": filter, "wrap": wrap, "vflip": flip}}
}

func toyTab(kind, id, body string, inputs ...object) object {
	if kind == "image" || kind == "buffer" {
		body = "void mainImage(out vec4 c, in vec2 p) {\n" + body + "\n}"
	}
	return object{"type": kind, "code": body, "inputs": inputs, "outputs": []object{{"id": id}}}
}

func exported(tabs ...object) string { return string(must(json.Marshal(object{"renderpass": tabs}))) }

// column returns a PNG that is one pixel wide, from the top.
func column(colours ...draw.Color) string {
	picture, file := image.NewRGBA(image.Rect(0, 0, 1, len(colours))), new(bytes.Buffer)
	for y, c := range colours {
		picture.SetRGBA(0, y, color.RGBA(c))
	}
	_ = png.Encode(file, picture)
	return file.String()
}

func TestAnExportIsWiredAsItWasOnTheSite(t *testing.T) {
	const a, b, cube = "4dXGR8", "XsXGR8", "4dX3Rr"
	reads := func(at, kind, file, filter, wrap, flip string) string {
		return exported(toyTab("image", "", "c = "+at+";", toyInput(2, kind, "x", file, filter, wrap, flip)))
	}
	buffer := func(channel int, id string) object {
		return toyInput(channel, "buffer", id, "", "linear", "clamp", "true")
	}
	beside := map[string]string{
		"flag.png": column(red, green), "sky.png": column(red), "fog.bin": "BIN\x00\x01\x00\x00\x00\x01\x00\x00\x00\x02\x00\x00\x00\x01\x00\x00\x00\x10\x80",
	}
	for _, face := range "12345" {
		beside["sky_"+string(face)+".png"] = column(draw.Color{B: uint8(face-'0') * 50, A: 255})
	}
	for name, c := range map[string]struct {
		export string
		want   uint32
		says   string
	}{
		"buffers run in order, and last": {export: exported(
			toyTab("image", "", "c = vec4(0, texture(iChannel1, vec2(0)).xy * SCALE, 0);", buffer(1, b)), toyTab("common", "", "#define SCALE 0.125"),
			toyTab("buffer", b, "c.xy = vec2(texture(iChannel0, vec2(0)).x, iChannelResolution[0].x / 64.0);", buffer(0, a)),
			toyTab("buffer", a, "c = texture(iChannel3, vec2(0)) + 1.0;", buffer(3, a))), want: 0x008040},
		"flipped":       {export: reads("texture(iChannel2, vec2(0.6))", "texture", "flag.png", "nearest", "clamp", "true"), want: 0xFF0000},
		"not flipped":   {export: reads("texture(iChannel2, vec2(0.6))", "texture", "flag.png", "nearest", "clamp", "false"), want: 0x00FF00},
		"repeated":      {export: reads("texture(iChannel2, vec2(1.0))", "texture", "flag.png", "linear", "repeat", "true"), want: 0x808000},
		"mipmapped":     {export: reads("textureLod(iChannel2, vec2(0.1), 1.0)", "texture", "flag.png", "mipmap", "clamp", "true"), want: 0x808000},
		"a cube map":    {export: reads("texture(iChannel2, vec3(0, -1, 0))", "cubemap", "sky.png", "linear", "clamp", "false"), want: 0x000096},
		"a volume":      {export: reads("texture(iChannel2, vec3(0.9))", "volume", "fog.bin", "nearest", "repeat", "true"), want: 0x800000},
		"the keyboard":  {export: reads("vec4(0); for (int row; row < 3; row++) c[row] = texelFetch(iChannel2, ivec2(39, row), 0).x", "keyboard", "", "nearest", "clamp", "true"), want: 0xFF00FF},
		"a stand-in":    {reads("iChannelResolution[2].xxyy / 128.0 * vec4(0, 1, 1, 1)", "texture", "0a405623.png", "linear", "repeat", "true"), 0x008080, "put 0a405623.png beside"},
		"sound":         {export: reads("texture(iChannel2, p)", "music", "a.mp3", "linear", "clamp", "true"), says: "iChannel2 of its Image tab is sound"},
		"video":         {export: reads("texture(iChannel2, p)", "webcam", "", "linear", "clamp", "true"), says: "is video (webcam)"},
		"unheard sound": {export: reads("vec4(1)", "music", "a.mp3", "linear", "clamp", "true"), want: 0xFFFFFF},
		"a comment":     {export: exported(toyTab("image", "", "// @color of the sea\nc.b = 1.0;")), want: 0x0000FF},
		"a slip":        {export: exported(toyTab("image", "", ""), toyTab("buffer", b, "\nslip;")), says: "toy.json: Buffer B, line 3:"},
		"cut short":     {export: exported(toyTab("image", "", ""))[:40], says: "not a whole Shadertoy export"},
		"some other":    {export: `{"a": 1}`, says: "not a Shadertoy export"},
		"from the API":  {export: `{"Shader": ` + exported(toyTab("image", "", "c.b = 1.0;")) + `}`, want: 0x0000FF},
		"a cube it draws": {export: exported(
			toyTab("image", "", "c = texture(iChannel0, vec3(0.6, -0.8, 0));", toyInput(0, "cubemap", cube, "cubemap00.png", "nearest", "clamp", "true")),
			toyTab("cubemap", cube, "void mainCubemap(out vec4 c, vec2 p, vec3 from, vec3 along) { c = vec4(along.x, -along.y, iResolution.y / 2048.0, 1); }")), want: 0x99CC80},
	} {
		t.Run(name, func(t *testing.T) {
			beside["toy.json"] = c.export
			wantToy(t, inFolder(t, beside), c.want, c.says)
		})
	}
}

func TestAKeptTargetSurvivesAResize(t *testing.T) {
	r, list := blank(t)
	stretched, anchored := &draw.Target{Float: true, Keep: true}, &draw.Target{Float: true, Keep: true, Anchored: true}
	count := pass("uniform sampler2D last;", "vec4(texture(last, uv).r + gl_FragCoord.x, 0, 0, 0)")
	for _, into := range []*draw.Target{stretched, anchored} {
		list.Effects = append(list.Effects, draw.Effect{Shader: count, Into: into, Inputs: []draw.Input{{Name: "last", Target: into}}})
	}
	r.Draw(list, 16, 9)
	r.Draw(list, 32, 18)
	if a, b := r.Probe(8, 17, stretched)[0], r.Probe(8, 17, anchored)[0]; a != 4.5+8.5 || b != 8.5+8.5 {
		t.Errorf("the stretched one holds %g and the anchored one %g", a, b)
	}
}

func TestAForeignSkyCanBeMovedAndScaled(t *testing.T) {
	r, list := blank(t)
	set := folderOf(t, map[string]string{"sky.frag": "void mainImage(out vec4 c, vec2 p) { c.rg = p / iResolution.xy; }"})
	list.Sky.On = true
	values := shaders.Values{"effects/sky/sky-centre": {320, 180}, "effects/sky/sky-scale": {2}}
	for solo, want := range map[bool][2]uint32{false: {0x808000, 0xC04000}, true: {0x40C000, 0xC04000}} {
		list.SkyEffects = set.Sky().Start().Append(nil, set, values, &shaders.Moment{Solo: solo})
		picture := must(r.Snapshot(list, 320, 180))
		wantPixel(t, picture, 80, 45, want[0], "where the middle was put")
		wantPixel(t, picture, 240, 135, want[1], "further on")
	}
}

func TestTheComparisonWithABrowserFailsForAFlippedOrBlackPicture(t *testing.T) {
	picture, _ := drawToy(open(t, baseAtlas()), inFolder(t, map[string]string{"toy.glsl": "void mainImage(out vec4 c, vec2 p) { c.rg = p / 700.0; }"}))
	if !matches(picture, flipped(flipped(picture))) || matches(picture, flipped(picture)) || matches(picture, image.NewRGBA(picture.Rect)) {
		t.Error("a dim gradient should match itself, and nothing else")
	}
}
