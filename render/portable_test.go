package render

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/render/xvfb"
	"duskbloom/shaders"
)

// The binding offers later functions too, and Mesa runs them, but macOS stops at
// 4.1. The binding's Init insists on exactly the functions that 4.1 core has.
func TestNoGLCallIsNewerThan41(t *testing.T) {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/go-gl/gl/v4.1-core/gl").Output()
	if err != nil {
		t.Fatal("finding the binding's source: ", err)
	}
	binding, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "package.go"))
	if err != nil {
		t.Fatal(err)
	}
	core := map[string]bool{"Init": true, "GoStr": true, "Str": true, "Strs": true, "Ptr": true}
	for _, match := range regexp.MustCompile(`errors\.New\("gl(\w+)"\)`).FindAllSubmatch(binding, -1) {
		core[string(match[1])] = true
	}
	if !core["TexBuffer"] || core["TexStorage2D"] || core["BufferStorage"] {
		t.Fatal("the binding no longer tells 4.1 from what came later")
	}

	use, calls := regexp.MustCompile(`\bgl\.([A-Z][a-z]\w*?)(WithOffset)?\b`), 0
	repository := os.DirFS("..")
	err = fs.WalkDir(repository, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		source, err := fs.ReadFile(repository, path)
		for _, match := range use.FindAllSubmatch(source, -1) {
			if calls++; !core[string(match[1])] {
				t.Errorf("%s calls gl%s, which is not in OpenGL 4.1 core", path, match[1])
			}
		}
		return err
	})
	if err != nil || calls == 0 {
		t.Errorf("found %d calls: %v", calls, err)
	}
}

// Mesa forgives much that the reference compiler, and so perhaps another driver, does not.
func TestEveryProgramLinksInTheReferenceCompiler(t *testing.T) {
	validator, err := exec.LookPath("glslangValidator")
	if err != nil && !xvfb.Required() {
		t.Skip("glslangValidator is not installed (Debian's package glslang-tools)")
	}
	own := builtinRecipes()
	batch := &draw.Shader{Name: "batch", Fragment: `#version 410 core
		in vec2 uv; out vec4 c; vec4 sprite(); vec4 picture(vec2 uv); vec4 inLight(vec4);
		void main() { c = inLight(sprite() * picture(uv)); }`}
	programs := append(own[:], batchRecipe(batch, own[spriteProgram]))
	for _, effect := range (shaders.Sources{Stack: &shaders.Stack{Effects: shaders.BuiltinEffects()}}).Read(shaders.Builtin()).Effects() {
		for _, pass := range effect.Shaders() {
			programs = append(programs, effectRecipe(pass))
		}
	}
	for _, sources := range programs {
		dir, arguments := t.TempDir(), []string{"-G", "--aml", "--amb", "-l", "-o", os.DevNull}
		for name, stage := range map[string]uint32{"a.vert": gl.VERTEX_SHADER, "a.frag": gl.FRAGMENT_SHADER} {
			path := filepath.Join(dir, name)
			if err := os.WriteFile(path, []byte(join(sources, stage).text), 0o644); err != nil {
				t.Fatal(err)
			}
			arguments = append(arguments, path)
		}
		if out, err := exec.Command(validator, arguments...).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", sources[0].file, err, out)
		}
	}
}
