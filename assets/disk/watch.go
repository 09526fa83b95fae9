package disk

import (
	"io/fs"
	"os"
	"time"
)

// pollEvery is also how long files must lie still before they are read, so that
// a save made in several steps is seen whole.
const pollEvery = 20 * time.Millisecond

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

func (w *Watcher[T]) watch(read func(watch func(string)) T, files stamps) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	unread := false
	for {
		select {
		case <-w.stop:
			return
		case <-ticker.C:
		}
		if files.refresh() {
			unread = true
		} else if unread {
			files, unread = w.read(read), false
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
