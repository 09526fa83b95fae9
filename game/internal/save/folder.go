package save

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// folder is the data folder's path. Its methods take names relative to it.
type folder string

const (
	lockName     = ".lock"
	lockPatience = 3 * time.Second
	unfinished   = ".saving" // ends the name of a file that is being written
)

// damage is a fault in a file's content, as opposed to one in reaching it.
// It completes the sentence "The file ...".
type damage string

func (d damage) Error() string { return string(d) }

const empty damage = "is empty"

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// lock creates the folder and shuts other copies of the game out of it.
func (f folder) lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(f.path(lockName))
	switch _, err := lock.TryLockContext(ctx, 2*time.Millisecond); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errors.New("another copy of the game has it locked")
	case err != nil:
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // closing the file unlocks it whatever else fails
}

func (f folder) read(name string, limitMiB int64) ([]byte, error) {
	info, err := os.Stat(f.path(name))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, damage("is not an ordinary file")
	case info.Size() > limitMiB<<20:
		return nil, damage(fmt.Sprintf("is larger than %d MiB", limitMiB))
	case info.Size() == 0:
		return nil, empty
	}
	return os.ReadFile(f.path(name))
}

// write replaces a file whole or not at all. It does its own first half, and
// not atomic.WriteFile's, so that what a kill leaves can be told by its name.
func (f folder) write(name string, data []byte) error {
	path := f.path(name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a settings file linked from a dotfiles folder stays linked
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path + unfinished)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	for _, err := range []error{err, file.Sync(), file.Close()} {
		if err != nil {
			return err
		}
	}
	return atomic.ReplaceFile(file.Name(), path)
}

// removeUnfinished clears away the writes that a kill cut short, and returns
// the names that they were meant for.
func (f folder) removeUnfinished() (names []string) {
	for _, pattern := range []string{"*", replayFolder + "/*"} {
		left, _ := fs.Glob(os.DirFS(string(f)), pattern+unfinished) // the pattern is sound
		for _, name := range left {
			if os.Remove(f.path(name)) == nil {
				names = append(names, strings.TrimSuffix(name, unfinished))
			}
		}
	}
	return names
}

// keep moves a file to a name that nothing has, such as settings.old-1.toml.
func (f folder) keep(name string) (string, error) {
	for n := 1; ; n++ {
		kept := tagged(name, fmt.Sprintf("old-%d", n))
		if _, err := os.Lstat(f.path(kept)); err != nil {
			return kept, os.Rename(f.path(name), f.path(kept))
		}
	}
}

// tagged puts a tag before a name's extension, so that the file still opens
// with a double click.
func tagged(name, tag string) string {
	ext := filepath.Ext(name)
	return strings.TrimSuffix(name, ext) + "." + tag + ext
}

// cause strips the system call and the path from an error.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
