package render_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// edited returns the built-in shaders with one file replaced.
func edited(t *testing.T, dir, file, source string) *shaders.Set {
	t.Helper()
	if err := shaders.Seed(dir); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, file), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	return shaders.Sources{Dir: dir}.Read(shaders.Builtin())
}

// plainSky is saved as a Windows editor might. The expression is on line 7.
func plainSky(expression string) string {
	return strings.ReplaceAll("\ufeff"+`#version 410 core
/* Ciel d'été,
   небо */
uniform vec3 paint; // @color #204060
out vec4 fragment;
void main() {
    fragment = vec4(`+expression+`, 1.0);
}`, "\n", "\r\n")
}

func TestABrokenShaderNamesItsLineAndTheLastGoodOneGoesOn(t *testing.T) {
	r, list := blank(t)
	list.Sky.On = true
	dir := t.TempDir()
	if problems := r.Reload(edited(t, dir, "sky.frag", plainSky("paint"))); problems != nil {
		t.Fatal(problems)
	}
	wantPixel(t, shoot(r, list), 9, 9, 0x204060, "the new sky at its default")

	list.Uniforms = shaders.Values{"paint": {1, 0, 0}}
	for _, slip := range []string{"pant", "paint +* 2"} {
		problems := r.Reload(edited(t, dir, "sky.frag", plainSky(slip)))
		if len(problems) == 0 || problems[0].File != "sky.frag" || problems[0].Line != 7 {
			t.Errorf("%s gave %v, want a problem at sky.frag:7", slip, problems)
		}
		wantPixel(t, shoot(r, list), 9, 9, 0xFF0000, "the last good sky, tuned")
	}

	if problems := r.Reload(edited(t, dir, "sky.frag", plainSky("paint.bgr"))); problems != nil {
		t.Fatal(problems)
	}
	wantPixel(t, shoot(r, list), 9, 9, 0x0000FF, "the mended sky, still tuned")
}

func TestAShaderThatDoesNotLinkIsReported(t *testing.T) {
	r, list := blank(t)
	source := strings.Replace(shaders.Builtin().Source("tint.frag"), "vec4 sprite() {", "vec4 missing();\nvec4 sprite() { if (place.x < 0.0) return missing();", 1)
	problems := r.Reload(edited(t, t.TempDir(), "tint.frag", source))
	if len(problems) == 0 || !strings.Contains(problems[0].Error(), "tint.frag") || !strings.Contains(problems[0].Error(), "missing") {
		t.Errorf("problems = %v, want the file and the function named", problems)
	}
	list.World.Rect(whole, red)
	wantPixel(t, shoot(r, list), 9, 9, 0xFF0000, "a sprite")
}

func TestAThousandReloadsLeakNoObject(t *testing.T) {
	r, list := blank(t)
	list.Sky.On, list.Quality = true, draw.High
	dir := t.TempDir()
	var sets []*shaders.Set
	for _, expression := range []string{"paint", "slip", "paint.bgr"} {
		sets = append(sets, edited(t, dir, "sky.frag", plainSky(expression)))
	}
	sets = append(sets, edited(t, dir, "sky.frag", "#version 410 core\nvoid absent();\nvoid main() { absent(); }"))
	r.Draw(list, 64, 36)
	before := r.Objects()
	for i := range 1000 {
		if failed := r.Reload(sets[i%4]) != nil; failed != (i%2 == 1) {
			t.Fatalf("reload %d: failed = %t", i, failed)
		}
		if i%50 == 0 {
			r.Draw(list, 64+i, 36+i)
		}
	}
	r.Draw(list, 64, 36)
	if after := r.Objects(); after != before || before == 0 {
		t.Errorf("%d objects became %d", before, after)
	}
}
