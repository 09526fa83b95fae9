package glsl

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Zeroed returns the shader with its macros expanded, and with every variable, out parameter and missing
// result starting at zero, as in WebGL. Each line keeps its place. With webGL set, #if sees WebGL 2 too, and indices are clamped.
// If the directives cannot be followed, it returns the shader as it is, for the driver to judge, and false.
func (s *Shader) Zeroed(webGL bool) (_ *Shader, followed bool) {
	c := newConditions(func(string) bool { return false })
	if webGL {
		c.macros["__VERSION__"], c.macros["GL_ES"], c.macros["GL_FRAGMENT_PRECISION_HIGH"] = newMacro(live, "300"), newMacro(live, "1"), newMacro(live, "1")
	}
	out := *s
	out.lines = slices.Clone(s.lines)
	z := zeroing{tokens: c.preprocess(out.lines, webGL), structs: map[string]bool{}, declared: newDeclared()}
	if c.lost || c.work > mostTokens || len(c.open) > 0 {
		return s, false
	}
	if z.statements(); webGL {
		z.clampIndices(z.tokens)
	}
	if len(z.tokens) > 0 {
		z.tokens[0].text = "void duskbloom_globals(); " + z.tokens[0].text
	}
	codes := make([]strings.Builder, len(out.lines))
	for _, t := range z.tokens {
		codes[t.line].WriteString(t.text + t.after + " ")
	}
	for i := range codes {
		out.lines[i].code += codes[i].String()
	}
	out.lines = append(out.lines, generated("void duskbloom_globals() {"+strings.Join(z.globals, "")+"}")...)
	return &out, true
}

var forTheDriver = regexp.MustCompile(`^\s*#\s*(version|error|extension\b.*\benable)\b`)

