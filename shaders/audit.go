package shaders

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/shaders/internal/dialect"
	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
)

// Problems lists what is wrong with the set's files, shaders first. Each has left something out, or as it was before.
func (s *Set) Problems() []Problem {
	problems := slices.Concat(s.faults, s.clashes)
	for _, layer := range s.look.Layers {
		problems = append(problems, s.check(layer)...)
	}
	if len(problems) == 0 {
		return nil
	}
	return problems
}

// check finds the settings that no tunable can take. Those of the built-in looks are not the user's to mend.
func (s *Set) check(layer look.Layer) (problems []Problem) {
	for name, setting := range layer {
		t, known := s.known[name]
		var err error
		switch {
		case !setting.Written():
		case known:
			_, err = setting.For(t)
		case look.Scoped(name) && strings.Contains(path.Base(name), "-"): // no uniform, but a control that comes and goes
		case !look.Scoped(name) || slices.ContainsFunc(s.Effects(), func(e *Effect) bool { return strings.HasPrefix(name, e.Scope) }):
			err = fmt.Errorf("no shader has an annotated uniform named %s; its value stays in the file", name)
		}
		if err != nil {
			problems = append(problems, setting.Problem(err))
		}
	}
	slices.SortFunc(problems, byPlace)
	return problems
}

// misplacedValues finds the settings whose tables seem to mean something that they do not.
func (s *Set) misplacedValues() (warnings []Problem) {
	files := slices.Concat(s.library, s.stack.Shaders(), s.look.Shaders(), []string{skyFile})
	for _, layer := range s.look.Layers {
		for name, setting := range layer {
			scope := name[:strings.LastIndexByte(name, '/')+1]
			isEffect := slices.ContainsFunc(files, func(file string) bool { return strings.HasPrefix(name, dialect.Scope(file)) })
			nearMiss := slices.ContainsFunc(files, func(file string) bool { return strings.EqualFold(scope, dialect.Scope(file)) })
			wasAdded := store.IsAdded(strings.TrimSuffix(scope, "/")) && !nearMiss // and has been removed
			switch t, known := s.known[name]; {
			case !setting.Written():
			case known && setting.Table() != t.Group && strings.ContainsAny(setting.Table(), "0123456789"):
				warnings = append(warnings, setting.Problem(fmt.Errorf("[%s] is not a day, as [day3] is, so it does not limit %s", setting.Table(), name)))
			case scope != "" && !isEffect && !wasAdded && !strings.HasPrefix(name, particlesScope):
				warnings = append(warnings, setting.Problem(fmt.Errorf("no effect has %s; its value stays in the file", strings.ReplaceAll(name, "/", "."))))
			}
		}
	}
	slices.SortFunc(warnings, byPlace)
	return warnings
}

func byPlace(a, b Problem) int {
	return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
}

// Locate moves a compiler's problems from the lines of [Set.Source] to the files and lines that those came from.
func (s *Set) Locate(problems []Problem) []Problem {
	for i, p := range problems {
		if core := s.core[p.File]; core != nil {
			core.Locate(problems[i : i+1])
		}
	}
	return slices.Compact(problems)
}

// shaders lists the core in order, and then the effects' fragment stages.
func (s *Set) shaders() (list []*glsl.Shader) {
	for _, file := range glslFiles {
		list = append(list, s.core[file])
	}
	for _, e := range s.Effects() {
		list = append(list, e.Fragment)
	}
	return list
}

// Line returns the text that a problem points at, if that is a line of a shader.
func (s *Set) Line(p Problem) string {
	if lines := strings.Split(s.served[p.File].Content, "\n"); p.Line > 0 && p.Line <= len(lines) && p.File != ParticlesFile {
		return lines[p.Line-1]
	}
	return ""
}

