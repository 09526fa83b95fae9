// Package glsl reads a shader's text: it expands the includes, follows the conditionals as far as
// they can be decided without a driver, finds the annotated uniforms, and remembers where each line came from.
// It can also give a foreign shader what WebGL promises: see [Shader.Zeroed].
package glsl

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// VersionLine opens every shader that a driver is given.
const VersionLine = "#version 410 core"

const (
	deepestInclude = 16
	mostLines      = 200_000
	sourceLimitMiB = 8
)

// line is one line of a shader whose includes have been expanded.
type line struct {
	in         *store.File // nil for one that was generated
	tab        string      // of a file that holds several texts
	number     int
	text, code string // with its comments, and with them blanked
	branch     branch
}

// Shader is a GLSL file, with all that it includes and declares.
type Shader struct {
	Name  string
	Files map[string]store.File // itself, its includes and its textures

	// These are filled in by Annotate.
	Tunables []tunable.Tunable
	Buffers  []Buffer
	Plain    []Uniform
	Warnings []store.Problem

	lines   []line
	renamed map[string]string
}

// Part is a file, or one named text out of it.
type Part struct {
	File      store.File
	Tab, Text string // empty for the whole file
}

// Read joins some parts, and expands their includes. It is named for the last. Predefined says which macros may be
// defined before the shader's own code, beside the driver's. If there are problems, only the result's Files is of use.
func Read(files *store.Store, predefined func(macro string) bool, parts ...Part) (_ *Shader, problems []store.Problem) {
	e := expansion{Shader: &Shader{Name: parts[len(parts)-1].File.Name, Files: map[string]store.File{}}, files: files}
	e.conditions = newConditions(func(macro string) bool {
		return strings.HasPrefix(macro, "GL_") || strings.HasPrefix(macro, "__") || predefined(macro)
	})
	for _, part := range parts {
		problems = append(problems, e.add(part, 0)...)
	}
	return e.Shader, problems
}

// Generated returns a shader that is in no file. Its problems are laid at the named one.
func Generated(name, code string) *Shader { return &Shader{Name: name, lines: generated(code)} }

func generated(code string) (lines []line) {
	for each := range strings.SplitSeq(code, "\n") {
		lines = append(lines, line{code: each})
	}
	return lines
}

// expansion is a shader that is being read.
type expansion struct {
	*Shader
	files *store.Store
	conditions
	bytes int
}

var includeLine = regexp.MustCompile(`^\s*#\s*(?:pragma\s+)?include\b\s*(?:["<]([^">]+)[">]\s*$)?`)

// add adds a part's lines. Each file is included once, so none needs a guard.
func (e *expansion) add(part Part, depth int) (problems []store.Problem) {
	f := part.File
	if e.Files[f.Name] = f; part.Tab != "" {
		f.Content = part.Text
	}
	if e.bytes += len(f.Content); depth > deepestInclude || e.bytes > sourceLimitMiB<<20 || len(e.lines)+strings.Count(f.Content, "\n") > mostLines {
		return []store.Problem{{File: f.Name, Message: fmt.Sprintf("a shader may have up to %d lines and %d MiB with its includes, and they may be %d deep", mostLines, sourceLimitMiB, deepestInclude)}}
	}
	codes := strings.Split(blankComments(f.Content), "\n")
	for i, text := range strings.Split(f.Content, "\n") {
		l := line{&f, part.Tab, i + 1, text, codes[i], e.branch()}
		if !strings.Contains(l.code, "#") {
			e.lines = append(e.lines, l)
		} else if match := includeLine.FindStringSubmatch(l.code); match != nil {
			problems = append(problems, e.include(l, match[1], depth+1)...)
		} else if e.follow(l.code); depth == 0 || !l.isVersion() {
			e.lines = append(e.lines, l)
		}
	}
	return problems
}

func (e *expansion) include(at line, reference string, depth int) []store.Problem {
	if at.branch == dead {
		return nil
	}
	if reference == "" || store.IsImage(reference) {
		return []store.Problem{at.problem(`#include needs the name of a text file in quotation marks, as in #include "noise.glsl"`)}
	}
	included, err := e.files.Beside(*at.in, reference)
	if err != nil {
		return []store.Problem{at.problem("cannot include %s: %v", reference, err)}
	}
	if _, done := e.Files[included.Name]; done {
		return nil
	}
	return e.add(Part{File: included}, depth)
}

