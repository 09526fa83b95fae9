package disk

import (
	"io/fs"
	"os"
	"slices"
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
	w := &Watcher[T]{readings: make(chan T, 1), stop: make(chan struct{})}
	first := stamp(paths)
	w.readings <- read()
	go w.watch(read, paths, first)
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

func (w *Watcher[T]) watch(read func() T, paths []string, stamps []fs.FileInfo) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	unread := false
	for {
		select {
		case <-w.stop:
			return
		case <-ticker.C:
		}
		if now := stamp(paths); !slices.EqualFunc(now, stamps, unchanged) {
			stamps, unread = now, true
		} else if unread {
			reading := read()
			w.Poll() // any that still waits is out of date
			w.readings <- reading
			unread = false
		}
	}
}

// stamp returns the details of each file, or nil for one that is not there.
func stamp(paths []string) []fs.FileInfo {
	stamps := make([]fs.FileInfo, len(paths))
	for i, path := range paths {
		stamps[i], _ = os.Stat(path)
	}
	return stamps
}

func unchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size() && a.Mode() == b.Mode() && os.SameFile(a, b)
}
