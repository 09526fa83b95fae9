package shaders_test

import (
	"maps"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskbloom/shaders"
)

func TestAVersion1LookOpensWholeAndIsWrittenBackTheSame(t *testing.T) {
	f := newFolder(t)
	set := f.loadClean()
	got, problems := set.ReadLook("testdata/look-v1.toml")
	want := shaders.Values{"glow": {1.5}, "paint": {1, 128.0 / 255, 0}, "veil": {0, 0, 0, 128.0 / 255}, "sun": {320.5, -40}}
	if diff := cmp.Diff(want, got); diff != "" || problems != nil {
		t.Fatal(diff, problems)
	}

	all := maps.Clone(set.Defaults())
	maps.Copy(all, got)
	f.write("mine.toml", "# A look as version 1 wrote it.\nversion = 1\n")
	f.check(set.WriteLook(f.path("mine.toml"), all, set.Defaults()))
	written, err := os.ReadFile(f.path("mine.toml"))
	f.check(err)
	fixture, err := os.ReadFile("testdata/look-v1.toml")
	f.check(err)
	if diff := cmp.Diff(string(fixture), string(written)); diff != "" {
		t.Error(diff)
	}
}

func TestADayLiesOverTheLookWhichLiesOverTheDefaults(t *testing.T) {
	f := newFolder(t)
	f.write("look.toml", "\ufeff# été\r\nversion = 1.0\r\nglow = 1\r\nsun = [1, 2]\r\n")
	f.write("day2.toml", "version = 1\n[sky]\nglow = 2\n")
	set := f.loadClean()
	for day, glow := range map[int]float32{-1: 1, 0: 1, 1: 1, 2: 2, 7: 1, 9: 2} {
		values := set.Values(day)
		if values["glow"][0] != glow || values["sun"][1] != 2 || values["paint"][2] != 1 {
			t.Errorf("day %d has %v, want glow %g", day, values, glow)
		}
	}
	if allocs := testing.AllocsPerRun(10, func() { set.Values(3) }); allocs != 0 {
		t.Errorf("Values allocates %g times", allocs)
	}
}

func TestABadValueNamesItsLineAndCauseAndSparesTheRest(t *testing.T) {
	f := newFolder(t)
	for line, cause := range map[string]string{
		"glow = nan":      "glow is NaN",
		"glow = -inf":     "outside its range of 0 to 2",
		"glow = 2.01":     "outside its range of 0 to 2",
		"glow = 'much'":   "needs a value such as 0.5",
		"paint = 'green'": "not a colour",
		"paint = [1, 1]":  `such as "#0000FF"`,
		"glwo = 1":        "no shader has an annotated uniform named glwo",
	} {
		f.write("look.toml", "version = 1\n[sky]\n"+line+"\nsun = [5, 6]\n")
		set, problems := f.load()
		wantProblem(t, problems, "look.toml:3", cause)
		if values := set.Values(0); values["sun"][0] != 5 || values["glow"][0] != 0.5 {
			t.Errorf("%s: values are %v", line, values)
		}
	}
}

func TestWriteLookRefusesToLoseAnything(t *testing.T) {
	f := newFolder(t)
	set := f.loadClean()
	for cause, test := range map[string]struct {
		old  string
		glow float64
	}{"newer version": {"version = 3\n", 1}, "NaN": {"version = 1\nglow = 1\n", math.NaN()}} {
		f.write("mine.toml", test.old)
		err := set.WriteLook(f.path("mine.toml"), shaders.Values{"glow": {float32(test.glow)}}, nil)
		now, _ := os.ReadFile(f.path("mine.toml"))
		if err == nil || !strings.Contains(err.Error(), cause) || string(now) != test.old {
			t.Errorf("%s: error %v, and the file holds %q", cause, err, now)
		}
	}
}