func (l line) isVersion() bool { return strings.HasPrefix(strings.TrimSpace(l.code), "#version") }

func (l line) problem(format string, args ...any) store.Problem {
	if l.tab != "" {
		return store.Problem{File: l.in.Name, Message: fmt.Sprintf("%s, line %d: %s", l.tab, l.number, fmt.Sprintf(format, args...))}
	}
	return store.Problem{File: l.in.Name, Line: l.number, Message: fmt.Sprintf(format, args...)}
}

// Code returns the shader as a driver should get it.
func (s *Shader) Code() string { return s.join(true) }

// LiveCode is Code with the lines that no driver would compile left empty.
func (s *Shader) LiveCode() string { return s.join(false) }

func (s *Shader) join(withDead bool) string {
	var code strings.Builder
	for i, l := range s.lines {
		if i > 0 {
			code.WriteByte('\n')
		}
		if withDead || l.branch != dead {
			code.WriteString(l.code)
		}
	}
	return code.String()
}

// Mentions reports whether some words are in a live line, or in its comments.
func (s *Shader) Mentions(words string) bool {
	return slices.ContainsFunc(s.lines, func(l line) bool { return l.branch != dead && strings.Contains(l.text, words) })
}

// Builtin reports whether all of the shader's files are as the game ships them.
func (s *Shader) Builtin() bool {
	for _, f := range s.Files {
		if f.From != store.Builtin {
			return false
		}
	}
	return true
}

// Versioned returns the shader with a #version, if it has none.
func (s *Shader) Versioned() *Shader {
	if slices.ContainsFunc(s.lines, line.isVersion) {
		return s
	}
	return s.Wrapped("", "")
}

// Wrapped returns the shader between some more code, and without a #version of its own.
func (s *Shader) Wrapped(before, after string) *Shader {
	w := *s
	own := slices.DeleteFunc(slices.Clone(s.lines), line.isVersion)
	head := generated(VersionLine)
	own = slices.DeleteFunc(own, func(l line) bool { // these must come before any code
		moves := strings.HasPrefix(strings.TrimSpace(l.code), "#extension") && strings.Contains(l.code, "enable")
		if moves {
			head = append(head, l)
		}
		return moves
	})
	w.lines = slices.Concat(head, generated(before), own, generated(after))
	return &w
}

// Rewritten returns the shader with other code on each of its lines, and some more after them.
func (s *Shader) Rewritten(code, after string) *Shader {
	w := *s
	w.lines = slices.Concat(s.lines, generated(after))
	for i, each := range strings.Split(code, "\n") {
		w.lines[i].code = each
	}
	return &w
}

var identifier = regexp.MustCompile(`\b[A-Za-z_]\w*`)

// Rename changes some identifiers wherever they stand in the code.
func (s *Shader) Rename(names map[string]string) {
	s.renamed = names
	for i := range s.lines {
		s.lines[i].code = identifier.ReplaceAllStringFunc(s.lines[i].code, s.UniformOf)
	}
}

// UniformOf returns what an identifier is called in the code that is compiled.
func (s *Shader) UniformOf(name string) string {
	if other, ok := s.renamed[name]; ok {
		return other
	}
	return name
}

// Locate moves a driver's problems from lines of the expanded code to the files that those came from.
func (s *Shader) Locate(problems []store.Problem) []store.Problem {
	for i, p := range problems {
		at := p.Line - 1
		pastTheEnd := at >= 0 && !slices.ContainsFunc(s.lines[min(at+1, len(s.lines)):], func(l line) bool { return l.in != nil && strings.TrimSpace(l.code) != "" })
		if pastTheEnd && unclosed(s.LiveCode()) >= 0 {
			at, p.Message = unclosed(s.LiveCode()), "this { is never closed: a } is missing, or the file is half-written"
		}
		if problems[i] = (store.Problem{File: s.Name, Message: p.Message}); at >= 0 && at < len(s.lines) && s.lines[at].in != nil {
			problems[i] = s.lines[at].problem("%s", p.Message)
		}
	}
	return problems
}

// CodeAt returns the line of the expanded code that a driver's problem is on.
func (s *Shader) CodeAt(p store.Problem) string {
	if p.Line < 1 || p.Line > len(s.lines) {
		return ""
	}
	return s.lines[p.Line-1].code
}
