package glsl

import (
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
	macros     map[string]*macro
	open       []conditional
	work       int  // tokens that macros have made
	lost       bool // it has met something that only a driver can judge
}

func newConditions(predefined func(macro string) bool) conditions {
	return conditions{predefined: predefined, macros: map[string]*macro{"__VERSION__": newMacro(live, "410"), "GL_ES": {defined: dead}}}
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
	isDefined = regexp.MustCompile(`\bdefined(?:\s+(\w+)|\s*\(\s*(\w+)\s*\))`)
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
		c.enter(c.lookUp(name))
	case "ifndef":
		c.enter(c.lookUp(name).not())
	case "else":
		c.enter(live)
	case "endif":
		c.lost = c.lost || len(c.open) == 0
		c.open = c.open[:max(len(c.open)-1, 0)]
	case "define", "undef":
		if here == live && word == "undef" {
			c.macros[name] = &macro{defined: dead}
		} else if here != dead {
			c.macros[name] = newMacro(here, body)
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

// lookUp says whether a macro is defined.
func (c *conditions) lookUp(name string) branch {
	if m := c.macros[name]; m != nil {
		return m.defined
	} else if c.predefined(name) {
		return undecided
	}
	return dead
}

// test works out an #if.
func (c *conditions) test(text string) branch {
	const longest = 1000 // tokens
	text = isDefined.ReplaceAllStringFunc(text, func(asked string) string {
		name := strings.Trim(strings.TrimPrefix(asked, "defined"), "() \t")
		return [...]string{live: " 1 ", undecided: " ? ", dead: " 0 "}[c.lookUp(name)]
	})
	e := expression{c, c.expand(split(nil, text, 0))}
	if len(e.rest) > longest {
		return undecided
	}
	if result := e.binary(1); len(e.rest) == 0 {
		return result.truth()
	}
	return undecided
}

// expression is what is left to read of an #if.
type expression struct {
	*conditions
	rest []token
}

type number struct {
	value int64
	known bool
}

func (n number) truth() branch {
	if !n.known {
		return undecided
	} else if n.value != 0 {
		return live
	}
	return dead
}

func numberOf(b branch) number { return number{whether(b == live), b != undecided} }

func whether(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

var precedence = map[string]int{
	"||": 1, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, "<=": 7, ">": 7, ">=": 7, "<<": 8, ">>": 8, "+": 9, "-": 9, "*": 10, "/": 10, "%": 10,
}

func (e *expression) next() (text string) {
	if len(e.rest) > 0 {
		text, e.rest = e.rest[0].text, e.rest[1:]
	}
	return text
}

// binary reads on while the operators bind at least so tightly.
func (e *expression) binary(least int) number {
	left := e.operand()
	for len(e.rest) > 0 && precedence[e.rest[0].text] >= least {
		operator := e.next()
		left = apply(operator, left, e.binary(precedence[operator]+1))
	}
	return left
}

func (e *expression) operand() number {
	switch text := e.next(); {
	case text == "(":
		inner := e.binary(1)
		return number{inner.value, e.next() == ")" && inner.known}
	case text == "!":
		return numberOf(e.operand().truth().not())
	case text == "~":
		return apply("^", number{-1, true}, e.operand())
	case text == "-" || text == "+":
		return apply(text, number{0, true}, e.operand())
	case isName(text):
		return number{0, e.lookUp(text) == dead}
	default:
		value, err := strconv.ParseInt(strings.TrimRight(text, "uU"), 0, 64)
		return number{value, err == nil}
	}
}

func apply(operator string, left, right number) number {
	a, b := left.value, right.value
	switch {
	case operator == "&&":
		return numberOf(max(left.truth(), right.truth()))
	case operator == "||":
		return numberOf(min(left.truth(), right.truth()))
	case operator == "/" && b != 0:
		return number{a / b, left.known && right.known}
	case operator == "%" && b != 0:
		return number{a % b, left.known && right.known}
	}
	value, known := map[string]int64{
		"|": a | b, "^": a ^ b, "&": a & b, "<<": a << uint64(b), ">>": a >> uint64(b), "+": a + b, "-": a - b, "*": a * b,
		"==": whether(a == b), "!=": whether(a != b), "<": whether(a < b), "<=": whether(a <= b), ">": whether(a > b), ">=": whether(a >= b),
	}[operator]
	return number{value, known && left.known && right.known}
}
