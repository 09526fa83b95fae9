package pack

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"duskbloom/assets"
)

// The limits of a pack.
const (
	MaxFiles    = 2000 // folders count too
	MaxFileSize = 8 << 20
	MaxSize     = 64 << 20 // of all its files, unpacked
	MaxTOMLSize = 32 << 10
	maxDepth    = 5
)

// Base returns the built-in pack.
var Base = sync.OnceValue(func() *Pack {
	p, err := Read("base", assets.Base())
	if err != nil {
		panic(err) // tests read it, so no build gets this far
	}
	return p
})

// Open reads the pack in a folder or a zip. The path of its pack.toml will do too. Its error is [Faults].
func Open(where string) (*Pack, error) {
	if strings.EqualFold(filepath.Base(where), ManifestFile) {
		where = filepath.Dir(where)
	}
	info, err := os.Stat(where)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, refusal(where, "there is no such folder or zip")
	case err != nil:
		return nil, refusal(where, err.Error())
	case info.IsDir():
		root, err := os.OpenRoot(where) // which follows no link out of the folder
		if err != nil {
			return nil, refusal(where, err.Error())
		}
		defer root.Close()
		return Read(where, root.FS())
	case !info.Mode().IsRegular():
		return nil, refusal(where, "it is neither a folder nor a zip")
	case info.Size() > MaxSize:
		return nil, refusal(where, tooLarge(MaxSize))
	}
	archive, err := zip.OpenReader(where)
	if err != nil {
		return nil, refusal(where, "it is neither a folder nor a zip that can be read")
	}
	defer archive.Close()
	if len(archive.File) > MaxFiles {
		return nil, refusal(where, tooMany)
	}
	return Read(where, archive)
}

func refusal(where, why string) Faults { return Faults{{File: where, Message: why}} }

func tooLarge(limit int) string { return fmt.Sprintf("it is larger than %d MiB", limit>>20) }

var tooMany = fmt.Sprintf("it holds more than %d files and folders", MaxFiles)

// Read reads a pack from a file system, at its top or in its only folder, as zipping a folder leaves it.
func Read(where string, files fs.FS) (*Pack, error) {
	top, found := findTop(files)
	if !found {
		return nil, refusal(where, "it is not a pack, since it has no "+ManifestFile)
	}
	held, entries, size := map[string][]byte{}, 0, 0
	err := fs.WalkDir(files, top, func(name string, entry fs.DirEntry, err error) error {
		inPack := strings.ToLower(strings.TrimPrefix(name, top+"/"))
		switch entries++; {
		case err != nil:
			return refusal(filepath.Join(where, name), err.Error())
		case entries > MaxFiles:
			return refusal(where, tooMany)
		case name != top && (hidden(entry.Name()) || strings.Count(inPack, "/") >= maxDepth):
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		case entry.IsDir():
			return nil
		case held[inPack] != nil:
			return refusal(filepath.Join(where, name), "another file's name differs from it only in case")
		}
		if held[inPack], err = readFile(files, name); err != nil {
			return refusal(filepath.Join(where, name), err.Error())
		}
		if size += len(held[inPack]); size > MaxSize {
			return refusal(where, tooLarge(MaxSize))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return New(filepath.Join(where, top), held)
}

// hidden reports whether a name is that of something which an editor or a file manager left behind.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

func findTop(files fs.FS) (top string, found bool) {
	top = "."
	for range 2 {
		entries, _ := fs.ReadDir(files, top) // what cannot be listed has no manifest
		var folders []string
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), ManifestFile) {
				return top, true
			} else if entry.IsDir() && !hidden(entry.Name()) {
				folders = append(folders, path.Join(top, entry.Name()))
			}
		}
		if len(folders) != 1 {
			break
		}
		top = folders[0]
	}
	return "", false
}

func readFile(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name) // before opening it, which would wait for ever on a pipe
	switch {
	case err != nil:
		return nil, errors.New("it cannot be read, or is a link that leads out of the pack")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > MaxFileSize || info.Size() < 0:
		return nil, errors.New(tooLarge(MaxFileSize))
	}
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(f, data)
	return data, err
}
