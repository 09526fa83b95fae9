package shaders_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"duskbloom/shaders"
)

func TestAMissingOrEmptyFolderGetsTheBuiltInFilesWhichHaveNoProblems(t *testing.T) {
	missing, empty := folder{t, t.TempDir() + "/a/b"}, folder{t, t.TempDir()}
	empty.write(".DS_Store", "")
	for _, f := range []folder{missing, empty} {
		if diff := cmp.Diff(shaders.Builtin().Values(3), f.loadClean().Values(3)); diff != "" {
			t.Error(diff)
		}
	}
	for _, group := range []string{"sky", "tint", "particles", "bloom"} {
		if !slices.ContainsFunc(shaders.Builtin().Tunables(), func(t shaders.Tunable) bool { return t.Group == group }) {
			t.Errorf("nothing in %s is tunable", group)
		}
	}
}

func TestAFileInPlaceOfTheFolderIsAnError(t *testing.T) {
	path := newFolder(t).path("sky.frag")
	if err := shaders.Seed(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("error = %v, want one that names the path", err)
	}
}

// watch runs a test on a watched folder. next waits for the watcher to see a change, and to come to rest.
func watch(t *testing.T, test func(f folder, next func() *shaders.Set)) {
	t.Run("", func(t *testing.T) {
		t.Parallel()
		f := newFolder(t)
		f.write("look.toml", "version = 1\nglow = 1.25\n")
		w := shaders.Sources{Dir: f.dir}.Watch(shaders.Builtin())
		defer w.Close()
		if first, ok := w.Poll(); !ok || first.Problems() != nil {
			t.Fatalf("the first poll gave %v, %t", first.Problems(), ok)
		}
		test(f, func() *shaders.Set {
			var last *shaders.Set
			for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
				if update, ok := w.Poll(); ok {
					last, deadline = update, time.Now().Add(time.Second/10)
				}
			}
			if last == nil {
				t.Fatal("the change went unnoticed")
			}
			return last
		})
		time.Sleep(time.Second / 10)
		if _, ok := w.Poll(); ok {
			t.Error("an update came with no change")
		}
	})
}

func TestSavesInPlaceAndByRenameAreSeen(t *testing.T) {
	watch(t, func(f folder, next func() *shaders.Set) {
		f.write("sky.frag", testSky+"uniform float fresh = 3.0; // @range 0 9\n")
		if got := next().Values(0)["fresh"][0]; got != 3 {
			f.Errorf("fresh = %g, want 3", got)
		}

		// The same size and time: only the file's identity tells.
		before, err := os.Stat(f.path("sky.frag"))
		f.check(err)
		f.write("sky.tmp", testSky+"uniform float fresh = 4.0; // @range 0 9\n")
		f.check(os.Chtimes(f.path("sky.tmp"), before.ModTime(), before.ModTime()))
		f.check(os.Rename(f.path("sky.tmp"), f.path("sky.frag")))
		if got := next().Values(0)["fresh"][0]; got != 4 {
			f.Errorf("fresh = %g, want 4", got)
		}
	})
}

func TestAnUnusableFileIsNamedAndItsLastGoodVersionHolds(t *testing.T) {
	const deleted = "\x01"
	huge := strings.Repeat("#\n", 1<<19+1)
	for _, test := range []struct{ file, text, line, cause string }{
		{"sky.frag", deleted, "", "deleted"},
		{"sky.frag", " \n", "", "empty"},
		{"sky.frag", huge, "", "too large"},
		{"sky.frag", testSky + "\x00\x00", "", "half-written"},
		{"sky.frag", strings.Replace(testSky, "@range 0 2", "@range 0 0", 1), ":2", "low to high"},
		{"look.toml", deleted, "", "deleted"},
		{"look.toml", "", "", "empty"},
		{"look.toml", huge, "", "too large"},
		{"look.toml", "# A comm", "", "half-written"},
		{"look.toml", "version = 1\npaint = \"#12", ":2", "half-written"},
		{"look.toml", "version = 3\nglow = 0\n", ":1", "newer version"},
	} {
		watch(t, func(f folder, next func() *shaders.Set) {
			good, err := os.ReadFile(f.path(test.file))
			f.check(err)
			if f.write(test.file, test.text); test.text == deleted {
				f.check(os.Remove(f.path(test.file)))
			}
			update := next()
			wantProblem(f.T, update.Problems(), test.file+test.line, test.cause)
			if update.Values(1)["glow"][0] != 1.25 || !strings.HasSuffix(update.Source("sky.frag"), "main() {\n}\n") {
				f.Errorf("%s, %s: the last good version was lost", test.file, test.cause)
			}
			if f.write(test.file, string(good)); next().Problems() != nil {
				f.Errorf("%s, %s: mending it did not clear the problem", test.file, test.cause)
			}
		})
	}
}

func TestAFolderMayHoldOnlyWhatDiffers(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("look.toml", "version = 1\neclipse = 1\n")
	set := f.loadClean()
	if entries, _ := os.ReadDir(f.dir); set.Values(0)["eclipse"][0] != 1 || !set.SameCode(shaders.Builtin()) || len(entries) != 1 {
		t.Errorf("eclipse = %v, with %d files in the folder", set.Values(0)["eclipse"], len(entries))
	}
}

func TestAnIncludeIsRelativeReadOnceWatchedAndBlamedAtItsOwnLine(t *testing.T) {
	watch(t, func(f folder, next func() *shaders.Set) {
		f.check(os.Mkdir(f.path("lib"), 0o755))
		f.write("lib/a.glsl", "#version 410 core\n#include \"b.glsl\"\n#include \"a.glsl\"\n")
		f.write("sky.frag", testSky+"#include \"lib/a.glsl\"\n// #include \"none\"\n#include \"lib/b.glsl\"\nlast")
		update := next()
		wantProblem(f.T, update.Problems()[:1], "lib/a.glsl:2", "cannot include b.glsl")

		f.write("lib/b.glsl", "\nuniform float shared = 2.0; // @range 0 9")
		set := next()
		lines := strings.Split(set.Source("sky.frag"), "\n")
		at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "shared") })
		got := set.Locate([]shaders.Problem{{File: "sky.frag", Line: at + 1}, {File: "sky.frag", Line: len(lines)}})
		if diff := cmp.Diff([]shaders.Problem{{File: "lib/b.glsl", Line: 2}, {File: "sky.frag", Line: 15}}, got); diff != "" || set.Problems() != nil || set.Values(0)["shared"][0] != 2 {
			f.Error(diff, set.Problems())
		}
	})
}

func TestEveryBuiltInLookAndEffectLoadsClean(t *testing.T) {
	all := []shaders.Sources{{Stack: &shaders.Stack{Effects: shaders.BuiltinEffects()}}}
	for _, name := range shaders.BuiltinLooks() {
		all = append(all, shaders.Sources{Look: name})
	}
	for _, sources := range all {
		set := sources.Read(shaders.Builtin())
		if _, warnings := set.Audit(nil); set.Problems() != nil || warnings != nil || len(set.Effects()) == 0 {
			t.Errorf("%+v has %d effects, with %q and %q", sources, len(set.Effects()), set.Problems(), warnings)
		}
	}
}
