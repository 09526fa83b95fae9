package shaders_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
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
	if _, err := shaders.Watch(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("error = %v, want one that names the path", err)
	}
}

// watch runs a test on a fake clock. next lets half a second pass and returns what the watcher saw.
func watch(t *testing.T, test func(f folder, next func() shaders.Update)) {
	synctest.Test(t, func(t *testing.T) {
		f := newFolder(t)
		f.write("look.toml", "version = 1\nglow = 1.25\n")
		w, err := shaders.Watch(f.dir)
		f.check(err)
		defer w.Close()
		if first, ok := w.Poll(); !ok || first.Problems != nil {
			t.Fatalf("the first poll gave %v, %t", first.Problems, ok)
		}
		test(f, func() shaders.Update {
			time.Sleep(time.Second / 2)
			update, ok := w.Poll()
			if !ok {
				t.Fatal("the change went unnoticed")
			}
			return update
		})
		time.Sleep(time.Second)
		if _, ok := w.Poll(); ok {
			t.Error("an update came with no change")
		}
	})
}

func TestSavesInPlaceAndByRenameAreSeenWithinHalfASecond(t *testing.T) {
	watch(t, func(f folder, next func() shaders.Update) {
		f.write("sky.frag", testSky+"uniform float fresh = 3.0; // @range 0 9\n")
		if got := next().Set.Values(0)["fresh"][0]; got != 3 {
			f.Errorf("fresh = %g, want 3", got)
		}

		// The same size and time: only the file's identity tells.
		before, err := os.Stat(f.path("sky.frag"))
		f.check(err)
		f.write("sky.tmp", testSky+"uniform float fresh = 4.0; // @range 0 9\n")
		f.check(os.Chtimes(f.path("sky.tmp"), before.ModTime(), before.ModTime()))
		f.check(os.Rename(f.path("sky.tmp"), f.path("sky.frag")))
		if got := next().Set.Values(0)["fresh"][0]; got != 4 {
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
		{"sky.frag", testSky[:60], "", "half-written"},
		{"sky.frag", testSky[:len(testSky)-2], ":10", "half-written"},
		{"sky.frag", testSky + "\x00\x00", "", "half-written"},
		{"sky.frag", strings.Replace(testSky, "@range 0 2", "@range 0 0", 1), ":2", "low to high"},
		{"look.toml", deleted, "", "deleted"},
		{"look.toml", "", "", "empty"},
		{"look.toml", huge, "", "too large"},
		{"look.toml", "# A comm", "", "half-written"},
		{"look.toml", "version = 1\npaint = \"#12", ":2", "half-written"},
		{"look.toml", "version = 2\nglow = 0\n", ":1", "newer version"},
	} {
		watch(t, func(f folder, next func() shaders.Update) {
			good, err := os.ReadFile(f.path(test.file))
			f.check(err)
			if f.write(test.file, test.text); test.text == deleted {
				f.check(os.Remove(f.path(test.file)))
			}
			update := next()
			wantProblem(f.T, update.Problems, test.file+test.line, test.cause)
			if update.Set.Values(1)["glow"][0] != 1.25 || !strings.HasSuffix(update.Set.Source("sky.frag"), "main() {\n}\n") {
				f.Errorf("%s, %s: the last good version was lost", test.file, test.cause)
			}
			if f.write(test.file, string(good)); next().Problems != nil {
				f.Errorf("%s, %s: mending it did not clear the problem", test.file, test.cause)
			}
		})
	}
}
