package glsl

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Unwatched stands in a watched pixel for each component that the value lacks, and for all four if its line never ran.
const Unwatched = -1.25e37

// Text is one of those that a shader is made of: a file, or a tab of one.
type Text struct{ File, Tab string }

func (l line) isIn(t Text) bool { return l.in != nil && l.in.Name == t.File && l.tab == t.Tab }

// Texts lists them, the last to begin first.
func (s *Shader) Texts() (list []Text) {
	for _, l := range slices.Backward(s.lines) {
		if l.in != nil && !slices.Contains(list, Text{l.in.Name, l.tab}) {
			list = append(list, Text{l.in.Name, l.tab})
		}
	}
	return list
}

func (s *Shader) find(t Text, number int) int {
	return slices.IndexFunc(s.lines, func(l line) bool { return l.number == number && l.isIn(t) })
}

// Line returns a line of a text as it was written, counted from 1.
func (s *Shader) Line(t Text, number int) string {
	if at := s.find(t, number); at >= 0 {
		return s.lines[at].text
	}
	return ""
}

var watchers = func() string {
	code := fmt.Sprintf("vec4 duskbloom_watched = vec4(%g);\n", Unwatched)
	for _, kind := range [...][2]string{{"float", "vec"}, {"int", "ivec"}, {"uint", "uvec"}, {"bool", "bvec"}} {
		code += fmt.Sprintf("void duskbloom_watch(%s v) { duskbloom_watched.x = float(v); }\n", kind[0])
		for size := 2; size <= 4; size++ {
			code += fmt.Sprintf("void duskbloom_watch(%s%d v) { duskbloom_watched.%s = vec%[2]d(v); }\n", kind[1], size, "xyzw"[:size])
		}
	}
	return code + "void duskbloom_watch(mat2 v) { duskbloom_watched = vec4(v[0], v[1]); }"
}()

var (
	output      = regexp.MustCompile(`(?m)(?:^|[;}])\s*(?:layout\s*\([^)]*\)\s*)?out\s+(?:\w+p\s+)?vec4\s+(\w+)\s*;`)
	oneVariable = regexp.MustCompile(`^[A-Za-z_][\w.\[\] ]*$`)
	mainWord    = regexp.MustCompile(`\bmain\b`)
)

// Output names the vec4 that a fragment shader draws, if it declares one.
func (s *Shader) Output() string {
	if match := output.FindStringSubmatch(s.LiveCode()); match != nil {
		return match[1]
	}
	return ""
}

// Watching returns a whole fragment shader that draws, in place of its colour, the value that a variable
// had when a line had last run. Whether the line can see that variable is for the driver to judge.
func (s *Shader) Watching(t Text, number int, variable string) (*Shader, error) {
	at, out := s.find(t, number), s.Output()
	switch {
	case at < 0:
		return nil, fmt.Errorf("there is no line %d", number)
	case s.lines[at].branch == dead:
		return nil, fmt.Errorf("line %d is turned off by an #if", number)
	case !oneVariable.MatchString(variable):
		return nil, errors.New("name one variable, such as d, p.xy or hits[2].t")
	case out == "":
		return nil, errors.New("the shader has no out vec4 to show it in")
	}
	w := *s
	w.lines = slices.Clone(s.lines)
	call, last := " duskbloom_watch("+identifier.ReplaceAllStringFunc(variable, s.UniformOf)+"); ", ""
	if !w.insert(at, call) {
		last = call // the line is in no function, so what it declares is still there at the end
	}
	for i := range w.lines {
		w.lines[i].code = mainWord.ReplaceAllString(w.lines[i].code, "duskbloom_main")
	}
	return w.Wrapped(watchers, fmt.Sprintf("void main() { duskbloom_main();%s %s = duskbloom_watched; }", last, out)), nil
}

// statement is a span of tokens in a function. It ends in a semicolon, or is one brace.
type statement struct {
	first, last int
	header      int  // the if, for, while, else or do whose whole body it is, or -1
	opens       bool // it is the head of a function
}

// statements finds those in the functions.
func statements(tokens []token) (list []statement) {
	depth, brackets, next, inFunction := 0, 0, statement{header: -1}, false
	for i, t := range tokens {
		switch t.text {
		case "(":
			brackets++
		case ")":
			if brackets--; brackets == 0 && slices.Contains([]string{"if", "for", "while"}, tokens[next.first].text) {
				next = statement{first: i + 1, header: next.first}
			}
		case "else", "do":
			next = statement{first: i + 1, header: i}
		case ":":
			if first := tokens[next.first].text; first == "case" || first == "default" {
				next.first = i + 1
			}
		case ";", "{", "}":
			if brackets > 0 {
				continue
			}
			if next.last = i; t.text == "{" && depth == 0 {
				next.opens = i > 0 && tokens[i-1].text == ")"
				inFunction = next.opens
			}
			if inFunction {
				list = append(list, next)
			}
			depth += nesting(t.text)
			next, inFunction = statement{first: i + 1, header: -1}, inFunction && depth > 0
		}
	}
	return list
}

// insert adds a call to be made once the line with an index has run. It reports whether that line is in a function.
func (s *Shader) insert(at int, call string) bool {
	var tokens []token
	for i, l := range s.lines {
		continued := i > 0 && strings.HasSuffix(s.lines[i-1].code, `\`)
		if l.branch != dead && !continued && !strings.HasPrefix(strings.TrimSpace(l.code), "#") {
			tokens = split(tokens, l.code, i)
		}
	}
	all := statements(tokens)
	from := slices.IndexFunc(all, func(st statement) bool { return tokens[st.last].line >= at })
	if from < 0 {
		return false
	}
	jumps := func(st statement) bool {
		return slices.Contains([]string{"return", "break", "continue", "discard"}, tokens[st.first].text)
	}
	chosen := all[from]
	if chosen.opens && tokens[chosen.first].line > at {
		return false
	}
	for _, st := range all[from:] { // the last on the line, unless one leaves before that
		if tokens[st.last].line > at || jumps(chosen) && chosen.header < 0 {
			break
		} else if tokens[st.last].text == ";" || tokens[chosen.last].text != ";" {
			chosen = st
		}
	}
	first, last := &tokens[chosen.first], &tokens[chosen.last]
	switch {
	case last.text == "}":
		last.text = call + "}"
	case last.text == "{" || chosen.header < 0 && !jumps(chosen):
		last.after = call
	case jumps(chosen):
		first.text, last.after = "{"+call+first.text, "}"
	default:
		first.text, last.after = "{"+first.text, call+"}"
	}
	// A line that holds a whole if has run, whichever way that went.
	if h := chosen.header; h > 0 && last.text == ";" && tokens[h].text == "if" && tokens[h].line == at &&
		slices.Contains([]string{";", "{", "}"}, tokens[h-1].text) && chosen.last+1 < len(tokens) && tokens[chosen.last+1].text != "else" {
		last.after += call
	}
	for _, t := range tokens {
		s.lines[t.line].code = ""
	}
	for _, t := range tokens {
		s.lines[t.line].code += t.text + t.after + " "
	}
	return true
}