// Path returns where a problem's file is on disk, or else its name.
func (s *Set) Path(file string) string {
	from := s.sources
	switch f, served := s.served[file]; {
	case f.Path != "" || from.Added[file] != "":
		return cmp.Or(f.Path, from.Added[file])
	case f.From == store.Look:
		return cmp.Or(from.Look, filepath.Join(from.looksDir(), LookFile(0))) + ", in its copy of " + file
	case store.HasExtension(file, ".toml") && !served && from.Look != "" && file != ParticlesFile:
		return from.Look
	case slices.Contains(lookFiles(), file):
		return filepath.Join(from.looksDir(), file)
	case filepath.IsLocal(file) && (!served && !store.IsAdded(file) || s.memory.Seen(filepath.Join(from.Dir, file))):
		return filepath.Join(from.Dir, file)
	}
	return file
}

// Without returns the set with each shader that a compiler has faulted as it was in last.
// So a shader that does not compile changes nothing, not even which values there are.
func (s *Set) Without(problems []Problem, last *Set) *Set {
	if len(problems) == 0 {
		return s
	}
	faulted := func(slot string, each *glsl.Shader) bool {
		return slices.ContainsFunc(problems, func(p Problem) bool {
			_, has := each.Files[p.File]
			return has || slot != "" && p.Line == 0 && strings.Contains(p.Message, slot) // as one that it does not link with
		})
	}
	p := s.parts
	p.core, p.effects, p.textures = maps.Clone(p.core), maps.Clone(p.effects), maps.Clone(last.textures)
	maps.Copy(p.textures, s.textures)
	for _, file := range glslFiles[1:] {
		if faulted(file, p.core[file]) {
			p.core[file] = last.core[file]
		}
	}
	if p.sky == nil && faulted(skyFile, p.core[skyFile]) || p.sky != nil && faulted("", p.sky.Fragment) {
		p.sky, p.core[skyFile] = last.sky, last.core[skyFile]
	}
	for file, e := range p.effects {
		if e != nil && faulted("", e.Fragment) {
			p.effects[file] = last.Effect(file)
		}
	}
	return p.assemble()
}

// SameCode reports whether a driver would be given the same for two sets.
func (s *Set) SameCode(other *Set) bool {
	return maps.Equal(s.code, other.code) && slices.Equal(s.Effects(), other.Effects())
}

// Compiled holds the names of the uniforms that a driver kept: those of each effect under its
// file's name, and those of all the other shaders under "".
type Compiled map[string][]string

// Audit compares the shaders' text with what a driver made of it, if that is known. It returns the
// tunables that nothing reads, and warnings of whatever would otherwise be ignored in silence.
func (s *Set) Audit(compiled Compiled) (unused []string, warnings []Problem) {
	warnings = slices.Concat(s.warnings, s.misplacedValues())
	everywhere := []string{"time", "resolution", "pointer"}
	audit := func(each *glsl.Shader, key, scope string, given func(uniform string) bool) {
		kept, known := compiled[key]
		warnings = append(warnings, each.Warnings...)
		for _, t := range each.Tunables {
			if uniform, _, _ := strings.Cut(each.UniformOf(t.Name), "["); known && !slices.Contains(kept, uniform) {
				unused = append(unused, scope+t.Name)
			}
		}
		for _, u := range each.Plain {
			if slices.Contains(kept, u.Name) && !slices.Contains(everywhere, u.Name) && !given(u.Name) {
				u.At.Message = fmt.Sprintf("nothing sets %s: give it an annotation, such as // @range 0 1, or an initialiser", u.Name)
				warnings = append(warnings, u.At)
			}
		}
	}
	for _, file := range glslFiles {
		var given []string
		for other, shipped := range Builtin().core {
			for _, u := range shipped.Plain {
				if other == file || u.Name == "pixelsPerUnit" {
					given = append(given, u.Name)
				}
			}
		}
		if !s.core[file].Builtin() {
			audit(s.core[file], "", "", func(uniform string) bool { return slices.Contains(given, uniform) })
		}
	}
	for _, e := range s.Effects() {
		audit(e.Fragment, e.File, e.Scope, e.Gives)
	}
	return unused, slices.Compact(warnings)
}

// Edited names those of the game's own shaders whose code is not as in another set.
func (s *Set) Edited(other *Set) (files []string) {
	for _, file := range glslFiles {
		if s.code[file] != other.code[file] {
			files = append(files, file)
		}
	}
	return files
}