// preprocess returns the tokens that a compiler would get. It leaves in the lines only the directives that are for the driver.
func (c *conditions) preprocess(lines []line, commentsContinue bool) (out []token) {
	var waiting []token // a macro's arguments may run over lines, and over an #if
	for i := 0; i < len(lines); i++ {
		first, code := i, lines[i].code
		for lines[i].code = ""; i+1 < len(lines); lines[i].code = "" {
			if start, continued := strings.CutSuffix(code, `\`); continued {
				code = start + lines[i+1].code
			} else if !commentsContinue || !strings.HasSuffix(lines[i].text, `\`) || !strings.Contains(lines[first].text, "//") {
				break
			}
			i++
		}
		lines[first].branch = c.branch()
		match := directive.FindStringSubmatch(code)
		switch isLive := c.branch() == live; {
		case match == nil && isLive && strings.TrimSpace(code) != "#":
			waiting = split(waiting, code, first)
		case match == nil:
		case isLive && forTheDriver.MatchString(code):
			lines[first].code = code
		case isLive && (match[1] == "define" || match[1] == "undef"):
			out, waiting = append(out, c.expand(waiting)...), nil
		case isLive && !slices.Contains(directives, match[1]):
			c.lost = true
		}
		c.follow(code)
		c.lost = c.lost || c.branch() == undecided
	}
	return append(out, c.expand(waiting)...)
}

var (
	directives = strings.Fields("if ifdef ifndef elif else endif line pragma extension")
	qualifiers = strings.Fields("const uniform in out inout highp mediump lowp flat smooth centroid invariant")
	plainType  = regexp.MustCompile(`^(float|u?int|bool|[biu]?vec[234]|mat[234](x[234])?)$`)
)

// zeroing walks a shader's declarations, and leaves whatever it does not know alone.
type zeroing struct {
	tokens  []token
	at      int
	depth   int             // of braces
	structs map[string]bool // those that duskbloom_zero takes
	globals []string        // statements that clear those which an initialiser cannot
	declared
}

// variable is a name with its type.
type variable struct {
	name, kind string
	array      bool
}

func (z *zeroing) peek(ahead int) string {
	if i := z.at + ahead; i >= 0 && i < len(z.tokens) {
		return z.tokens[i].text
	}
	return ""
}

func (z *zeroing) take(text string) bool {
	found := z.peek(0) == text
	if found {
		z.at++
	}
	return found
}

// insert adds code after the last token read.
func (z *zeroing) insert(code string) { z.tokens[min(z.at, len(z.tokens))-1].after += code }

// skipTo stops before one of some tokens, or a closing bracket, that is outside any brackets of its own.
func (z *zeroing) skipTo(ends ...string) {
	for depth := 0; z.at < len(z.tokens); z.at++ {
		if depth += nesting(z.peek(0)); depth < 0 || depth == 0 && slices.Contains(ends, z.peek(0)) {
			return
		}
	}
}

func (z *zeroing) brackets(opening string) bool {
	found := z.take(opening)
	if found {
		z.skipTo()
		z.at++
	}
	return found
}

// statements reads to the end of the shader, or of the block that it is in.
func (z *zeroing) statements() {
	for floor := z.depth; z.at < len(z.tokens); {
		from, last := z.at, z.peek(-1)
		if inFor := last == "(" && z.peek(-2) == "for"; inFor || last == "" || last == ";" || last == "{" || last == "}" || last == ":" {
			z.declaration(inFor)
		}
		switch {
		case z.at > from:
			continue
		case z.peek(0) == "}" && z.depth == floor && floor > 0:
			return
		case z.peek(0) == "{" || z.peek(0) == "}":
			z.depth += nesting(z.peek(0))
		}
		z.at++
	}
}

func (z *zeroing) qualifiers() (list []string) {
	for z.take("layout") && z.brackets("(") || slices.Contains(qualifiers, z.peek(0)) && z.take(z.peek(0)) {
		list = append(list, z.peek(-1))
	}
	return list
}

// typed reads the type that some names share.
func (z *zeroing) typed() variable {
	kind := z.peek(0)
	z.at++
	return variable{kind: kind, array: z.brackets("[")}
}

func (z *zeroing) named(v variable) variable {
	place := z.at
	if isName(z.peek(0)) {
		v.name = z.peek(0)
		z.at++
	}
	v.array = z.brackets("[") || v.array
	z.add(v, place)
	return v
}

// declaration reads one, or else stays where it was.
func (z *zeroing) declaration(inFor bool) {
	from, given := z.at, z.qualifiers()
	var shared variable
	var later string // statements to follow it
	if z.take("struct") {
		shared.kind, later = z.structure()
	} else if shared = z.typed(); !isName(shared.kind) || !isName(z.peek(0)) || z.depth > 0 && z.clear(variable{name: "v", kind: shared.kind}) == "" {
		if z.at = from; given != nil { // a block of uniforms, say
			z.skipTo(";")
		}
		return
	}
	settable := !slices.ContainsFunc(given, func(q string) bool { return q == "uniform" || q == "in" || q == "const" })
	for more := true; more; more = z.take(",") {
		v := z.named(shared)
		switch {
		case z.depth == 0 && z.take("("):
			z.function(v)
			return
		case z.peek(0) != "," && z.peek(0) != ";" || !settable || v.name == "":
			z.skipTo(",", ";")
		case !v.array && plainType.MatchString(v.kind) && !slices.Contains(given, "out"):
			z.insert(" = " + v.kind + "(0)")
		case z.depth == 0:
			z.globals = append(z.globals, z.clear(v))
		default:
			later += z.clear(v)
		}
	}
	if z.take(";") && !inFor {
		z.insert(later)
	}
}

// structure reads a struct's name and members. It returns the function that clears one, if there can be any.
func (z *zeroing) structure() (name, function string) {
	name = z.named(variable{}).name
	clearable, body := z.take("{") && name != "" && z.depth == 0, ""
	for isName(z.peek(0)) {
		z.qualifiers()
		shared := z.typed()
		for more := true; more; more = z.take(",") {
			member := z.named(shared)
			member.name = "duskbloom_s." + member.name
			clearable, body = clearable && z.clear(member) != "", body+z.clear(member)
		}
		z.take(";")
	}
	if z.structs[name] = z.take("}") && clearable; !z.structs[name] {
		return name, ""
	}
	return name, fmt.Sprintf(" void duskbloom_zero(out %s duskbloom_s) {%s}", name, body)
}

// function reads on from its opening bracket.
func (z *zeroing) function(result variable) {
	opening := ""
	for more := z.peek(0) != ")"; more; more = z.take(",") {
		isOut := slices.Contains(z.qualifiers(), "out")
		if parameter := z.named(z.typed()); isOut {
			opening += z.clear(parameter)
		}
	}
	if !z.take(")") || !z.take("{") {
		return
	}
	if z.insert(opening); result.name == "main" {
		z.insert(" duskbloom_globals();")
	}
	from := z.at
	z.depth++
	z.statements()
	z.depth--
	returns := slices.ContainsFunc(z.tokens[from:min(z.at, len(z.tokens))], func(t token) bool { return t.text == "return" })
	if returns && !result.array && plainType.MatchString(result.kind) {
		z.insert(" return " + result.kind + "(0);")
	}
	z.at++
}

// clear returns the statement that zeroes a variable, or none.
func (z *zeroing) clear(v variable) string {
	loop, target := "", v.name
	if v.array {
		loop, target = " for (int duskbloom_i = 0; duskbloom_i < "+v.name+".length(); duskbloom_i++)", v.name+"[duskbloom_i]"
	}
	switch {
	case v.name == "":
	case plainType.MatchString(v.kind):
		return loop + " " + target + " = " + v.kind + "(0);"
	case z.structs[v.kind]:
		return loop + " duskbloom_zero(" + target + ");"
	}
	return ""
}
