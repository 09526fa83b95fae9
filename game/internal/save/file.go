package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/text"
)

// file is one of the data folder's files.
type file struct {
	name     string
	version  int
	limitMiB int64
	passing  bool // the game deletes it in time, so it is not missed if it goes alone

	known []byte // its content when this copy last understood or wrote it
}

// errNewer is what a reader returns for a later release's file.
var errNewer = errors.New("from a newer version")

func (s *Store) path(name string) string { return filepath.Join(s.folder, name) }

func (s *Store) onDisk(f *file) disk.File {
	return disk.File{Path: s.path(f.name), LimitMiB: f.limitMiB}
}

// read hands take a file's content, or nil if there is no such file, and leaves the file as it is.
func (s *Store) read(f *file, take func(data []byte) error) {
	if s.folder == "" {
		return
	}
	s.restore()
	data, err := s.onDisk(f).Read()
	if err == nil {
		err = take(data)
	}
	switch {
	case err == nil:
		f.known = data
	case errors.Is(err, errNewer):
		s.stepAside(f)
		s.read(f, take)
	case !s.reportDamage(f, err):
		s.notify(text.Format("{file} cannot be read: {cause}. It is left as it is.", s.fileArg(f.name), cause(err)))
	}
}

// update changes a file as [disk.File.Update] does, and reports whether the change reached the disk.
func (s *Store) update(f *file, change func(old []byte) ([]byte, error)) bool {
	if s.folder == "" {
		return false
	}
	s.restore()
	var data []byte
	keptAs, err := s.onDisk(f).Update(func(old []byte) (_ []byte, err error) {
		data, err = change(old)
		s.reportDamage(f, err)
		return data, err
	})
	if keptAs != "" {
		s.notify(text.Format("{file} has been replaced. The old one is kept as {copy}.", s.fileArg(f.name), text.Str("copy", keptAs)))
	}
	switch {
	case errors.Is(err, errNewer):
		s.stepAside(f)
		return s.update(f, change)
	case err != nil:
		s.cannotSave(err)
	case data != nil:
		f.known = data
	}
	return err == nil
}

// stepAside leaves a newer version's file alone, and uses one beside it from now on.
func (s *Store) stepAside(f *file) {
	newer := s.fileArg(f.name)
	f.name = disk.Tagged(f.name, fmt.Sprintf("v%d", f.version))
	s.notify(text.Format("{file} is from a newer version of the game and is left as it is. This version uses {other} beside it.",
		newer, text.Str("other", f.name)))
}

// restore writes back the files that have been deleted under the running game.
// That the settings are gone is the sign that the whole folder went.
func (s *Store) restore() {
	swept := s.settings.known != nil && s.missing(s.settings.name)
	for _, f := range s.files {
		if f.known == nil || f.passing && !swept || !s.missing(f.name) {
			continue
		}
		if _, err := s.onDisk(f).Update(func(old []byte) ([]byte, error) {
			if old != nil { // another copy has been quicker
				return nil, nil
			}
			return f.known, nil
		}); err != nil {
			s.cannotSave(err)
		}
	}
}

func (s *Store) missing(name string) bool {
	_, err := os.Stat(s.path(name))
	return errors.Is(err, fs.ErrNotExist)
}

// clearUnfinished removes what a kill in mid-save has left of the files that match. The folder must be locked.
func (s *Store) clearUnfinished(pattern string) {
	left, _ := fs.Glob(os.DirFS(s.folder), pattern+disk.Unfinished) // the pattern is sound
	for _, name := range left {
		if info, err := os.Lstat(s.path(name)); err == nil && info.Mode().IsRegular() && os.Remove(s.path(name)) == nil {
			s.notify(text.Format("The game was stopped while it saved {file}. What had been saved before is intact.",
				s.fileArg(strings.TrimSuffix(name, disk.Unfinished))))
		}
	}
}
