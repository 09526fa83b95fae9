package shaders

import (
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryShaderFileIsLoaded(t *testing.T) {
	vertex, _ := fs.Glob(builtinFiles, "*.vert")
	fragment, _ := fs.Glob(builtinFiles, "*.frag")
	if got, want := slices.Sorted(slices.Values(glslFiles)), slices.Sorted(slices.Values(append(vertex, fragment...))); !slices.Equal(got, want) {
		t.Errorf("loaded: %v; embedded: %v", got, want)
	}
}

func TestEveryShaderValidatesAs410Core(t *testing.T) {
	validator, err := exec.LookPath("glslangValidator")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("glslangValidator is not installed (Debian's package glslang-tools)")
	}
	version := regexp.MustCompile(`^\s*#version 410 core\s`)
	for _, file := range glslFiles {
		if !version.MatchString(Builtin().Source(file)) {
			t.Errorf("%s does not begin with #version 410 core", file)
		}
		if out, err := exec.Command(validator, "builtin/"+file).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", file, err, out)
		}
	}
	for _, e := range (Sources{Stack: &Stack{Effects: BuiltinEffects()}}).Read(Builtin()).Effects() {
		for _, pass := range e.Shaders() {
			validate := exec.Command(validator, "--stdin", "-S", "frag")
			validate.Stdin = strings.NewReader(pass.Fragment)
			if out, err := validate.CombinedOutput(); err != nil || unportable.MatchString(pass.Fragment) {
				t.Errorf("%s is not GLSL 4.10 core: %v\n%s", e.File, err, out)
			}
		}
	}
}

// unportable matches what Mesa or glslangValidator lets through and macOS does not.
var unportable = regexp.MustCompile(`\b(attribute|varying|ftransform|(texture|shadow)(1D|2D|3D|Cube)\w*|noise[1-4]|` +
	`gl_(Frag(Color|Data)|TexCoord|Color|Vertex|Normal|MultiTexCoord\d|\w*Matrix)|(un)?packHalf2x16)\b|` +
	`\bbinding\s*=|#\s*extension|layout\s*\([^)]*location[^)]*\)\s*uniform`)

func TestNoShaderUsesLegacyOrLaterGLSL(t *testing.T) {
	for _, file := range glslFiles {
		if found := unportable.FindAllString(Builtin().Source(file), -1); found != nil {
			t.Errorf("%s uses %q, which is not in GLSL 4.10 core", file, found)
		}
	}
	for _, bad := range []string{"texture2D(a, b)", "gl_FragColor = c;", "varying vec2 a;", "layout(binding = 0)", "layout(location = 1) uniform float a;"} {
		if !unportable.MatchString(bad) {
			t.Errorf("%s would get through", bad)
		}
	}
}
