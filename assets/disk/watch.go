package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const (
	// settleTime is how long files must lie still before they are read, so that a save made in several steps is seen whole.
	settleTime = 20 * time.Millisecond
	// retryTime is how often files are looked at while the system refuses to watch them.
	retryTime = time.Second
	// largestTree is the most files and folders that are watched under one root.
	largestTree = 20_000
)

// Watcher reads some files again whenever one of them is saved, made or deleted.
type Watcher[T any] struct {
	readings chan T
	stop     chan struct{}
}

// Watch calls read at once, and then on a goroutine of its own after each change.
func Watch[T any](read func() T, paths ...string) *Watcher[T] {
	return Follow(func(watch func(string)) T {
		for _, path := range paths {
			watch(path)
		}
		return read()
	})
}

// WatchTree is [Watch] for all that is under each root, at any depth. A root may also be one file, such
// as a zip, or be missing for now. It does not look into hidden folders, nor linked ones below a root.
func WatchTree[T any](read func() T, roots ...string) *Watcher[T] {
	return Follow(func(watch func(string)) T {
		for _, root := range roots {
			Tree(root, watch)
		}
		return read()
	})
}

// Tree calls watch for a root and all that is under it, as [WatchTree] does. It is for use with [Follow].
func Tree(root string, watch func(path string)) {
	watch(root)
	count := 0
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch count++; {
		case count > largestTree:
			return fs.SkipAll
		case err == nil && name != "." && entry.IsDir() && entry.Name()[0] == '.':
			return fs.SkipDir
		}
		watch(filepath.Join(root, name))
		return nil // what cannot be read is for the reader to report
	})
}

// Follow is [Watch] for files that lead to others. Each time, read names the files to watch
// from then on, by calling watch just before it opens each.
func Follow[T any](read func(watch func(path string)) T) *Watcher[T] {
	w := &Watcher[T]{readings: make(chan T, 1), stop: make(chan struct{})}
	if first := w.read(read); len(first) > 0 {
		go w.watch(read, first)
	}
	return w
}

// Poll returns the newest reading that has not been taken yet. It never blocks or allocates.
func (w *Watcher[T]) Poll() (reading T, ok bool) {
	select {
	case reading = <-w.readings:
		return reading, true
	default:
		return reading, false
	}
}

// Close stops watching.
func (w *Watcher[T]) Close() { close(w.stop) }

// stamps holds the details of each file, or nil for one that is not there.
type stamps map[string]fs.FileInfo

func (w *Watcher[T]) read(read func(watch func(string)) T) stamps {
	files := stamps{}
	reading := read(func(path string) {
		if _, watched := files[path]; !watched {
			files[path], _ = os.Stat(path)
		}
	})
	w.Poll() // any that still waits is out of date
	w.readings <- reading
	return files
}

// watch sleeps until the system reports something in a folder that matters, and then compares the files' details.
func (w *Watcher[T]) watch(read func(watch func(string)) T, files stamps) {
	var folders folderWatch
	defer folders.close()
	due, unread := time.After(0), false
	for {
		select {
		case <-w.stop:
			return
		case <-folders.events:
		case <-folders.errors: //nolint:errcheck // events were lost, which comparing the files makes up for
		case <-due:
			due = nil
			grown, err := folders.cover(files)
			switch changed := files.refresh(); {
			case changed:
				unread = true
			case unread:
				files, unread = w.read(read), false
			case err != nil:
				due = time.After(retryTime)
			case !grown:
				continue
			}
		}
		if due == nil {
			due = time.After(settleTime)
		}
	}
}

func (s stamps) refresh() (changed bool) {
	for path, before := range s {
		s[path], _ = os.Stat(path)
		changed = changed || !unchanged(before, s[path])
	}
	return changed
}

func unchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size() && a.Mode() == b.Mode() && os.SameFile(a, b)
}
