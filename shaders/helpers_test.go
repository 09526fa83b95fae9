package shaders_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/shaders"
)

const testSky = `#version 410 core
uniform float glow = 0.5;            // @range 0 2 Glühen, свечение
uniform vec3 paint;                  // @color #0000FF
uniform vec4 veil = vec4(1.0);       // @colour
uniform vec2 sun = vec2(300, 3.8e2); // @point
uniform float plain;                 // not @range 0 1
/* uniform float old;                // @range 0 1
*/
// uniform float older;              // @range 0 1
void main() {
}
`

// folder is a shader folder with testSky for a sky and nothing in its looks.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder {
	f := folder{t, filepath.Join(t.TempDir(), "my shaders é")}
	f.load()
	f.write("sky.frag", testSky)
	for day := range shaders.Days + 1 {
		f.write(shaders.LookFile(day), "version = 1\n")
	}
	return f
}

func (f folder) path(file string) string { return filepath.Join(f.dir, file) }

func (f folder) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) write(file, text string) {
	f.Helper()
	f.check(os.MkdirAll(filepath.Dir(f.path(file)), 0o755))
	f.check(os.WriteFile(f.path(file), []byte(text), 0o644))
}

func (f folder) read(file string) string {
	f.Helper()
	data, err := os.ReadFile(f.path(file))
	f.check(err)
	return string(data)
}

func (f folder) load() (*shaders.Set, []shaders.Problem) {
	f.Helper()
	f.check(shaders.Seed(f.dir))
	set := shaders.Sources{Dir: f.dir}.Read(shaders.Builtin())
	return set, set.Problems()
}

func (f folder) loadClean() *shaders.Set {
	f.Helper()
	set, problems := f.load()
	if problems != nil {
		f.Fatal(problems)
	}
	return set
}

// wantProblem checks that there is one problem, which begins with place and mentions cause.
func wantProblem(t *testing.T, problems []shaders.Problem, place, cause string) {
	t.Helper()
	if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), place+": ") || !strings.Contains(problems[0].Message, cause) {
		t.Errorf("problems = %q, want one at %s about %q", problems, place, cause)
	}
}
