package shaders_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"duskbloom/shaders"
	"duskbloom/shaders/internal/tunable"
)

func TestAnnotationsReadTheSameFromAnyEditor(t *testing.T) {
	want := []shaders.Tunable{
		{Name: "glow", Line: 2, Help: "Glühen, свечение", Kind: shaders.Range, Size: 1, Max: 2, Default: [4]float32{0.5}},
		{Name: "paint", Line: 3, Kind: shaders.Color, Size: 3, Max: 1, Default: [4]float32{0, 0, 1}},
		{Name: "veil", Line: 4, Kind: shaders.Color, Size: 4, Max: 1, Default: [4]float32{1, 1, 1, 1}},
		{Name: "sun", Line: 5, Kind: shaders.Point, Size: 2, Min: -4000, Max: 4000, Default: [4]float32{300, 380}},
	}
	for i := range want {
		want[i].File, want[i].Group = "sky.frag", "sky"
	}
	f := newFolder(t)
	windows := strings.ReplaceAll(testSky, "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	f.check(err)
	for name, text := range map[string]string{"clean": testSky, "BOM and CRLF": "\ufeff" + windows, "UTF-16": wide} {
		f.write("sky.frag", text)
		set := f.loadClean()
		if diff := cmp.Diff(want, set.Tunables()[:len(want)]); diff != "" || set.Tunables()[len(want)].Group == "sky" {
			t.Errorf("%s:\n%s", name, diff)
		}
		source := set.Source("sky.frag")
		if strings.ContainsFunc(source, func(r rune) bool { return r > '~' || r == '\r' }) || strings.Count(source, "\n") != strings.Count(testSky, "\n") {
			t.Errorf("%s: a driver would get %q", name, source)
		}
	}
}

func TestABadAnnotationNamesItsLineAndCauseAndSparesTheRest(t *testing.T) {
	f := newFolder(t)
	for line, cause := range map[string]string{
		"uniform float a; // @range 1":                     "needs two numbers",
		"uniform float a; // @range 0 lots":                `"lots" is not a plain number`,
		"uniform float a; // @range 0 NaN":                 `"NaN" is not a plain number`,
		"uniform float a; // @range 0 inf":                 "not a plain number",
		"uniform float a; // @range 2 1":                   "from low to high",
		"uniform float a = 5.0; // @range 0 1":             "outside its range of 0 to 1",
		"uniform float a = 1.0 / 3.0; // @range 0 1":       "in its default",
		"uniform vec3 a = vec3(1, 0); // @color":           "has 2 numbers and needs 3",
		"uniform float a; // @rnage 0 1":                   "@rnage is unknown",
		"uniform float a; // @":                            "is unknown",
		"uniform float a; // @color":                       "vec3 or a vec4",
		"uniform vec3 a; // @color #12":                    "not a colour",
		"uniform vec3 a; // @point":                        "must be a vec2",
		"uniform mat2 a; // @range 0 1":                    "type mat2",
		"uniform int a = 1.5; // @range 0 2":               "whole number",
		"uniform bool a; // @range 0 1":                    "takes @toggle",
		"uniform int a; // @enum One":                      "two names",
		"uniform float a; // @step 0.1":                    "says what it is",
		"uniform float a; // @range 0 1 @step 0":           "above 0",
		"uniform float a[2] = float[](1.0); // @range 0 1": "has 1 elements and needs 2",
		"uniform float a[65]; // @range 0 1":               "up to 64",
		"uniform sampler2D a; // @texture none.png":        "none.png: the file is missing",
		"uniform float a, b; // @range 0 1":                "one whole uniform",
		"// @range 0 1":                                    "one whole uniform",
		"uniform float glow = 1.0; // @range 0 1 too":      "already annotated at sky.frag:2",
	} {
		f.write("sky.frag", testSky+line)
		set, problems := f.load()
		wantProblem(t, problems, "sky.frag:12", cause)
		if _, bad := set.Defaults()["a"]; bad || set.Defaults()["glow"][0] != 0.5 {
			t.Errorf("%s: defaults are %v", line, set.Defaults())
		}
	}
}

func TestEveryKindOfUniformGetsAControl(t *testing.T) {
	f := newFolder(t)
	f.write("sky.frag", `// @author nobody
uniform int count = 3;    // @range 1 9 Of suns
uniform bool on = true;   // @toggle
// @group Far away
uniform int mode = 1;     // @enum Soft Hard
uniform highp float rate; /// @range 1 2 @step 0.25 @group Near
uniform vec3 hot = vec3(3); // @color @range 0 4
uniform vec3 pair[2];     // @color #FF0000 #0000FF
uniform vec2 ends[2] = vec2[](vec2(1, 2), vec2(3)); // @range 0 4
void main() {}`)
	far := "Far away"
	want := []shaders.Tunable{
		{Name: "count", Group: "sky", Help: "Of suns", Size: 1, Min: 1, Max: 9, Integer: true, Default: [4]float32{3}},
		{Name: "on", Group: "sky", Kind: shaders.Toggle, Size: 1, Max: 1, Integer: true, Default: [4]float32{1}},
		{Name: "mode", Group: far, Kind: shaders.Enum, Size: 1, Max: 1, Integer: true, Default: [4]float32{1}, Menu: &tunable.Menu{Labels: []string{"Soft", "Hard"}, Values: []float32{0, 1}}},
		{Name: "hot", Group: far, Kind: shaders.Color, Size: 3, Max: 4, Default: [4]float32{3, 3, 3}},
		{Name: "pair[0]", Group: far, Kind: shaders.Color, Size: 3, Max: 1, Default: [4]float32{1, 0, 0}},
		{Name: "pair[1]", Group: far, Kind: shaders.Color, Size: 3, Max: 1, Default: [4]float32{0, 0, 1}},
		{Name: "ends[0]", Group: far, Size: 2, Max: 4, Default: [4]float32{1, 2}},
		{Name: "ends[1]", Group: far, Size: 2, Max: 4, Default: [4]float32{3, 3}},
		{Name: "rate", Group: "Near", Size: 1, Min: 1, Max: 2, Step: 0.25, Default: [4]float32{1}},
	}
	if diff := cmp.Diff(want, f.loadClean().Tunables()[:len(want)], cmpopts.IgnoreFields(shaders.Tunable{}, "File", "Line")); diff != "" {
		t.Error(diff)
	}
}

func TestWhatWouldBeIgnoredIsPointedOut(t *testing.T) {
	f := newFolder(t)
	f.write("sky.frag", testSky+"uniform float a; // @range 0 1 @colr\n")
	f.write("glow.frag", "void main() {}")
	unused, warnings := f.loadClean().Audit(shaders.Compiled{"": {"glow", "paint", "veil", "plain", "a"}})
	for i, want := range []string{"glow.frag: nothing reads", "sky.frag:6: @range makes no control", "sky.frag:12: @colr", "sky.frag:6: nothing sets plain"} {
		if len(warnings) != 4 || !strings.HasPrefix(warnings[i].Error(), want) || len(unused) != 1 || unused[0] != "sun" {
			t.Fatalf("unused = %q and warnings = %q, want %q among them", unused, warnings, want)
		}
	}
}

func FuzzNoFilePanics(f *testing.F) {
	f.Add(testSky, "version = 1\n[sky]\nglow = 1\npaint = '#102030'\nsun = [1, 2]")
	f.Add(`/*{"INPUTS":[{"NAME":"a","TYPE":"long","VALUES":[2]}],"PASSES":[{"TARGET":"b","WIDTH":"$a/2"}]}*/void main(){}`, "version = 2\n[stack]\neffects = ['x']\n[files]\nx = '#include <x>'")
	f.Add("/*/", "version = 1\n[[sky]]\nglow = 1\nsun = [{x = 1}]")
	f.Fuzz(func(t *testing.T, sky, look string) {
		dir := newFolder(t)
		dir.write("sky.frag", sky)
		dir.write("look.toml", look)
		set, _ := dir.load()
		for _, each := range set.Tunables() {
			dir.check(each.Check(set.Values(1)[each.Name]))
		}
	})
}

func TestOnlyTheLiveBranchOfAConditionalCounts(t *testing.T) {
	f := folder{t, t.TempDir()}
	for opening, want := range map[string]float32{
		"#if 0": 2, "#if 1": 1, "#ifdef NONE": 2, "#ifndef GL_ES": 1, "#if __VERSION__ < 300": 2,
		"#define N 2\n#define M (N + 1)\n#if M * 2 > 5 && !defined NONE": 1,
		"#define N\n#undef N\n#if defined(N) || 0":                       2,
		"#if 1\n#elif 1":                       0,
		"#if 0\n#define N\n#endif\n#ifdef N":   2,
		"#if 0\n#if 1\n#else\n#endif\n#elif 1": 1,
		"#ifdef GL_ARB_gpu_shader5":            1, // only a driver knows, so the first counts
	} {
		f.write("sky.frag", opening+"\nuniform float n = 1.0; // @range 0 9\n#else\nuniform float n = 2.0; // @range 0 9\n#endif\n"+
			"#if 0\nuniform float off; // @range 1 0\nvoid mainImage() { gl_FragColor\n#include \"none\"\n#endif\nvoid main() {}")
		if set, problems := f.load(); set.Defaults()["n"][0] != want || problems != nil || set.Sky() != nil {
			t.Errorf("%q: n = %g, want %g; problems: %q", opening, set.Defaults()["n"][0], want, problems)
		}
	}
}
