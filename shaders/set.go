// Package shaders holds the renderer's GLSL and the values that tune it, either
// built in or read from a folder that is being edited. It needs no graphics library.
//
// A uniform becomes a [Tunable] through a comment on its line:
//
//	uniform float glow = 0.5;          // @range 0 2 Any further words are help
//	uniform vec3 zenith;               // @color #120E30
//	uniform vec2 sun = vec2(300, 380); // @point
//
// A look is a TOML file of values for them. look.toml lies over the shaders'
// defaults, and day1.toml to day7.toml each lie over look.toml.
package shaders

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"
)

//go:embed builtin
var embedded embed.FS

// builtinFiles cannot fail: the folder's name is checked when it is embedded.
var builtinFiles, _ = fs.Sub(embedded, "builtin")

// glslFiles is in the order that their tunables are listed.
var glslFiles = []string{
	"sky.frag", "tint.vert", "tint.frag", "particles.vert", "bloom.frag", "bloom.blur.frag", "light.frag", "light.rim.frag",
	"sprite.vert", "quad.vert", "screen.vert", "copy.frag",
}

// Days is the number of daily looks.
const Days = 7

// LookFile names the file that holds a day's look. Day 0 is the game's own look,
// and days after the last begin again at the first.
func LookFile(day int) string {
	if day <= 0 {
		return "look.toml"
	}
	return fmt.Sprintf("day%d.toml", wrapDay(day))
}

func wrapDay(day int) int {
	if day <= 0 {
		return 0
	}
	return (day-1)%Days + 1
}

// Values holds uniforms' values by name, in the form that a draw list takes them.
type Values = map[string][4]float32

// Problem is something wrong with a shader or a look.
type Problem struct {
	File    string
	Line    int // from 1; 0 if it concerns the whole file
	Message string
}

func (p Problem) Error() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Set is every shader and look at one moment. It never changes, and neither may
// the slices and maps that it returns.
type Set struct {
	sources  map[string]string
	tunables []Tunable
	defaults Values
	looks    [Days + 1]Values // as in their files
	values   [Days + 1]Values // each laid over those beneath it
}

var builtin = sync.OnceValue(func() *Set {
	// A test holds that the built-in files have no problems.
	set, _ := new(Set).reread(builtinFiles)
	return set
})

// Builtin returns the shaders and looks that are embedded in the program.
func Builtin() *Set { return builtin() }

// Source returns a shader's GLSL as a driver should get it: with its comments
// blanked, and every line where it is in the file.
func (s *Set) Source(file string) string { return s.sources[file] }

// Tunables lists the annotated uniforms, with each group's together.
func (s *Set) Tunables() []Tunable { return s.tunables }

// Defaults returns the values written in the shaders.
func (s *Set) Defaults() Values { return s.defaults }

// Values returns every tunable's value on a day, counted as for [LookFile].
// It allocates nothing.
func (s *Set) Values(day int) Values { return s.values[wrapDay(day)] }

// reread returns the set that files hold. Whatever is unusable there stays as it is in s.
func (s *Set) reread(files fs.FS) (*Set, []Problem) {
	next := &Set{sources: map[string]string{}, defaults: Values{}}
	var problems []Problem
	for _, file := range glslFiles {
		problems = append(problems, next.addShader(files, file, s)...)
	}
	for day := range next.looks {
		look, found := next.readLook(files, LookFile(day))
		problems = append(problems, found...)
		if look == nil {
			look = s.looks[day]
		}
		under := next.values[0]
		if day == 0 {
			under = next.defaults
		}
		next.looks[day], next.values[day] = look, maps.Clone(under)
		maps.Copy(next.values[day], look)
	}
	return next, problems
}

// addShader adds a file's source and tunables, or else the ones it had in last.
func (s *Set) addShader(files fs.FS, file string, last *Set) []Problem {
	text, problems := readText(files, file)
	code := blankComments(text)
	if problems == nil {
		problems = checkWhole(file, code)
	}
	if problems != nil {
		s.sources[file] = last.sources[file]
		for _, t := range last.tunables {
			if t.File == file {
				s.addTunable(t)
			}
		}
		return problems
	}
	s.sources[file] = code
	for note := range annotations(text, code) {
		t, err := note.tunable(file)
		if other, taken := s.tunable(t.Name); err == nil && taken {
			err = fmt.Errorf("%s is already annotated at %s:%d", t.Name, other.File, other.Line)
		}
		if err == nil {
			s.addTunable(t)
			continue
		}
		problems = append(problems, Problem{file, note.line, err.Error()})
		if old, ok := last.tunable(t.Name); ok && old.File == file {
			s.addTunable(old)
		}
	}
	return problems
}

func (s *Set) addTunable(t Tunable) {
	if _, taken := s.defaults[t.Name]; !taken {
		s.tunables = append(s.tunables, t)
		s.defaults[t.Name] = t.Default
	}
}

func (s *Set) tunable(name string) (Tunable, bool) {
	i := slices.IndexFunc(s.tunables, func(t Tunable) bool { return t.Name == name })
	if i < 0 {
		return Tunable{}, false
	}
	return s.tunables[i], true
}

// ParticlesFile holds the particle effects.
const ParticlesFile = "particles.toml"

// Particles returns the text of [ParticlesFile].
func (s *Set) Particles() string {
	text, _ := readText(builtinFiles, ParticlesFile)
	return text
}
