package disk

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// watchedFolder is a temporary folder with a watcher on something in it.
type watchedFolder struct {
	*testing.T
	dir     string
	watcher *Watcher[string]
}

func (f *watchedFolder) at(name string) string { return filepath.Join(f.dir, name) }

func (f *watchedFolder) do(err error) {
	if f.Helper(); err != nil {
		f.Fatal(err)
	}
}

func (f *watchedFolder) put(name, text string) {
	f.do(os.MkdirAll(filepath.Dir(f.at(name)), 0o755))
	f.do(os.WriteFile(f.at(name), []byte(text), 0o644))
}

func (f *watchedFolder) link(name, target string) {
	f.do(os.Symlink(target, f.at("new-link")))
	f.do(os.Rename(f.at("new-link"), f.at(name)))
}

// start watches root with one of the ways to watch, and each time reads one file.
func (f *watchedFolder) start(way func(func() string, ...string) *Watcher[string], root, file string) {
	f.watcher = way(func() string { text, _ := os.ReadFile(f.at(file)); return string(text) }, f.at(root))
	f.Cleanup(f.watcher.Close)
}

// want waits for a reading, and then for the watcher to be asleep again.
func (f *watchedFolder) want(text string) {
	f.Helper()
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if got, ok := f.watcher.Poll(); ok && got == text {
			time.Sleep(5 * settleTime)
			return
		}
	}
	f.Fatalf("%q was never read", text)
}

func newWatchedFolder(t *testing.T) *watchedFolder {
	t.Parallel()
	return &watchedFolder{T: t, dir: t.TempDir()}
}

func TestAWatchSeesSavesInPlaceAndByRenameAndDeletion(t *testing.T) {
	f := newWatchedFolder(t)
	f.put("a", "first")
	f.start(Watch, "a", "a")
	f.want("first")
	f.put("a", "in place")
	f.want("in place")
	for _, text := range []string{"renamed", "renamed again"} {
		f.do(Write(f.at("a"), []byte(text)))
		f.want(text)
	}
	f.do(os.Remove(f.at("a")))
	f.want("")
}

func TestAWatchSeesFoldersThatAppearLaterOrAreReplaced(t *testing.T) {
	f := newWatchedFolder(t)
	f.start(Watch, "a/b/c", "a/b/c")
	f.want("")
	f.do(os.Mkdir(f.at("a"), 0o755))
	time.Sleep(5 * settleTime)
	f.put("a/b/c", "made")
	f.want("made")
	f.do(os.Rename(f.at("a/b"), f.at("a/old")))
	f.put("a/b/c", "replaced")
	f.want("replaced")
	f.put("a/b/c", "edited")
	f.want("edited")
}

func TestAWatchFollowsLinksAndSeesThemChange(t *testing.T) {
	f := newWatchedFolder(t)
	f.put("one/file", "one")
	f.put("two/file", "two")
	f.put("links/other", "")
	f.link("folder", "one")
	f.link("links/file", "../folder/file")
	f.start(Watch, "links/file", "links/file")
	f.want("one")
	f.do(Write(f.at("one/file"), []byte("edited")))
	f.want("edited")
	f.link("folder", f.at("two"))
	f.want("two")
	f.link("folder", "folder")
	f.want("")
}

func TestABusyNeighbourNeitherCausesNorDelaysAReading(t *testing.T) {
	f := newWatchedFolder(t)
	f.start(Watch, "a", "a")
	f.want("")
	for i := range 5000 {
		if f.put("log", strconv.Itoa(i)); i == 100 {
			f.do(Write(f.at("a"), []byte("saved")))
		}
		if got, ok := f.watcher.Poll(); ok {
			if got != "saved" {
				t.Errorf("%q was read with no change", got)
			}
			return
		}
		time.Sleep(time.Millisecond)
	}
	t.Error("the save went unseen")
}

func TestATreeIsWatchedAtAnyDepthAndMayBeOneFile(t *testing.T) {
	f := newWatchedFolder(t)
	f.start(WatchTree, "pack", "pack/cards/new/card.toml")
	f.want("")
	f.put("pack/cards/old/card.toml", "")
	f.want("")
	f.put("pack/cards/new/card.toml", "made")
	f.want("made")
	f.put("pack/cards/new/card.toml", "edited")
	f.want("edited")

	f.put("pack.zip", "zip")
	f.start(WatchTree, "pack.zip", "pack.zip")
	f.want("zip")
	f.do(Write(f.at("pack.zip"), []byte("zipped again")))
	f.want("zipped again")
}
