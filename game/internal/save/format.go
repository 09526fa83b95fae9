package save

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"duskbloom/game/internal/replay"
)

// format is one of the files in the data folder.
type format struct {
	name     string
	version  int
	limitMiB int64
	salvage  string // tells the player what becomes of a damaged one
}

var (
	settingsFormat = format{"settings.toml", 1, 1, " Settings that could not be read have their defaults."}
	scoresFormat   = format{"scores.jsonl", 1, 32, " Any scores that could be read still count."}
	seasonFormat   = format{"season.save", 1, replay.MaxSize >> 20, ""}
)

// errNewer is what a decoder returns for a later release's file.
var errNewer = errors.New("from a newer version")

// place is where a format may be written, as load found it.
type place struct {
	name   string
	vacant bool  // no file has the name now
	err    error // the file is in the way: it could be neither read nor moved
}

// load hands a file's content to decode, which takes what it can from it.
// A damaged file is moved aside, if the folder is locked. A newer version's
// stays as it is, and a file beside it serves this version.
func (s *Store) load(f format, locked bool, decode func(name string, data []byte) error) place {
	data, err := s.folder.read(f.name, f.limitMiB)
	if err == nil {
		err = decode(f.name, data)
	}
	path := s.folder.path(f.name)
	var fault damage
	switch {
	case err == nil:
		return place{name: f.name}
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return place{name: f.name, vacant: true}
	case errors.Is(err, errNewer):
		f.name = tagged(f.name, fmt.Sprintf("v%d", f.version))
		s.notify("%s is from a newer version of the game and is left as it is. This version uses %s beside it.", path, f.name)
		return s.load(f, locked, decode)
	case !errors.As(err, &fault):
		s.notify("%s cannot be read: %v. It is left as it is.", path, cause(err))
		return place{err: err}
	}
	if locked {
		var kept string
		if kept, err = s.folder.keep(f.name); err == nil {
			s.notify("%s %v. It is kept as %s.%s", path, fault, kept, f.salvage)
			return place{name: f.name, vacant: true}
		}
	}
	s.notify("%s %v.%s", path, fault, f.salvage)
	return place{err: err}
}

func (s *Store) write(to place, data []byte) error {
	if to.err != nil {
		return to.err
	}
	return s.folder.write(to.name, data)
}
