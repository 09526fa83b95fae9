package shaders

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/assets/disk"
)

// ReadLook returns the values that a look file gives all days. One that is wrong is left out
// and the rest hold. If the file as a whole is of no use, the map is nil.
func (s *Set) ReadLook(path string) (Values, []Problem) {
	text, err := readLookFile(path, true)
	if err != nil {
		return nil, []Problem{asProblem(filepath.Base(path), err)}
	}
	values := Values{}
	for name, setting := range text.Layers[0] {
		if t, known := s.known[name]; known {
			if value, err := setting.For(t); err == nil {
				values[name] = value
			}
		}
	}
	return values, s.check(text.Layers[0])
}

func readLookFile(path string, days bool) (lookText, error) {
	data, err := readLimited(path, lookLimitMiB)
	if err != nil {
		return lookText{}, err
	}
	return parseLook(filepath.Base(path), data, days)
}

func asProblem(file string, err error) Problem {
	if fault, ok := errors.AsType[lookFault](err); ok {
		return fault.Problem
	}
	return Problem{File: file, Message: err.Error()}
}

// WriteLook saves, atomically, those of values that differ from under, the look
// that the file will lie over. Colours are kept to eight bits a channel. An existing
// file keeps its comments and the values that no shader has; a file from a newer
// version is never replaced.
func (s *Set) WriteLook(path string, values, under Values) error {
	_, err := s.update(path, true, func(l Look) (Look, error) {
		l = l.Clone()
		for _, t := range s.tunables {
			value, set := values[t.Name]
			if base, has := under[t.Name]; !set || has && base == value || t.Size == 0 {
				delete(l.Layers[0], t.Name)
			} else if err := t.Check(value); err != nil {
				return l, err
			} else {
				l.Layers[0][t.Name] = t.Tuned(value)
			}
		}
		return l, nil
	})
	return err
}

// update changes a look file as it is on disk now. One that cannot be read is kept under another name.
func (s *Set) update(path string, days bool, change func(Look) (Look, error)) (keptAs string, err error) {
	keptAs, err = disk.File{Path: path, LimitMiB: lookLimitMiB}.Update(func(old []byte) (_ []byte, err error) {
		var text lookText // with no file, it has no layers
		if old != nil {
			if text, err = parseLook(filepath.Base(path), old, days); errors.Is(err, errNewer) {
				return nil, errNewer
			} else if err != nil {
				return nil, disk.Damage("is not a look")
			}
		}
		if text.Look, err = change(text.Look); err != nil {
			return nil, err
		}
		return s.encode(text), nil
	})
	if err != nil {
		err = fmt.Errorf("%s was not replaced: %w", path, err)
	}
	return keptAs, err
}

// Saved says what a save did.
type Saved struct {
	Files []string // that were written
	Kept  []string // copies of those that could not be read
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
		from, to := was.only(day), now.only(day)
		if files := s.Carry(now, false); from.Equal(to) && (day > 0 || maps.Equal(files, was.Files)) {
			continue
		}
		keptAs, err := s.update(filepath.Join(dir, LookFile(day)), false, func(l Look) (Look, error) {
			if l.Layers[0] == nil {
				l = from
			}
			if l = l.Changed(from, to); day == 0 {
				l.Files = s.Carry(l, false)
			}
			return l, nil
		})
		if err != nil {
			return saved, err
		}
		saved.add(LookFile(day), keptAs)
	}
	return saved, nil
}

// SaveLookAs writes a look as one file, with every shader and texture that it needs.
func (s *Set) SaveLookAs(path string, was, now Look) (saved Saved, err error) {
	keptAs, err := s.update(path, true, func(l Look) (Look, error) {
		if l.Layers[0] == nil {
			l = now
		} else {
			l = l.overShipped().Changed(was, now)
		}
		l.Files = s.Carry(l, true)
		return s.lessShipped(l), nil
	})
	saved.add(filepath.Base(path), keptAs)
	return saved, err
}

func (s *Saved) add(file, keptAs string) {
	if s.Files = append(s.Files, file); keptAs != "" {
		s.Kept = append(s.Kept, keptAs)
	}
}

// only returns what one of a look's eight files holds.
func (l Look) only(day int) Look {
	part := Look{Layers: [Days + 1]Layer{l.Layers[day]}}
	if day == 0 {
		part.Stack = l.Stack
	}
	return part
}

// Carry returns copies of the files that a look needs and the game does not ship with: all of
// them, or only those that are not in the folder.
func (s *Set) Carry(l Look, all bool) map[string]string {
	needed := map[string]file{s.particles.name: s.particles}
	for _, core := range s.core {
		maps.Copy(needed, core.files)
	}
	for _, name := range l.Textures {
		needed[name] = s.textures[name].file
	}
	for _, e := range append(s.effectsOf(l.Stack), s.sky) {
		if e != nil {
			maps.Copy(needed, e.fragment.files)
		}
	}
	carried := map[string]string{}
	if s.faults != nil || l.Sky != s.stack.Sky || slices.Contains(s.effectsOf(l.Stack), nil) { // what else it needs is not known
		maps.Copy(carried, s.carried)
	}
	for name, f := range needed {
		if _, had := s.carried[name]; f.name != "" && !f.builtin && (all || !f.inFolder || had) {
			carried[name] = f.carry()
		}
	}
	return carried
}

func (s *Set) effectsOf(stack Stack) (list []*Effect) {
	for _, name := range stack.Effects {
		list = append(list, s.effects[name])
	}
	return list
}

// MarshalLook returns a look as text, with its days' layers and its files just as they are.
func (s *Set) MarshalLook(l Look) string { return string(s.encode(lookText{Look: l})) }

// UnmarshalLook undoes [Set.MarshalLook].
func UnmarshalLook(text string) (Look, error) {
	l, err := parseLook("", []byte(text), true)
	return l.Look, err
}

// IsLook tells a look from any other TOML file: it has a stack, or a value that some shader or particle effect might take.
func IsLook(path string) bool {
	l, err := readLookFile(path, true)
	if err != nil {
		return false
	}
	for _, layer := range l.Layers {
		for name := range layer {
			if _, known := Builtin().known[name]; known || strings.HasPrefix(name, "particles/") {
				return true
			}
		}
	}
	return !l.Stack.Equal(Stack{}) || l.Files != nil
}
