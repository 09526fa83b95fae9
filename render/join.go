package render

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	comment       = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/`)
	directive     = regexp.MustCompile(`(?m)^[ \t]*#(?:.*\\\r?\n)*.*`)
	headDirective = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(?:version[ \t]+(\d+)|extension).*`)
	macroName     = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)`)
)

// join returns a program's files of one stage as one text. They mean what they would if they were
// linked: a variable that several declare is one variable, and each keeps its own constants and macros.
func join(sources []source, stage uint32) source {
	sources = slices.DeleteFunc(slices.Clone(sources), func(s source) bool { return s.stage != stage })
	if len(sources) == 1 {
		return sources[0]
	}
	version, extensions := "410", ""
	files := make([]glslFile, len(sources))
	for i, s := range sources {
		text := comment.ReplaceAllString(s.text, " ")
		for _, match := range headDirective.FindAllStringSubmatch(text, -1) {
			if version = max(version, match[1]); match[1] == "" {
				extensions += match[0] + "\n"
			}
		}
		files[i] = parseGlobals(headDirective.ReplaceAllString(text, ""))
	}
	joined := "#version " + version + " core\n" + extensions
	for i, file := range files {
		var others []global
		for _, other := range slices.Concat(files[:i], files[i+1:]) {
			others = append(others, slices.Concat(other.statements...)...)
		}
		text := file.beside(others, i) + "\n"
		for _, match := range macroName.FindAllStringSubmatch(text, -1) {
			if !strings.HasPrefix(match[1], guardPrefix) {
				text += "#undef " + match[1] + "\n"
			}
		}
		joined += text
	}
	return source{text: joined, stage: stage}
}

// guardPrefix begins the macro that says that a variable has been declared.
const guardPrefix = "HAS_DECLARED_"

// beside returns the file's text as it must be in a shader that has other globals too. The
// preprocessor chooses which declaration stands, since any of them may be under an #if.
func (f glslFile) beside(others []global, number int) string {
	var renames, text string
	done := 0
	for _, statement := range f.statements {
		var guarded string
		shared := false
		for _, g := range statement {
			for _, other := range others {
				switch {
				case other.name != g.name:
				case g.kind == constant:
					renames += fmt.Sprintf("#define %s %[1]sInFile%d\n", g.name, number)
				case g.kind == function && other.kind == variable:
					renames += fmt.Sprintf("#define %s %[1]sFunction\n", g.name)
				case g.kind == variable && other.kind == variable:
					if shared = true; strings.HasPrefix(other.text, "uniform") && strings.Contains(other.text, "=") {
						g.text = other.text // which has the initialiser
					}
				}
			}
			guarded += fmt.Sprintf("\n#ifndef %s\n#define %[1]s\n%s;\n#endif\n", guardPrefix+g.name, g.text)
		}
		if shared {
			text, done = text+f.text[done:statement[0].from]+guarded, statement[0].to
		}
	}
	return renames + text + f.text[done:]
}

// glslFile is a file's text and what it declares outside any function.
type glslFile struct {
	text       string
	statements [][]global
}

type global struct {
	name     string
	kind     globalKind
	text     string // a declaration of it alone
	from, to int    // of its whole statement
}

type globalKind int

const (
	variable globalKind = iota // or a struct
	constant
	function
)

// These match in an outline.
var (
	statementPattern  = regexp.MustCompile(`[^\s;][^;]*?(?:;|\)\s*\{\.*\})`)
	declaratorPattern = regexp.MustCompile(`(\w+)\s*(\(\.*\)\s*)?(?:[\[{]\.*[\]}]\s*)*(?:=[^,;]*)?(?:[,;]|$)`)
	constPattern      = regexp.MustCompile(`^const\b`)
)

func parseGlobals(text string) glslFile {
	f, shape := glslFile{text: text}, outline(text)
	for _, at := range statementPattern.FindAllStringIndex(shape, -1) {
		var statement []global
		var typeName string
		shape, text := shape[at[0]:at[1]], text[at[0]:at[1]]
		for i, match := range declaratorPattern.FindAllStringSubmatchIndex(shape, -1) {
			if i == 0 {
				typeName = text[:match[0]]
			}
			g := global{name: text[match[2]:match[3]], text: typeName + text[match[0]:match[1]-1], from: at[0], to: at[1]}
			if match[4] >= 0 {
				g.kind = function
			} else if constPattern.MatchString(shape) {
				g.kind = constant
			}
			statement = append(statement, g)
		}
		f.statements = append(f.statements, statement)
	}
	return f
}

// outline returns text with its directives blanked, and dots for all that is inside brackets.
func outline(text string) string {
	shape := []byte(directive.ReplaceAllStringFunc(text, func(line string) string { return strings.Repeat(" ", len(line)) }))
	depth := 0
	for i, c := range shape {
		if c == ')' || c == ']' || c == '}' {
			depth--
		}
		if depth > 0 {
			shape[i] = '.'
		}
		if c == '(' || c == '[' || c == '{' {
			depth++
		}
	}
	return string(shape)
}
