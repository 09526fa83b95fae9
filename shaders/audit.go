package shaders

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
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
func (s *Set) check(layer Layer) (problems []Problem) {
	for name, setting := range layer {
		t, known := s.known[name]
		var err error
		switch {
		case setting.file == "":
		case known:
			_, err = setting.For(t)
		case !scoped(name) || slices.ContainsFunc(s.Effects(), func(e *Effect) bool { return strings.HasPrefix(name, e.scope) }):
			err = fmt.Errorf("no shader has an annotated uniform named %s; its value stays in the file", name)
		}
		if err != nil {
			problems = append(problems, setting.Problem(err))
		}
	}
	slices.SortFunc(problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Message, b.Message)) })
	return problems
}

// Locate moves a compiler's problems from the lines of [Set.Source] to the files and lines that those came from.
func (s *Set) Locate(problems []Problem) []Problem {
	for i, p := range problems {
		if core := s.core[p.File]; core != nil {
			core.locate(problems[i : i+1])
		}
	}
	return slices.Compact(problems)
}

// shaders lists the core in order, and then the effects' fragment stages.
func (s *Set) shaders() (list []*shader) {
	for _, file := range glslFiles {
		list = append(list, s.core[file])
	}
	for _, e := range s.Effects() {
		list = append(list, e.fragment)
	}
	return list
}

// Line returns the text that a problem points at, if that is a line of a shader.
func (s *Set) Line(p Problem) string {
	for _, each := range slices.Backward(s.shaders()) {
		if f, has := each.files[p.File]; has {
			if lines := strings.Split(f.content, "\n"); p.Line > 0 && p.Line <= len(lines) {
				return lines[p.Line-1]
			}
		}
	}
	return ""
}

// Path returns where a problem's file is on disk, or else its name.
func (s *Set) Path(file string) string {
	for _, each := range s.shaders() {
		if f := each.files[file]; f.path != "" {
			return f.path
		}
	}
	f := finder{Sources: s.sources}
	switch _, carried := s.carried[file]; {
	case f.Look != "" && hasExtension(file, ".toml") && file != ParticlesFile:
		return f.Look
	case hasExtension(file, ".toml"):
		f.Dir = f.looksDir()
	case carried && !s.seen[f.locate(file).path]:
		return file
	}
	return cmp.Or(f.locate(file).path, file)
}

// Without returns the set with each shader that a compiler has faulted as it was in last.
// So a shader that does not compile changes nothing, not even which values there are.
func (s *Set) Without(problems []Problem, last *Set) *Set {
	if len(problems) == 0 {
		return s
	}
	faulted := func(slot string, each *shader) bool {
		return slices.ContainsFunc(problems, func(p Problem) bool {
			_, has := each.files[p.File]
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
	if p.sky == nil && faulted(skyFile, p.core[skyFile]) || p.sky != nil && faulted("", p.sky.fragment) {
		p.sky, p.core[skyFile] = last.sky, last.core[skyFile]
	}
	for file, e := range p.effects {
		if faulted("", e.fragment) {
			p.effects[file] = cmp.Or(last.Effect(file), &Effect{File: file, fragment: e.fragment, broken: true})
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
	warnings = slices.Clone(s.strays)
	audit := func(each *shader, key, scope string, given []string) {
		kept, known := compiled[key]
		warnings = append(warnings, each.warnings...)
		for _, t := range each.tunables {
			if uniform, _, _ := strings.Cut(each.uniformOf(t.Name), "["); known && !slices.Contains(kept, uniform) {
				unused = append(unused, scope+t.Name)
			}
		}
		for _, u := range each.plain {
			if slices.Contains(kept, u.name) && !slices.Contains(given, u.name) {
				u.at.Message = fmt.Sprintf("nothing sets %s: give it an annotation, such as // @range 0 1, or an initialiser", u.name)
				warnings = append(warnings, u.at)
			}
		}
	}
	everywhere := []string{"time", "resolution", "pointer"}
	for _, file := range glslFiles {
		given := slices.Clone(everywhere)
		for other, shipped := range Builtin().core {
			for _, u := range shipped.plain {
				if other == file || u.name == "pixelsPerUnit" {
					given = append(given, u.name)
				}
			}
		}
		if !s.core[file].builtin() {
			audit(s.core[file], "", "", given)
		}
	}
	for _, e := range s.Effects() {
		given := slices.Concat(everywhere, e.pictures)
		for _, in := range e.Start().inputs {
			given = append(given, in.Name)
		}
		audit(e.fragment, e.File, e.scope, given)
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
