package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Refusal is a file that a shader asked for, in a folder that it may not read.
type Refusal struct{ Path string }

// Folder is the one that would have to be allowed.
func (r Refusal) Folder() string { return filepath.Dir(r.Path) }

func (r Refusal) Error() string {
	return fmt.Sprintf("a shader may read only the visible files of its own folder. If you trust this one, allow %s in the workbench or with --allow-folder", r.Folder())
}

// refuse keeps a shader to its own folder and those that are allowed, wherever links lead. Its own
// may be the home folder, so the hidden files there do not count.
func (s *Store) refuse(f File) (_ Refusal, refused bool) {
	if s.Added[f.Name] == f.Path {
		return Refusal{}, false
	}
	target := followLinks(f.Path)
	if inside, ok := Within(followLinks(f.home), target); ok && !strings.Contains("/"+inside, "/.") {
		return Refusal{}, false
	}
	return Refusal{target}, !slices.ContainsFunc(s.Allowed, func(folder string) bool {
		_, ok := Within(followLinks(folder), target)
		return ok
	})
}

// followLinks returns where a path really leads, as far as it exists.
func followLinks(path string) string {
	path, _ = filepath.Abs(path) // with no working directory it is empty, and within nothing
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if dir := filepath.Dir(path); dir != path && dir != "." {
		return filepath.Join(followLinks(dir), filepath.Base(path))
	}
	return path
}

// Within returns a path as it is named from a folder, if it lies inside that.
func Within(folder, path string) (name string, ok bool) {
	inside, err := filepath.Rel(folder, path)
	return filepath.ToSlash(inside), folder != "" && err == nil && filepath.IsLocal(inside)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
