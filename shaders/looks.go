package shaders

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
)

const looksFolder = "looks"

// BuiltinLooks names the looks that the game ships with, beside its own.
func BuiltinLooks() (names []string) {
	files, _ := fs.Glob(builtinFiles, looksFolder+"/*.toml") // the pattern is sound
	for _, file := range files {
		names = append(names, store.Stem(file))
	}
	return names
}

func lookFiles() (names []string) {
	for day := range Days + 1 {
		names = append(names, LookFile(day))
	}
	return names
}

var shippedLook = sync.OnceValue(func() (l Look) {
	for day := range l.Layers {
		data, _ := fs.ReadFile(builtinFiles, LookFile(day)) // a test holds that these have no problems
		file, _ := look.Source{Day: day}.Parse(data)
		l.Layers[day] = file.Layers[0]
	}
	return l
})

// readLook reads the one file of a named look, or the eight of the game's own.
func (r *reading) readLook() (problems []Problem) {
	r.look, r.lookFile, r.warnings = shippedLook(), nil, nil
	s := r.sources
	same := r.last.sources.Look == s.Look && r.last.core != nil
	if s.Look != "" {
		file, err := r.readNamedLook()
		if err == nil {
			r.look, r.lookFile, r.warnings = file.Over(shippedLook()), &file, file.Warnings
			return nil
		}
		if same {
			r.look, r.lookFile = r.last.look, r.last.lookFile
		}
		return []Problem{asProblem(filepath.Base(s.Look), err)}
	}
	for day := 0; day <= Days && s.looksDir() != ""; day++ {
		path := filepath.Join(s.looksDir(), LookFile(day))
		file, err := r.readLookFile(path, day)
		if errors.Is(err, store.ErrMissing) && (!r.files.Seen(path) || s.Dir == "") {
			continue
		}
		if err != nil {
			if problems = append(problems, asProblem(LookFile(day), err)); !same {
				continue
			}
			file.Look = r.last.look.Only(day)
		}
		r.warnings = append(r.warnings, file.Warnings...)
		if r.look.Layers[day] = file.Layers[0]; day == 0 {
			r.look.Stack, r.look.Files = file.Stack, file.Files
		} else if !file.Stack.Equal(Stack{}) || file.Files != nil {
			r.warnings = append(r.warnings, Problem{File: LookFile(day), Message: "its stack and its files are ignored: those are for all days, in look.toml"})
		}
	}
	return problems
}

func (r *reading) readNamedLook() (look.File, error) {
	name := r.sources.Look
	if data, err := fs.ReadFile(builtinFiles, path.Join(looksFolder, name+".toml")); err == nil {
		return look.Source{Name: name, Day: look.Whole}.Parse(data)
	}
	return r.readLookFile(name, look.Whole)
}

func (r *reading) readLookFile(path string, day int) (look.File, error) {
	data, err := r.files.ReadPath(path, look.LimitMiB)
	if err != nil {
		return look.File{}, err
	}
	return r.lookSource(path, day).Parse(data)
}

func (p *parts) lookSource(path string, day int) look.Source {
	return look.Source{Name: filepath.Base(path), Day: day, Groups: p.groups}
}

func asProblem(file string, err error) Problem {
	if fault, ok := errors.AsType[look.Fault](err); ok {
		return fault.Problem
	}
	return Problem{File: file, Message: err.Error()}
}

// CheckLook returns the bytes of a file if it is a look, and otherwise says why it is not. A look has
// a stack, a day, or a value that some shader or particle effect might take.
func CheckLook(path string) ([]byte, error) {
	name := filepath.Base(path)
	data, err := store.ReadFile(path, look.LimitMiB)
	file, errParse := look.Source{Name: name, Day: look.Whole}.Parse(data)
	if err = cmp.Or(err, errParse); err != nil {
		return nil, asProblem(name, err)
	}
	isLook := !file.Stack.Equal(Stack{}) || file.Files != nil || file.Warnings != nil
	for _, layer := range file.Layers {
		for value := range layer {
			_, known := Builtin().known[value]
			isLook = isLook || known || strings.HasPrefix(value, particlesScope) || strings.HasPrefix(value, effectsFolder+"/")
		}
	}
	if !isLook {
		return nil, Problem{File: name, Message: "it is not a look: it has no stack, and no value that a shader or a particle effect takes"}
	}
	return data, nil
}

// MarshalLook returns a look as text, with its days' layers and its files just as they are.
func (s *Set) MarshalLook(l Look) string {
	return look.Source{Day: look.Whole}.Blank().Rewrite(l, s.tunables, s.known)
}

// UnmarshalLook undoes [Set.MarshalLook].
func UnmarshalLook(text string) (Look, error) {
	file, err := look.Source{Day: look.Whole}.Parse([]byte(text))
	return file.Look, err
}
