package glsl

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"
)

// branch says whether a driver will compile a line. The greater of two is the less certain to be.
type branch uint8

const (
	live      branch = iota
	undecided        // it depends on something that only the driver knows
	dead
)

func (b branch) not() branch { return dead - b }

// conditions follows #if and #define through a shader. Whatever it cannot work out is undecided.
type conditions struct {
	predefined func(macro string) bool
	macros     map[string]macro
	open       []conditional
}

type macro struct {
	defined branch // live if it surely is
	body    string
}

// conditional is an #if whose #endif is still to come.
type conditional struct {
	outer, current branch
	rest           branch // whether all of its branches so far have been passed over
}

func (c *conditions) branch() branch {
	if len(c.open) == 0 {
		return live
	}
	return c.open[len(c.open)-1].current
}

var (
	directive = regexp.MustCompile(`^\s*#\s*(\w+)\s*((\w*)(.*))`)
	isDefined = regexp.MustCompile(`\bdefined\s+(\w+)`)
)

// follow takes account of a line, if it is a directive.
func (c *conditions) follow(code string) {
	match := directive.FindStringSubmatch(code)
	if match == nil {
		return
	}
	word, argument, name, body := match[1], match[2], match[3], match[4]
	if word == "if" || word == "ifdef" || word == "ifndef" {
		c.open = append(c.open, conditional{outer: c.branch()})
	}
	switch here := c.branch(); word {
	case "if", "elif":
		c.enter(c.test(argument))
	case "ifdef":
		c.enter(c.lookUp(name).defined)
	case "ifndef":
		c.enter(c.lookUp(name).defined.not())
	case "else":
		c.enter(live)
	case "endif":
		c.open = c.open[:max(len(c.open)-1, 0)]
	case "define", "undef":
		if here == live && word == "undef" {
			c.macros[name] = macro{defined: dead}
		} else if here != dead {
			c.macros[name] = macro{here, body}
		}
	}
}

// enter begins the next branch of the innermost conditional.
func (c *conditions) enter(holds branch) {
	if last := len(c.open) - 1; last >= 0 {
		top := &c.open[last]
		top.current, top.rest = max(top.outer, top.rest, holds), max(top.rest, holds.not())
	}
}

func (c *conditions) lookUp(name string) macro {
	switch m, known := c.macros[name]; {
	case known:
		return m
	case name == "__VERSION__":
		return macro{live, "410"}
	case name != "GL_ES" && (strings.HasPrefix(name, "GL_") || strings.HasPrefix(name, "__") || c.predefined(name)):
		return macro{defined: undecided}
	}
	return macro{defined: dead}
}

// test works out an #if, whose expressions are close enough to Go's for its parser.
func (c *conditions) test(expression string) branch {
	const mostRounds, longest = 8, 1000
	expression = isDefined.ReplaceAllString(expression, "defined($1)")
	for range mostRounds {
		if len(expression) > longest {
			return undecided
		}
		expression = term.ReplaceAllStringFunc(expression, c.substitute)
	}
	tree, err := parser.ParseExpr(expression)
	if err != nil {
		return undecided
	}
	return truthOf(tree)
}

var term = regexp.MustCompile(`\bdefined\s*\(\s*\w+\s*\)|\b[A-Za-z_]\w*`)

// substitute returns a macro's value, or whether it is defined. What is not known stays a name.
func (c *conditions) substitute(word string) string {
	name, asked := strings.CutSuffix(word, ")")
	if asked {
		name = strings.TrimSpace(name[strings.Index(name, "(")+1:])
	}
	switch m := c.lookUp(name); {
	case m.defined == undecided || len(m.body) > 200 && !asked:
		return "__undecided"
	case m.defined == dead:
		return "0"
	case asked:
		return "1"
	default:
		return " " + strings.TrimSpace(m.body) + " "
	}
}

func truthOf(tree ast.Expr) branch {
	switch e := ast.Unparen(tree).(type) {
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			return truthOf(e.X).not()
		}
	case *ast.BinaryExpr:
		if e.Op == token.LAND {
			return max(truthOf(e.X), truthOf(e.Y))
		} else if e.Op == token.LOR {
			return min(truthOf(e.X), truthOf(e.Y))
		} else if compare := comparisons[e.Op]; compare != nil {
			a, knownA := valueOf(e.X)
			b, knownB := valueOf(e.Y)
			return decided(compare(a, b), knownA && knownB)
		}
	}
	value, known := valueOf(tree)
	return decided(value != 0, known)
}

func decided(holds, known bool) branch {
	if !known {
		return undecided
	} else if holds {
		return live
	}
	return dead
}

var (
	comparisons = map[token.Token]func(a, b int64) bool{
		token.EQL: func(a, b int64) bool { return a == b }, token.NEQ: func(a, b int64) bool { return a != b },
		token.LSS: func(a, b int64) bool { return a < b }, token.LEQ: func(a, b int64) bool { return a <= b },
		token.GTR: func(a, b int64) bool { return a > b }, token.GEQ: func(a, b int64) bool { return a >= b },
	}
	// The bitwise operators bind otherwise in Go, and so are left to the driver.
	arithmetic = map[token.Token]func(a, b int64) int64{
		token.ADD: func(a, b int64) int64 { return a + b }, token.SUB: func(a, b int64) int64 { return a - b },
		token.MUL: func(a, b int64) int64 { return a * b },
	}
)

func valueOf(tree ast.Expr) (value int64, known bool) {
	switch e := ast.Unparen(tree).(type) {
	case *ast.BasicLit:
		value, err := strconv.ParseInt(e.Value, 0, 64)
		return value, err == nil
	case *ast.UnaryExpr:
		value, known = valueOf(e.X)
		return -value, known && e.Op == token.SUB
	case *ast.BinaryExpr:
		a, knownA := valueOf(e.X)
		b, knownB := valueOf(e.Y)
		if work := arithmetic[e.Op]; work != nil {
			return work(a, b), knownA && knownB
		}
	}
	return 0, false
}
