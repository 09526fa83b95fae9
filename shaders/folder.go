package shaders

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"duskbloom/assets/disk"
)

// Load reads the shaders and looks in dir. If dir is missing or empty, it first
// writes the built-in ones there. The built-in file stands in for one that is
// not there, and for one that is of no use, which is reported as a problem.
func Load(dir string) (*Set, []Problem, error) {
	if err := Seed(dir); err != nil {
		return nil, nil, err
	}
	set := Sources{Dir: dir}.Read(Builtin())
	return set, set.Problems(), nil
}

// Seed writes the built-in files to a folder that is missing or empty, and leaves any other alone.
func Seed(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot use %s as the shader folder: %w", dir, err)
	}
	// Hidden files, such as a file manager or version control leaves, do not count.
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name()[0] != '.' }) {
		return nil
	}
	// Named looks are kept in the data folder, so copies here would not be read.
	if err := errors.Join(os.CopyFS(dir, builtinFiles), os.RemoveAll(filepath.Join(dir, looksFolder))); err != nil {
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
type Watcher struct{ files *disk.Watcher[Update] }

// Watch loads dir as [Load] does and then watches it. The first [Watcher.Poll]
// returns what was loaded.
func Watch(dir string) (*Watcher, error) {
	if err := Seed(dir); err != nil {
		return nil, err
	}
	return Sources{Dir: dir}.Watch(Builtin()), nil
}

// Watch reads the sources as [Sources.Read] does, for the first [Watcher.Poll], and then watches every file that it tried.
func (s Sources) Watch(last *Set) *Watcher {
	return &Watcher{disk.Follow(func(watch func(path string)) Update {
		last = s.read(last, watch)
		return Update{last, last.Problems()}
	})}
}

// Poll returns the newest update that has not been taken yet. It never blocks or allocates.
func (w *Watcher) Poll() (update Update, ok bool) { return w.files.Poll() }

// Close stops watching.
func (w *Watcher) Close() { w.files.Close() }
