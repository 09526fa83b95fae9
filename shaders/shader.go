package shaders

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

const (
	versionLine    = "#version 410 core"
	deepestInclude = 16
	mostLines      = 200_000
)

// line is one line of a shader whose includes have been expanded.
type line struct {
	in         *file // nil for one that this package added
	number     int
	text, code string // with its comments, and with them blanked
}

// shader is a GLSL file, with all that it includes and declares.
type shader struct {
	name     string
	lines    []line
	files    map[string]file // itself, its includes and its textures
	tunables []Tunable
	buffers  []buffer
	plain    []plainUniform
	warnings []Problem
	renamed  map[string]string
}

// plainUniform is one with no annotation and no initialiser, which only the game could give a value.
type plainUniform struct {
	name, typeName string
	at             Problem
}

var includeLine = regexp.MustCompile(`^\s*#\s*(?:pragma\s+)?include\b\s*(?:["<]([^">]+)[">]\s*$)?`)

// readShader reads a file and its includes. If there are problems, the result has only its files.
func (r *reading) readShader(p place) (*shader, []Problem) {
	s := &shader{name: p.name, files: map[string]file{}}
	f, err := r.read(p)
	if err != nil {
		return s, []Problem{{File: p.name, Message: err.Error()}}
	}
	if problems := r.expand(s, f, 0); problems != nil {
		return s, problems
	}
	return s, s.locate(checkWhole(s.name, s.code()))
}

// expand adds a file's lines. Each file is included once, so none needs a guard.
func (r *reading) expand(s *shader, f file, depth int) (problems []Problem) {
	s.files[f.name] = f
	codes := strings.Split(blankComments(f.content), "\n")
	for i, text := range strings.Split(f.content, "\n") {
		l := line{&f, i + 1, text, codes[i]}
		if !strings.Contains(l.code, "#") {
			s.lines = append(s.lines, l)
			continue
		}
		match := includeLine.FindStringSubmatch(l.code)
		if match == nil {
			if depth == 0 || !l.isVersion() {
				s.lines = append(s.lines, l)
			}
			continue
		}
		target := r.refer(f.place, match[1])
		if _, done := s.files[target.name]; done && match[1] != "" {
			continue
		}
		switch included, err := r.read(target); {
		case match[1] == "":
			problems = append(problems, l.problem(`#include needs a name in quotation marks, as in #include "noise.glsl"`))
		case err != nil:
			problems = append(problems, l.problem("cannot include %s: %v", match[1], err))
		case depth == deepestInclude || len(s.lines) > mostLines || IsImage(target.name):
			return append(problems, l.problem("cannot include %s: includes must be text, at most %d deep and %d lines in all", match[1], deepestInclude, mostLines))
		default:
			problems = append(problems, r.expand(s, included, depth+1)...)
		}
	}
	return problems
}

func (l line) isVersion() bool { return strings.HasPrefix(strings.TrimSpace(l.code), "#version") }

func (l line) problem(format string, args ...any) Problem {
	return Problem{l.in.name, l.number, fmt.Sprintf(format, args...)}
}

func (s *shader) code() string {
	var code strings.Builder
	for i, l := range s.lines {
		if i > 0 {
			code.WriteByte('\n')
		}
		code.WriteString(l.code)
	}
	return code.String()
}

func (s *shader) builtin() bool {
	return !slices.ContainsFunc(slices.Collect(maps.Values(s.files)), func(f file) bool { return !f.builtin })
}

// wrapped returns the shader between some more code, and without a #version of its own.
func (s *shader) wrapped(before, after string) *shader {
	added := func(code string) (lines []line) {
		for each := range strings.SplitSeq(code, "\n") {
			lines = append(lines, line{code: each})
		}
		return lines
	}
	w := *s
	own := slices.DeleteFunc(slices.Clone(s.lines), line.isVersion)
	head := added(versionLine)
	own = slices.DeleteFunc(own, func(l line) bool { // these must come before any code
		moves := strings.HasPrefix(strings.TrimSpace(l.code), "#extension") && strings.Contains(l.code, "enable")
		if moves {
			head = append(head, l)
		}
		return moves
	})
	w.lines = slices.Concat(head, added(before), own, added(after))
	return &w
}

