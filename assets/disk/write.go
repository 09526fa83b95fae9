package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// Unfinished ends the name of a file that is being written, so that what a kill leaves can be told.
const Unfinished = ".saving"

// Write replaces a file whole or not at all. A link stays a link, the file keeps
// its permissions, and a pipe or a device is written through. It is for a file
// that nothing else changes; for any other, use [File.Update].
func Write(path string, data []byte) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return writeThrough(path, data)
	}
	path = target(path)
	file, err := os.Create(path + Unfinished)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if info != nil {
		_ = file.Chmod(info.Mode().Perm()) // some file systems have none
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return robustio.Rename(file.Name(), path) // which waits while Windows holds the file
}

// writeThrough gives up on a pipe that nothing reads, which would hold its writer for ever.
func writeThrough(path string, data []byte) error {
	done := make(chan error, 1)
	go func() { done <- os.WriteFile(path, data, 0o644) }()
	select {
	case err := <-done:
		return err
	case <-time.After(patience):
		return errors.New("nothing is reading it")
	}
}

// Remove deletes a file. A link to it stays, for the next one.
func Remove(path string) error { return os.Remove(target(path)) }

// target follows links, even to a file that is not there yet.
func target(path string) string {
	const mostLinks = 40
	for range mostLinks {
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(link) {
			dir, _ := filepath.EvalSymlinks(filepath.Dir(path)) // it has just been read through
			link = filepath.Join(dir, link)
		}
		path = link
	}
	return path
}

// Keep copies a file to a free name beside it, such as settings.old-1.toml, and returns that name.
func Keep(path string) (string, error) {
	from, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer from.Close()
	for n := 1; ; n++ {
		name := Tagged(path, fmt.Sprintf("old-%d", n))
		to, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = io.Copy(to, from)
		if err = cmp.Or(err, to.Sync(), to.Close()); err != nil {
			_ = os.Remove(name) // half a copy would pass for the whole
			return "", err
		}
		return filepath.Base(name), nil
	}
}

// Tagged puts a tag before a name's extension, so that the file still opens with a double click.
func Tagged(name, tag string) string {
	ext := filepath.Ext(name)
	return strings.TrimSuffix(name, ext) + "." + tag + ext
}

// Same reports whether two paths lead to one file, or would once it is written.
func Same(a, b string) bool {
	if first, err := os.Stat(a); err == nil {
		second, err := os.Stat(b)
		return err == nil && os.SameFile(first, second)
	}
	a, b = target(a), target(b)
	return filepath.Base(a) == filepath.Base(b) && (a == b || Same(filepath.Dir(a), filepath.Dir(b)))
}
