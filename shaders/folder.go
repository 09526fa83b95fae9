package shaders

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Load reads the shaders and looks in dir. If dir is missing or empty, it first
// writes the built-in ones there. A file that is of no use is reported as a
// problem, and the built-in one stands in for it.
func Load(dir string) (*Set, []Problem, error) {
	if err := seed(dir); err != nil {
		return nil, nil, err
	}
	set, problems := Builtin().reread(os.DirFS(dir))
	return set, problems, nil
}

func seed(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot use %s as the shader folder: %w", dir, err)
	}
	// Hidden files, such as a file manager or version control leaves, do not count.
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name()[0] != '.' }) {
		return nil
	}
	if err := os.CopyFS(dir, builtinFiles); err != nil {
		return fmt.Errorf("cannot write the built-in shaders to %s: %w", dir, err)
	}
	return nil
}

// Update is the state of a watched folder.
type Update struct {
	// Set has the last usable version of each file.
	Set *Set
	// Problems is all that is wrong with the files now.
	Problems []Problem
}

// Watcher rereads a folder when its files are saved.
type Watcher struct {
	updates chan Update
	stop    chan struct{}
}

// pollEvery is also how long files must lie still before they are read, so that
// a save made in several steps is seen whole.
const pollEvery = 20 * time.Millisecond

// Watch loads dir as [Load] does and then watches it. The first [Watcher.Poll]
// returns what was loaded.
func Watch(dir string) (*Watcher, error) {
	if err := seed(dir); err != nil {
		return nil, err
	}
	w := &Watcher{updates: make(chan Update, 1), stop: make(chan struct{})}
	stamps := stampFiles(dir)
	go w.watch(dir, stamps, w.publish(dir, Builtin()))
	return w, nil
}

// Poll returns the newest update that has not been taken yet. It never blocks or allocates.
func (w *Watcher) Poll() (update Update, ok bool) {
	select {
	case update = <-w.updates:
		return update, true
	default:
		return Update{}, false
	}
}

// Close stops watching.
func (w *Watcher) Close() { close(w.stop) }

func (w *Watcher) watch(dir string, stamps []fs.FileInfo, set *Set) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	unread := false
	for {
		select {
		case <-w.stop:
			return
		case <-ticker.C:
		}
		if now := stampFiles(dir); !slices.EqualFunc(now, stamps, unchanged) {
			stamps, unread = now, true
		} else if unread {
			set, unread = w.publish(dir, set), false
		}
	}
}

// publish reads the folder and puts the result in place of any update still waiting.
func (w *Watcher) publish(dir string, last *Set) *Set {
	set, problems := last.reread(os.DirFS(dir))
	w.Poll()
	w.updates <- Update{set, problems}
	return set
}

// stampFiles returns the details of each file, or nil for one that is not there.
func stampFiles(dir string) []fs.FileInfo {
	files := slices.Clone(glslFiles)
	for day := range Days + 1 {
		files = append(files, LookFile(day))
	}
	stamps := make([]fs.FileInfo, len(files))
	for i, file := range files {
		stamps[i], _ = os.Stat(filepath.Join(dir, file))
	}
	return stamps
}

func unchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size() && a.Mode() == b.Mode() && os.SameFile(a, b)
}
