package mods

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/pack"
)

// maxInstalled is the most packs that are listed from the packs folder.
const maxInstalled = 200

// reading is what was found at a path: a pack, its faults, or nothing.
type reading struct {
	path    string
	stamp   uint64 // of its files' names, sizes and times
	pack    *pack.Pack
	faults  pack.Faults
	missing bool
}

type readings []reading

func read(path string) reading {
	p, err := pack.Open(path)
	faults, _ := errors.AsType[pack.Faults](err) // which is the only error that it has
	_, err = os.Stat(path)
	return reading{path: path, pack: p, faults: faults, missing: errors.Is(err, fs.ErrNotExist)}
}

// rootOf returns a pack's own path, given that or the path of its manifest.
func rootOf(path string) string {
	if strings.EqualFold(filepath.Base(path), pack.ManifestFile) {
		return filepath.Dir(path)
	}
	return filepath.Clean(path)
}

// LooksLikePack reports whether a path is a folder, a zip or a pack's manifest.
func LooksLikePack(path string) bool {
	info, err := os.Stat(rootOf(path))
	return err == nil && (info.IsDir() || strings.EqualFold(filepath.Ext(path), ".zip"))
}

// Installed returns the paths of the packs in a folder.
func Installed(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // with no folder there are none
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if entry.Name()[0] != '.' && entry.Name() != "__MACOSX" && path == rootOf(path) && LooksLikePack(path) && len(paths) < maxInstalled {
			paths = append(paths, path)
		}
	}
	return paths
}

// watch follows the folder, and the entries that are elsewhere. Only a pack whose files have changed is read again.
func (l *Library) watch() {
	l.Close()
	folder, last := l.Folder, l.last
	var elsewhere []string
	for _, e := range l.Entries {
		if !l.installed(e.Path) {
			elsewhere = append(elsewhere, e.Path)
		}
	}
	l.watcher = disk.Follow(func(watch func(string)) (now readings) {
		if folder != "" {
			watch(folder)
		}
		for _, path := range slices.Concat(elsewhere, Installed(folder)) {
			stamp := stampOf(path, watch)
			if i := slices.IndexFunc(last, func(r reading) bool { return r.path == path && r.stamp == stamp }); i >= 0 {
				now = append(now, last[i])
			} else {
				r := read(path)
				r.stamp = stamp
				now = append(now, r)
			}
		}
		last = now
		return now
	})
}

// stampOf has a pack's files watched, and sums up their details. What editors keep beside a file does not count.
func stampOf(root string, watch func(string)) uint64 {
	sum := fnv.New64a()
	disk.Tree(root, func(path string) {
		watch(path)
		info, err := os.Stat(path)
		switch name := filepath.Base(path); {
		case err != nil, path != root && (name[0] == '.' || strings.HasSuffix(name, "~")):
		case info.IsDir():
			fmt.Fprintln(sum, path, info.Mode())
		default:
			fmt.Fprintln(sum, path, info.Mode(), info.Size(), info.ModTime().UnixNano())
		}
	})
	return sum.Sum64()
}