func TestAVersion2LookOpensWholeAndIsWrittenBackTheSame(t *testing.T) {
	set := shaders.Sources{Look: "testdata/look-v2.toml"}.Read(shaders.Builtin())
	crt, look := set.Effect("effects/crt.frag"), set.Look()
	if set.Problems() != nil || !crt.On(set.Values(2)) || crt.On(set.Values(3)) || set.Values(5)["landColor"] != [4]float32{0, 1, 0} ||
		set.Values(0)["effects/crt/phosphor"][0] != 2 || set.Image(&set.Sky().Tunables[0], look.Textures).Pix[0] != 255 {
		t.Errorf("problems: %q; values: %v", set.Problems(), set.Values(3))
	}

	f := folder{t, t.TempDir()}
	fixture, err := os.ReadFile("testdata/look-v2.toml")
	f.check(err)
	f.write("mine.toml", "# A look as version 2 wrote it.\nversion = 1\n")
	_, err = set.SaveLookAs(f.path("mine.toml"), shaders.Builtin().Look(), look)
	f.check(err)
	written, err := os.ReadFile(f.path("mine.toml"))
	f.check(err)
	if diff := cmp.Diff(string(fixture), string(written)); diff != "" {
		t.Error(diff)
	}
}

func TestSomebodysLookCannotReadFilesFromBeyondTheFolder(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("private.glsl", "void main() {}")
	f.write("theirs.toml", `version = 2
stack.effects = ["a.frag", "../private.glsl"]
files."a.frag" = '#include "../private.glsl"'`)
	set := shaders.Sources{Dir: f.path("glsl"), Look: f.path("theirs.toml")}.Read(shaders.Builtin())
	if len(set.Effects()) > 0 || len(set.Problems()) != 2 {
		t.Errorf("%d effects, and the problems %q", len(set.Effects()), set.Problems())
	}
}

func TestALooksOwnShaderHoldsUntilTheFoldersIsNextChanged(t *testing.T) {
	f, sky := folder{t, t.TempDir()}, func(n string) string { return "uniform float n = " + n + "; // @range 0 9\nvoid main() {}" }
	f.write("mine.toml", "version = 2\n[files]\n'sky.frag' = '''"+sky("1")+"'''")
	sources, set := shaders.Sources{Dir: f.dir, Look: f.path("mine.toml")}, shaders.Builtin()
	for i, step := range []struct {
		folder string
		want   float32
	}{{"2", 1}, {"2", 1}, {"3", 3}, {"2", 2}} {
		f.write("sky.frag", sky(step.folder))
		set = sources.Read(set)
		if _, warnings := set.Audit(nil); set.Defaults()["n"][0] != step.want || (warnings != nil) != (step.want == 1) {
			t.Errorf("step %d: n = %g, want %g; warnings: %q", i, set.Defaults()["n"][0], step.want, warnings)
		}
	}
}

func TestATunedValueComesBackFromASavedLook(t *testing.T) {
	for _, c := range []struct {
		dir   string // of the effect
		value [4]float32
	}{
		{"effects", [4]float32{1, -0.5, 0}},
		{"day1", [4]float32{1}},
		{"files", [4]float32{1}},
		{"stack", [4]float32{1}},
		{"version", [4]float32{1}},
	} {
		f, file := folder{t, t.TempDir()}, c.dir+"/mist.frag"
		f.check(os.Mkdir(f.path(c.dir), 0o755))
		f.write(file, "uniform vec3 shift; // @color @range -1 1\nvoid main() {}")
		stack := shaders.Stack{Effects: []string{file}}
		set := shaders.Sources{Dir: f.dir, Stack: &stack}.Read(shaders.Builtin())
		look, shift := set.Look().Clone(), set.Effect(file).Tunables[1]
		look.Stack, look.Layers[0][shift.Name] = stack, shift.Tuned(c.value)
		_, err := set.SaveLookAs(f.path("mine.toml"), set.Look(), look)
		f.check(err)
		back := shaders.Sources{Look: f.path("mine.toml")}.Read(shaders.Builtin())
		if got := back.Values(0)[shift.Name]; got != c.value || back.Problems() != nil {
			t.Errorf("%s = %v, want %v; problems: %q", shift.Name, got, c.value, back.Problems())
		}
	}
}
