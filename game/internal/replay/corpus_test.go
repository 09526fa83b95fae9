package replay

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The corpus holds what each release recorded, a folder an edition, and a round with a pack from before edition 2 was closed.
// Nothing writes to it: a test that fails here means that players' replays would fail too.
// The portable tests play it on other processors.
func corpus(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	if len(paths) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	return paths
}

func TestCorpusOfReplaysVerifies(t *testing.T) {
	for _, path := range append(corpus(t, "corpus/*/*.replay"), corpus(t, "formats/*.replay")...) {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			r, err := Load(path)
			check(t, err)
			_, err = r.Verify()
			check(t, err)
		})
	}
}

func resumeFile(t *testing.T, path string) *Recorder {
	saved, err := os.ReadFile(path)
	check(t, err)
	r, err := Resume(saved)
	check(t, err)
	_, err = r.Replay().Verify()
	check(t, err)
	return r
}

// NAME.WHEN.season was saved in the course of NAME.replay, whose later commands must bring it to the same end.
func TestCorpusOfSeasonsCarriesOn(t *testing.T) {
	for _, path := range corpus(t, "formats/*.season") {
		resumeFile(t, path)
	}
	for _, path := range corpus(t, "corpus/*/*.season") {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			name, _, _ := strings.Cut(path, ".")
			whole, err := Load(name + ".replay")
			check(t, err)
			r, tick := resumeFile(t, path), 0
			for cmd := range whole.each() {
				if tick++; tick > r.World.Tick {
					r.Step(cmd)
				}
			}
			if got := r.World.Result(); !agrees(r.World, whole.Result) {
				t.Errorf("it ends as %+v, want %+v", got, whole.Result)
			}
		})
	}
}