// locate moves problems from lines of the expanded code to the files that those came from.
func (s *shader) locate(problems []Problem) []Problem {
	for i := range problems {
		p := &problems[i]
		at := p.Line - 1
		if p.File, p.Line = s.name, 0; at >= 0 && at < len(s.lines) && s.lines[at].in != nil {
			p.File, p.Line = s.lines[at].in.name, s.lines[at].number
		}
	}
	return problems
}

var (
	tagAnywhere  = regexp.MustCompile(`(?i)@(range|colou?r|point|toggle|enum|texture|pass)\b`)
	uniformNames = regexp.MustCompile(`\buniform\s+(?:(?:high|medium|low)p\s+)?(\w+)\s+([^;={]+);`)
)

// readAnnotations finds the shader's uniforms. One whose annotation is faulty stays as it was in last.
func (r *reading) readAnnotations(s *shader, group string, last *shader) (problems []Problem) {
	var heading annotation // of the last @group on a line of its own
	for _, l := range s.lines {
		code := strings.TrimSpace(l.code)
		if l.in == nil || !strings.Contains(l.text, "@") && !strings.Contains(code, "uniform") {
			continue
		}
		before, comment, _ := strings.Cut(l.text, "//")
		words := strings.Fields(strings.TrimLeft(comment, "/"))
		commentedOut := code == "" && strings.TrimSpace(before) != ""
		switch {
		case len(words) == 0 || words[0][0] != '@' || commentedOut:
			s.notePlain(l, code)
		case code == "" && strings.EqualFold(words[0], "@group"):
			heading.Group = strings.Trim(strings.Join(words[1:], " "), `"`)
		case code == "" && !isTag(words[0]): // such as @author
		default:
			if name, err := r.addUniform(s, l, words, cmp.Or(heading.Group, group)); err != nil {
				problems = append(problems, l.problem("%v", err))
				s.keepTunables(name, last)
			}
		}
	}
	return problems
}

func (r *reading) addUniform(s *shader, l line, words []string, group string) (name string, err error) {
	a, list, err := annotate(strings.TrimSpace(l.code), words)
	if err != nil {
		return a.Name, err
	}
	for _, stray := range a.strays {
		s.warnings = append(s.warnings, l.problem("%s is not an annotation, so it is taken as help", stray))
	}
	if a.buffer != nil {
		a.buffer.at = l.problem("")
		s.buffers = append(s.buffers, *a.buffer)
	}
	for _, t := range list {
		t.File, t.Line, t.Group = l.in.name, l.number, cmp.Or(t.Group, group)
		if i := slices.IndexFunc(s.tunables, func(other Tunable) bool { return other.Name == t.Name }); i >= 0 {
			return "", alreadyAnnotated(s.tunables[i])
		}
		if t.Kind == Texture {
			if t.Image, err = r.addTexture(s, l.in.place, t.Image); err != nil {
				return a.Name, err
			}
		}
		s.tunables = append(s.tunables, t)
	}
	return a.Name, nil
}

func alreadyAnnotated(t Tunable) error {
	return fmt.Errorf("%s is already annotated at %s:%d", t.Name, t.File, t.Line)
}

// addTexture reads an image that a shader's file names, and returns its name in the set.
func (r *reading) addTexture(s *shader, from place, relative string) (string, error) {
	t, err := r.readTexture(r.refer(from, relative))
	if err != nil {
		return "", fmt.Errorf("cannot use %s: %w", relative, err)
	}
	s.files[t.name] = t.file
	return t.name, nil
}

func (s *shader) keepTunables(name string, last *shader) {
	if last == nil {
		return
	}
	for _, t := range last.tunables {
		if uniform, _, _ := strings.Cut(t.Name, "["); uniform == name {
			s.tunables = append(s.tunables, t)
		}
	}
}

func (s *shader) notePlain(l line, code string) {
	if !strings.Contains(code, "uniform") {
		return
	}
	if tag := tagAnywhere.FindString(l.text); tag != "" {
		s.warnings = append(s.warnings, l.problem("%s makes no control here: it must come straight after //", tag))
	}
	for _, match := range uniformNames.FindAllStringSubmatch(code, -1) {
		for name := range strings.SplitSeq(match[2], ",") {
			name, _, _ = strings.Cut(name, "[")
			s.plain = append(s.plain, plainUniform{strings.TrimSpace(name), match[1], l.problem("")})
		}
	}
}

// stem returns a file's name without its folder or its extension.
func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
