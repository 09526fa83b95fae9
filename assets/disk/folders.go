package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"
)

// folderWatch has the system report on the folders that some paths depend on. A watch on a file itself
// would end when an editor saves by renaming another over it.
type folderWatch struct {
	system *fsnotify.Watcher
	events <-chan fsnotify.Event
	errors <-chan error
}

// cover watches the folders that the files need now, and no others. If it has added any, something may
// have happened there just before, so the caller should look once more.
func (w *folderWatch) cover(files stamps) (grown bool, err error) {
	if w.system == nil {
		if w.system, err = fsnotify.NewWatcher(); err != nil {
			return false, err
		}
		w.events, w.errors = w.system.Events, w.system.Errors
	}
	needed := folderSet{}
	for path := range files {
		needed.addFor(path)
	}
	kept := 0
	for _, folder := range w.system.WatchList() {
		if needed[folder] {
			kept++
		} else {
			_ = w.system.Remove(folder) // it may have gone already
		}
	}
	for folder := range needed {
		err = errors.Join(err, w.system.Add(folder)) // again, since the name may now be another folder's
	}
	return len(w.system.WatchList()) > kept, err
}

func (w *folderWatch) close() {
	if w.system != nil {
		_ = w.system.Close()
	}
}

// folderSet holds folders by their real paths.
type folderSet map[string]bool

// addFor adds the folder that a path is or is in, or the nearest that exists, and each that holds a link on the way.
func (s folderSet) addFor(path string) {
	const mostLinks = 40 // which ends a loop of them
	links := 0
	var resolve func(path string) (resolved string, isFolder bool)
	resolve = func(path string) (string, bool) {
		if filepath.Dir(path) == path {
			return path, true
		}
		parent, isFolder := resolve(filepath.Dir(path))
		if !isFolder {
			return "", false
		}
		path = filepath.Join(parent, filepath.Base(path))
		if info, err := os.Lstat(path); err == nil && info.Mode().Type() == fs.ModeDir {
			return path, true
		}
		s[parent] = true
		target, err := os.Readlink(path)
		if links++; err != nil || links > mostLinks {
			return "", false
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(parent, target)
		}
		return resolve(target)
	}
	if path, err := filepath.Abs(path); err == nil {
		if folder, isFolder := resolve(path); isFolder {
			s[folder] = true
		}
	}
}
