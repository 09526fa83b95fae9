// Package store finds the files that shaders and looks name, and decides which of them may be read.
//
// A file has a name, by which a look knows it, and comes from the first layer that has it: the
// disk, then the copies that a look holds, then the files built into the program. A shader that
// was added from elsewhere on disk has a place of its own: what added/a.frag calls noise.png is
// named added/a.frag/noise.png, so no two shaders' files meet.
package store

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Layer is where a file came from.
type Layer uint8

// The layers.
const (
	Builtin Layer = iota + 1 // the program, or a file in the folder that is just like the program's
	Look                     // a copy in the look's file
	Unsaved                  // a copy that is not in the look's file yet
	Folder                   // the shader folder
	Outside                  // anywhere else on disk
)

// Layers says what each layer holds. Copies are in the form that [Layers.Copy] gives.
type Layers struct {
	Added   map[string]string // the paths of files that the user has picked, by name
	Folder  string
	Unsaved map[string]string
	Look    map[string]string
	Builtin fs.FS
	// Allowed has the folders that a shader may read from, beside its own.
	Allowed []string
	// Trim, unless nil, takes from a text whatever a look need not hold.
	Trim func(name, text string) string
}

// File is one that has been read.
type File struct {
	Name    string
	Content string // text, or an image's bytes
	From    Layer
	Path    string // where on disk it is, or would be

	home     string // the folder that it may refer within
	owner    string // the added shader in whose place it is
	relative string // to that shader's folder
}

func (f File) inFolder() bool { return f.owner == "" && filepath.IsLocal(f.Name) }

// ErrMissing is the error for a file that no layer has.
var ErrMissing = errors.New("the file is missing or was deleted")

// Memory is what one reading hands on to the next.
type Memory struct {
	seen      map[string]bool // the paths that have had a file
	rivalries map[string]rivalry
}

// rivalry is between a file on disk and a look's copy of it. Whichever was changed last is used.
type rivalry struct {
	disk, copied string
	diskWins     bool
	agreed       bool // the file has been just like this copy, and so descends from it
}

// Seen reports whether a path has had a file.
func (m Memory) Seen(path string) bool { return m.seen[path] }

// ForAnotherLook forgets what concerns a look's copies.
func (m Memory) ForAnotherLook() Memory { return Memory{seen: m.seen} }

// Descends reports whether the named file on disk is known to have been made from the look's copy.
func (m Memory) Descends(name string) bool { return m.rivalries[name].agreed }

// Store is one reading of the layers.
type Store struct {
	Layers
	Memory
	// Served holds each file that has been read, by name.
	Served map[string]File
	// Refusals lists the files that were not read because their folders are not allowed.
	Refusals []Refusal
	// Hidden names the files on disk that a look's copy was used in place of.
	Hidden []string

	watch func(path string)
	budget
}

// New begins a reading. It calls watch, unless that is nil, before it opens each path.
func New(layers Layers, last Memory, watch func(path string)) *Store {
	s := &Store{Layers: layers, Memory: Memory{map[string]bool{}, map[string]rivalry{}}, Served: map[string]File{}, watch: watch}
	maps.Copy(s.seen, last.seen)
	maps.Copy(s.rivalries, last.rivalries)
	return s
}

// Open reads a file that the game or a look's stack names.
func (s *Store) Open(name string) (File, error) {
	f := s.locate(name)
	if picked := s.Added[name]; picked != "" {
		f = File{Name: name, Path: picked, home: filepath.Dir(picked), owner: name, relative: path.Base(name)}
	} else if IsAdded(name) && !exists(f.Path) {
		f = File{Name: name, owner: name, relative: path.Base(name)}
	}
	return s.read(f)
}

