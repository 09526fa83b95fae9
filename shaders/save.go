package shaders

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
)

// Saved says what a save did.
type Saved struct {
	Files []string // that were written
	Kept  []string // copies of those as they were, where the save would have lost something in them
	// Packed lists the files that the look now holds, and Dropped has the copies that it no longer does.
	Packed  []Copy
	Dropped map[string]string
}

// SaveLook writes the changes that turned was into now, to the set's own look: its one file, or
// those of its eight that they touch. Whatever else the files hold by then stays in them.
func (s *Set) SaveLook(was, now Look) (saved Saved, err error) {
	if s.sources.Look != "" {
		return s.SaveLookAs(s.sources.Look, was, now)
	}
	dir := s.sources.looksDir()
	if dir == "" {
		return saved, errors.New("there is no data folder")
	}
	for day := range now.Layers {
		from, to := was.Only(day), now.Only(day)
		if from.Equal(to) && (day > 0 || len(s.Fresh(now.Stack, false)) == 0) {
			continue
		}
		err := s.update(&saved, filepath.Join(dir, LookFile(day)), day, func(old Look, exists bool) Look {
			if !exists {
				old = from
			}
			if day > 0 {
				return old.Changed(from, to)
			}
			return s.withCopies(old.Changed(from, to), old, false, false)
		})
		if err != nil {
			return saved, err
		}
	}
	return saved, nil
}

// SaveLookAs writes a look as one file, with every shader and texture that it needs.
func (s *Set) SaveLookAs(path string, was, now Look) (saved Saved, err error) {
	err = s.update(&saved, path, look.Whole, func(old Look, exists bool) Look {
		if old = old.Over(shippedLook()); !exists {
			old = was
		}
		return s.withCopies(old.Changed(was, now), old, true, path != s.sources.Look).Less(shippedLook(), s.known)
	})
	return saved, err
}

// update edits a look's file as it is on disk now. A new one begins as the text of the set's own look.
func (s *Set) update(saved *Saved, path string, day int, change func(old Look, exists bool) Look) error {
	source := s.lookSource(path, day)
	var old, next Look
	keep := func(name string, err error) error {
		if name != "" {
			saved.Kept = append(saved.Kept, name)
		}
		return err
	}
	err := keep(disk.File{Path: path, LimitMiB: look.LimitMiB}.Update(func(data []byte) (_ []byte, err error) {
		file := source.Blank()
		if data != nil {
			if file, err = source.Parse(data); errors.Is(err, look.ErrNewer) {
				return nil, look.ErrNewer
			} else if err != nil {
				return nil, disk.Damage("is not a look")
			}
		} else if s.lookFile != nil {
			file = *s.lookFile
		}
		old, next = file.Look, change(file.Look, data != nil)
		text := file.Rewrite(next, s.tunables, s.known)
		inPlace := source.Holds(text, next)
		if !inPlace {
			if text = source.Blank().Rewrite(next, s.tunables, s.known); !source.Holds(text, next) {
				_, err := source.Parse([]byte(text))
				return nil, errors.Join(errors.New("it would not read back as it is now"), err)
			}
		}
		if data != nil && (!inPlace || s.supplants(old, next)) {
			err = keep(disk.Keep(path))
		}
		if bytes.Contains([]byte(disk.Text(data)), []byte("\r\n")) {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		return disk.Like(data, text), err
	}))
	if err != nil {
		return fmt.Errorf("%s was not replaced: %w", path, err)
	}
	if saved.Files = append(saved.Files, filepath.Base(path)); day <= 0 {
		saved.Packed, saved.Dropped = s.list(next.Files), maps.Clone(old.Files)
		maps.DeleteFunc(saved.Dropped, func(name, _ string) bool { return next.Files[name] != "" })
	}
	return nil
}

// supplants reports whether a save replaces a copy with a file that may not have been made from it.
func (s *Set) supplants(old, next Look) bool {
	for name, copied := range old.Files {
		from := s.served[name].From
		if next.Files[name] != copied && from != 0 && from != store.Look && (copied != s.look.Files[name] || !s.memory.Descends(name)) {
			return true
		}
	}
	return false
}
