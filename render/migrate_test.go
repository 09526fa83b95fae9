package render_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// released returns a file as a release wrote it into people's folders, with pairs of old and new text replaced.
func released(folder, file string, edits ...string) string {
	return strings.NewReplacer(edits...).Replace(string(must(os.ReadFile(filepath.Join("../shaders/testdata", folder, file)))))
}

func TestUneditedFilesOfEveryReleaseCountAsBuiltIn(t *testing.T) {
	for folder, want := range map[string]string{"folder-v1": "sky.frag", "folder-v2": ""} {
		set := shaders.Sources{Dir: "../shaders/testdata/" + folder}.Read(shaders.Builtin())
		if got := strings.Join(set.Edited(shaders.Builtin()), " "); got != want || set.Problems() != nil {
			t.Errorf("%s: %q count as edited, want %q; problems: %v", folder, got, want, set.Problems())
		}
	}
}

func TestEditsToOlderShadersStillShowInAFolderAndInALook(t *testing.T) {
	const shared = "const float shift = 100.0; uniform float reach; struct Pair { float a, b; };\n"
	files := map[string]string{
		"shared.glsl": shared + "#define SIDE 1\nvoid nothing();\n",
		"quad.vert":   released("folder-v1", "quad.vert", "void paint", "#include \"shared.glsl\"\nvoid paint", "(pivot +", "(pivot + vec2(shift * reach, 0) +"),
		"tint.vert":   released("folder-v1", "tint.vert", "// A pixel", strings.Replace(shared, "reach", "spare, reach = 2.0", 1)+"#define SIDE 2\n//"),
		"tint.frag":   released("folder-v1", "tint.frag", "out vec4 fragment", "layout(location = 0)\nout vec4 c", "fragment =", "c =", "keep.w);", "keep.w).gbra;"),
		"screen.vert": released("folder-v1", "screen.vert", "corner + uvShift", "corner + uvShift + vec2(0.0, 0.0)"),
		"sky.frag":    "in vec2 uv; out vec4 c; void main() { c = vec4(0, step(1.0, uv.x), 0, 1); }",
	}
	look := "version = 2\n[files]\n"
	for name, text := range files {
		look += `"` + name + `" = '''` + "\n" + text + "'''\n"
	}
	path := filepath.Join(t.TempDir(), "old.toml")
	if err := os.WriteFile(path, []byte(look), 0o644); err != nil {
		t.Fatal(err)
	}
	for name, set := range map[string]*shaders.Set{"folder": folderOf(t, files), "look": shaders.Sources{Look: path}.Read(shaders.Builtin())} {
		t.Run(name, func(t *testing.T) {
			r, list := blank(t)
			if problems := r.Reload(set); problems != nil || set.Problems() != nil {
				t.Fatal(problems, set.Problems())
			}
			list.Sky.On = true
			list.Fill(400, 180)
			list.World.Rect(draw.Rect{X: 400, Y: 320, W: 80, H: 80}, red)
			for _, list.Ambient = range []draw.Color{{}, draw.Hex(0xFEFEFE)} {
				picture := must(r.Snapshot(list, 400, 180))
				wantPixel(t, picture, 200, 90, 0x0000FF, "a sprite, moved and recoloured")
				wantPixel(t, picture, 350, 20, 0x000000, "the sky within the field")
				wantPixel(t, picture, 370, 20, 0x00FF00, "the sky beyond it")
			}
		})
	}
}

func TestASlipInAnyFileOfAProgramIsNamedAtItsOwnLine(t *testing.T) {
	r, _ := blank(t)
	for want, text := range map[string]string{
		"quad.vert:23:":     released("folder-v2", "quad.vert", "cos(angle)", "cos(slip)"),
		"tint.vert:13:":     released("folder-v2", "tint.vert", "1.0 - tintShading", "slip"),
		"tint.frag:16:":     released("folder-v2", "tint.frag", "out vec4", "out\nvec4", "place.z", "slip"),
		"screen.vert:10:":   released("folder-v2", "screen.vert", "+ uvShift", "+ slip"),
		"light.rim.frag:18": released("folder-v2", "light.rim.frag", "= sprite()", "= slip()"),
	} {
		file, _, _ := strings.Cut(want, ":")
		if problems := r.Reload(folderOf(t, map[string]string{file: text})); len(problems) == 0 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("problems = %q, want %q", problems, want)
		}
	}
}

func shadedSquare(r *render.Renderer, list *draw.List, shader *draw.Shader) *image.RGBA {
	list.Reset()
	list.World.Shade(shader)
	list.World.Rect(whole, red)
	return must(r.Snapshot(list, 64, 36))
}

func TestABatchsShaderMayUseTheNamesThatTheRenderersFilesDo(t *testing.T) {
	r, list := blank(t)
	for name, shader := range map[string]draw.Shader{
		"the same uniform": {Fragment: "#version 330 core\nuniform sampler2D lightMap, atlas; out vec4 c; vec4 sprite(); void main() { c = sprite().gbra; }"},
		"a function and a constant": {Fragment: `#version 410 core
			const float keep = 1.0; out vec4 c; vec4 sprite(); // a { comment
			vec4 add(vec4 a) { return a.gbra * keep; } void main() { c = add(sprite()); }`},
		"a uniform and a macro":          {Fragment: "#version 410 core\n#define texel vec4(0, 0, picture, 1)\nuniform float picture = 1.0; out vec4 c; void main() { c = texel; }"},
		"a declaration that is left out": {Fragment: "#version 410 core\n#if 0\nuniform sampler2D atlas;\n#endif\nout vec4 c; vec4 sprite(); void main() { c = sprite().gbra; }"},
		"a vertex stage": {
			Fragment: "#version 410 core\nout vec4 c; vec4 sprite(); void main() { c = sprite(); }",
			Vertex:   released("folder-v2", "sprite.vert", "unpackUnorm4x8(b.y)", "unpackUnorm4x8(b.y).gbra", "uniform int first;", "uniform int first; uniform vec4 view;"),
		},
	} {
		wantPixel(t, shadedSquare(r, list, &shader), 9, 9, 0x0000FF, name)
		if err := r.Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	shadedSquare(r, list, &draw.Shader{Name: "cut", Fragment: "#version 410 core\nout vec4 c;\nvoid main() { c = vec4(1);"})
	if err := r.Err(); err == nil || !strings.HasPrefix(err.Error(), "cut:3:") || strings.Contains(err.Error(), "tint.frag") {
		t.Errorf("a shader cut short gave %v", err)
	}
}