// Beside reads a file that another one refers to. A copy has no path, so somebody's look reaches
// nothing on disk but the shader folder.
func (s *Store) Beside(from File, reference string) (File, error) {
	reference = strings.ReplaceAll(reference, `\`, "/")
	next := File{Name: path.Join(path.Dir(from.Name), reference), home: from.home, owner: from.owner}
	if from.Path != "" {
		next.Path = filepath.Join(filepath.Dir(from.Path), filepath.FromSlash(reference))
	}
	if from.owner != "" {
		next.relative = path.Join(path.Dir(from.relative), reference)
		if next.Name = from.owner; next.relative != path.Base(from.owner) {
			next.Name += "/" + next.relative
		}
	}
	switch {
	case next.Path != "" || s.copyOf(next.Name).From != 0 && from.owner != "":
		return s.read(next)
	case from.owner != "": // in a look from 1.1.0, added shaders share their folder
		return s.read(s.locate(path.Join(path.Dir(from.owner), next.relative)))
	}
	return s.read(s.locate(next.Name))
}

// Optional is Beside for a file that need not be there. Nobody is asked to allow a folder for one that is not.
func (s *Store) Optional(from File, reference string) (File, error) {
	refusals := s.Refusals
	f, err := s.Beside(from, reference)
	if refusal, refused := errors.AsType[Refusal](err); refused && !exists(refusal.Path) {
		s.Refusals, err = refusals, ErrMissing
	}
	return f, err
}

func (s *Store) locate(name string) File {
	if s.Folder == "" || !filepath.IsLocal(name) {
		return File{Name: name}
	}
	return File{Name: name, Path: filepath.Join(s.Folder, filepath.FromSlash(name)), home: s.Folder}
}

// copyOf returns a copy as the look holds it, or a file that is from nowhere.
func (s *Store) copyOf(name string) File {
	if text, has := s.Unsaved[name]; has {
		return File{Content: text, From: Unsaved}
	} else if text, has := s.Look[name]; has {
		return File{Content: text, From: Look}
	}
	return File{}
}

// read fills in a file from the first layer that has it.
func (s *Store) read(f File) (_ File, err error) {
	if served, has := s.Served[f.Name]; has {
		return served, nil
	}
	copied := s.copyOf(f.Name)
	shipped, errShipped := fs.ReadFile(s.Builtin, f.Name)
	f.Content, err = s.readDisk(f)
	_, refused := errors.AsType[Refusal](err)
	absent := errors.Is(err, ErrMissing) && !s.seen[f.Path] || refused && copied.From != 0
	isShipped := errShipped == nil && (absent || f.Content == string(shipped))
	switch {
	case err != nil && !absent:
		return File{}, err
	case copied.From != 0 && (!s.diskWins(f, copied.Content) || absent):
		if !absent && !isShipped {
			s.Hidden = append(s.Hidden, f.Name)
		}
		if absent || f.inFolder() {
			f.Path, f.home = "", ""
		}
		f.From = copied.From
		if f.Content, err = fromCopy(f.Name, copied.Content); err != nil {
			return File{}, err
		}
	case isShipped:
		f.Content, f.From = string(shipped), Builtin
	case absent:
		return File{}, ErrMissing
	case f.inFolder():
		f.From = Folder
	default:
		f.From = Outside
	}
	s.Served[f.Name] = f
	return f, nil
}

// diskWins settles a rivalry. At first a file in the folder loses, and any other wins.
func (s *Store) diskWins(f File, copied string) bool {
	r, known := s.rivalries[f.Name]
	switch {
	case f.Path == "":
		return false
	case known && r.disk == f.Content && r.copied == copied:
		return r.diskWins
	case f.Content == copied || s.Copy(f) == copied:
		r.diskWins, r.agreed = true, true
	case !known:
		r.diskWins = !f.inFolder()
	default:
		r.diskWins, r.agreed = r.disk != f.Content, r.agreed && r.copied == copied
	}
	r.disk, r.copied = f.Content, copied
	s.rivalries[f.Name] = r
	return r.diskWins
}

// Watch asks to be told when a path changes.
func (s *Store) Watch(path string) {
	if s.watch != nil {
		s.watch(path)
	}
}

// ReadPath reads and watches a file that the user has named, whatever its folder.
func (s *Store) ReadPath(path string, limitMiB int64) ([]byte, error) {
	s.Watch(path)
	data, err := ReadFile(path, limitMiB)
	if err == nil {
		s.seen[path] = true
	}
	return data, err
}

func (s *Store) readDisk(f File) (string, error) {
	if f.Path == "" {
		return "", ErrMissing
	}
	if refusal, refused := s.refuse(f); refused {
		if !slices.Contains(s.Refusals, refusal) {
			s.Refusals = append(s.Refusals, refusal)
		}
		return "", refusal
	}
	if IsImage(f.Name) {
		data, err := s.ReadPath(f.Path, imageLimitMiB)
		return withoutMetadata(string(data)), err
	}
	data, err := s.ReadPath(f.Path, TextLimitMiB)
	if err != nil {
		return "", err
	}
	return Text(data)
}
