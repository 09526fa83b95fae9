package shaders_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskbloom/shaders"
)

func TestAVersion1LookOpensWholeAndIsWrittenBackTheSame(t *testing.T) {
	fixture, f := folder{t, "testdata"}.read("look-v1.toml"), newFolder(t)
	f.write("look.toml", fixture)
	set := f.loadClean()
	want := shaders.Values{"glow": {1.5}, "paint": {1, 128.0 / 255, 0}, "veil": {0, 0, 0, 128.0 / 255}, "sun": {320.5, -40}}
	for name, value := range want {
		if got := set.Values(0)[name]; got != value {
			t.Errorf("%s = %v, want %v", name, got, value)
		}
	}

	f.write("look.toml", "# A look as version 1 wrote it.\nversion = 1\n")
	set = f.loadClean()
	now := set.Look().Clone()
	for _, each := range set.Tunables()[:len(want)] {
		now.Layers[0][each.Name] = shaders.Tuned(each, want[each.Name])
	}
	_, err := set.SaveLook(set.Look(), now)
	f.check(err)
	if diff := cmp.Diff(fixture, f.read("look.toml")); diff != "" {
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

func TestALookFromANewerVersionIsNeverReplaced(t *testing.T) {
	f, set := folder{t, t.TempDir()}, shaders.Builtin()
	f.write("mine.toml", "version = 3\n")
	if _, err := set.SaveLookAs(f.path("mine.toml"), set.Look(), set.Look()); err == nil || !strings.Contains(err.Error(), "newer version") || f.read("mine.toml") != "version = 3\n" {
		t.Errorf("error %v, and the file holds %q", err, f.read("mine.toml"))
	}
}

func TestAVersion2LookOpensWholeAndIsWrittenBackTheSame(t *testing.T) {
	set := shaders.Sources{Look: "testdata/look-v2.toml"}.Read(shaders.Builtin())
	crt, look, sky := set.Effect("effects/crt.frag"), set.Look(), set.Sky().Tunables
	channel := sky[slices.IndexFunc(sky, func(t shaders.Tunable) bool { return t.Kind == shaders.Texture })]
	if set.Problems() != nil || !crt.On(set.Values(2)) || crt.On(set.Values(3)) || set.Values(5)["landColor"] != [4]float32{0, 1, 0} ||
		set.Values(0)["effects/crt/phosphor"][0] != 2 || set.Image(&channel, look.Textures).Pix[0] != 255 {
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
		{"Day 9", [4]float32{1}},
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
		look.Stack, look.Layers[0][shift.Name] = stack, shaders.Tuned(shift, c.value)
		_, err := set.SaveLookAs(f.path("mine.toml"), set.Look(), look)
		f.check(err)
		back := shaders.Sources{Look: f.path("mine.toml")}.Read(shaders.Builtin())
		if got := back.Values(0)[shift.Name]; got != c.value || back.Problems() != nil {
			t.Errorf("%s = %v, want %v; problems: %q", shift.Name, got, c.value, back.Problems())
		}
	}
}

func TestATableIsReadAsMeantOrPointedOut(t *testing.T) {
	f := folder{t, t.TempDir()}
	red := [4]float32{1}
	for _, c := range []struct{ file, table, days, warning string }{
		{"mine.toml", "Day3", "3", ""},
		{"mine.toml", "Day3.sky", "3", ""},
		{"mine.toml", `"DAY 03"`, "3", ""},
		{"mine.toml", "day_3", "3", ""},
		{"mine.toml", "day8", "", "day1 to day7"},
		{"mine.toml", "day0.sky", "", "day1 to day7"},
		{"mine.toml", "sky.day3", "", "no effect has sky.day3.horizon"},
		{"mine.toml", "Effects.crt", "", "no effect has"},
		{"mine.toml", "effects.ctr", "", "no effect has"},
		{"mine.toml", "days3-5", "01234567", "is not a day"},
		{"mine.toml", "sky]\nhorizon = '#00FF00'\n[values", "01234567", "on line 3 too"},
		{"look.toml", "day3", "", "day3.toml"},
		{"day3.toml", "day3.sky", "3", ""},
	} {
		f.dir = t.TempDir()
		f.write(c.file, "version = 2\n["+c.table+"]\nhorizon = '#FF0000'\n")
		sources := shaders.Sources{Dir: f.dir}
		if c.file == "mine.toml" {
			sources = shaders.Sources{Look: f.path(c.file)}
		}
		set, days := sources.Read(shaders.Builtin()), ""
		for day := range shaders.Days + 1 {
			if set.Values(day)["horizon"] == red {
				days += string(rune('0' + day))
			}
		}
		_, warnings := set.Audit(nil)
		if days != c.days || set.Problems() != nil || (warnings != nil) != (c.warning != "") || warnings != nil && !strings.Contains(warnings[0].Error(), c.warning) {
			t.Errorf("[%s] in %s is for days %q, with %q and %q", c.table, c.file, days, set.Problems(), warnings)
		}
	}
}

func TestAGroupNamedLikeADayIsStillAGroup(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("sky.frag", "uniform float n; // @range 0 9 @group Day3\nvoid main() {}")
	f.write("look.toml", "version = 1\n\n[Day3]\nn = 4\n") // as 1.1.0 saved it
	if got := f.loadClean().Values(0)["n"][0]; got != 4 {
		t.Errorf("n = %g", got)
	}
}

func TestASaveTouchesOnlyWhatChanged(t *testing.T) {
	for _, c := range []struct{ before, after string }{
		{
			"# top\nversion = 2 # two\n\n[stack] # mine\neffects = [ # first\n  'effects/crt.frag', # tube\n]\n\n# sky\n[Sky]\n  sunGlow=0.50   # dim\n# gone\nsunDrop = 7 # low\n[day8]\nx = 1\n# end",
			"# top\nversion = 2 # two\n\n[stack] # mine\n# first\n# tube\neffects = [\"effects/crt.frag\", \"effects/heat-haze.frag\"]\n\n# sky\n[Sky]\n  sunGlow=2   # dim\n# gone\n# low\n[day8]\nx = 1\n\n[sky]\nsunRays = 2\n# end\n",
		},
		{
			"version = 1\nsky = { sunGlow = 1, sunDrop = 7 } # inline\nstack.effects = ['effects/crt.frag']\n",
			"version = 2\n# inline\nsky.sunGlow = 2\nsky.sunRays = 2\nstack.effects = [\"effects/crt.frag\", \"effects/heat-haze.frag\"]\n",
		},
		{
			"\ufeffversion = 1\r\nsunGlow = 1 # é\r\n[old]\r\nsunDrop = 7\r\n",
			"\ufeffversion = 2\r\nsunGlow = 2 # é\r\n\r\n[stack]\r\neffects = [\"effects/heat-haze.frag\"]\r\n\r\n[sky]\r\nsunRays = 2\r\n",
		},
	} {
		f := folder{t, t.TempDir()}
		f.write("look.toml", c.before)
		set := f.loadClean()
		now := set.Look().Clone()
		for _, each := range set.Tunables() {
			if each.Name == "sunGlow" || each.Name == "sunRays" {
				now.Layers[0][each.Name] = shaders.Tuned(each, [4]float32{2})
			}
		}
		delete(now.Layers[0], "sunDrop")
		now.Effects = append(now.Effects, "effects/heat-haze.frag")
		saved, err := set.SaveLook(set.Look(), now)
		f.check(err)
		if diff := cmp.Diff(c.after, f.read("look.toml")); diff != "" || saved.Kept != nil {
			t.Error(diff, saved.Kept)
		}
	}
}
