package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want(t *testing.T, path, content string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != content {
		t.Errorf("%s holds %.40q (%v), want %.40q", filepath.Base(path), got, err, content)
	}
}

func addDot(old []byte) ([]byte, error) { return append(old, '.'), nil }

func TestUpdatesAtOnceAllCount(t *testing.T) {
	f := File{filepath.Join(t.TempDir(), "new folder", "dots"), 1}
	var copies sync.WaitGroup
	for range 20 {
		copies.Go(func() {
			if _, err := f.Update(addDot); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	want(t, f.Path, strings.Repeat(".", 20))
}

func TestAFileOfNoUseIsKeptBeforeItIsReplaced(t *testing.T) {
	dir := t.TempDir()
	f := File{filepath.Join(dir, "dots.txt"), 1}
	for _, c := range []struct{ old, keptAs string }{{"garbage", "dots.old-1.txt"}, {strings.Repeat(".", 1<<20+1), "dots.old-2.txt"}} {
		must(t, os.WriteFile(f.Path, []byte(c.old), 0o644))
		keptAs, err := f.Update(func(old []byte) ([]byte, error) {
			if string(old) == "garbage" {
				return nil, Damage("has no dots")
			}
			return addDot(old)
		})
		if err != nil || keptAs != c.keptAs {
			t.Errorf("kept as %q (%v), want %q", keptAs, err, c.keptAs)
		}
		want(t, filepath.Join(dir, c.keptAs), c.old)
		want(t, f.Path, ".")
	}
}

func TestAFailedUpdateLeavesTheFile(t *testing.T) {
	f := File{filepath.Join(t.TempDir(), "dots"), 1}
	must(t, os.WriteFile(f.Path, []byte("mine"), 0o644))
	fails := func(change func([]byte) ([]byte, error)) {
		t.Helper()
		if _, err := f.Update(change); err == nil {
			t.Error("the update succeeded")
		}
		want(t, f.Path, "mine")
	}
	fails(func([]byte) ([]byte, error) { return []byte("half"), errors.New("refused") })
	fails(func([]byte) ([]byte, error) { return make([]byte, 1<<20+1), nil })
	must(t, os.Mkdir(f.Path+Unfinished, 0o755))
	fails(addDot)
}

func TestALinkStaysALinkAndItsFileKeepsItsPermissions(t *testing.T) {
	dir := t.TempDir()
	link, file := filepath.Join(dir, "link"), filepath.Join(dir, "file")
	must(t, os.Symlink("file", link))
	if !Same(link, file) || Same(link, filepath.Join(t.TempDir(), "file")) {
		t.Error("Same does not tell files that are still to be written")
	}
	must(t, Write(link, []byte("first")))
	must(t, os.Chmod(file, 0o600))
	must(t, Write(link, []byte("second")))
	want(t, file, "second")
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 || !Same(link, file) {
		t.Errorf("the file is now %v (%v)", info.Mode(), err)
	}
}
