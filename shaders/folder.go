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
type Watcher struct{ files *disk.Watcher[Update] }

// Watch loads dir as [Load] does and then watches it. The first [Watcher.Poll]
// returns what was loaded.
func Watch(dir string) (*Watcher, error) {
	if err := seed(dir); err != nil {
		return nil, err
	}
	var paths []string
	for _, file := range glslFiles {
		paths = append(paths, filepath.Join(dir, file))
	}
	for day := range Days + 1 {
		paths = append(paths, filepath.Join(dir, LookFile(day)))
	}
	last := Builtin()
	return &Watcher{disk.Watch(func() Update {
		set, problems := last.reread(os.DirFS(dir))
		last = set
		return Update{set, problems}
	}, paths...)}, nil
}

// Poll returns the newest update that has not been taken yet. It never blocks or allocates.
func (w *Watcher) Poll() (update Update, ok bool) { return w.files.Poll() }

// Close stops watching.
func (w *Watcher) Close() { w.files.Close() }
