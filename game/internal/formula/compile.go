package formula

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The limits of one formula, or of one list of them.
const (
	MaxLength = 400 // in bytes
	MaxSteps  = 64
)

// Source is a formula as a file has it: text, or a bare number.
type Source string

// UnmarshalText lets a file leave the quotes off a number.
func (s *Source) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return errors.New("a number or a formula in quotes belongs here")
	}
	*s = Source(text)
	return nil
}

// Names gives meaning to the names in a formula. Only Word is required.
type Names[C any] struct {
	Number   func(name string) (place int, found bool) // among the numbers that Eval is given; these hide words
	Word     func(name string) (Word[C], error)
	Constant func(quoted, argumentOf string) (int, error)
	Action   func(name string) (Word[C], error) // if set, each formula must be a call of one
}

// Compile compiles one formula, or none if the source is empty.
func Compile[C any](source Source, names Names[C]) (Formula[C], error) {
	list, err := CompileList(source, names)
	switch {
	case err != nil || len(list) == 0:
		return Formula[C]{}, err
	case len(list) > 1:
		return Formula[C]{}, errors.New(`only one formula belongs here: join conditions with "and"`)
	}
	return list[0], nil
}

var logicWords = regexp.MustCompile(`"[^"]*"|\b(and|or|not)\b|\n`)

// CompileList compiles formulas with commas between them.
func CompileList[C any](source Source, names Names[C]) ([]Formula[C], error) {
	if len(source) > MaxLength {
		return nil, fmt.Errorf("it is longer than %d letters", MaxLength)
	}
	if source == "" {
		return nil, nil
	}
	// With those words respelt, a list of formulas is what Go takes between the brackets of a call.
	text := logicWords.ReplaceAllStringFunc(strings.ToLower(string(source)), func(word string) string {
		if sign, ok := signs[word]; ok {
			return sign
		}
		return word
	})
	parsed, err := parser.ParseExpr("list(" + text + ")")
	call, ok := parsed.(*ast.CallExpr)
	if err != nil || !ok || name(call.Fun) != "list" || call.Ellipsis.IsValid() {
		return nil, fmt.Errorf("%q cannot be read: look for a missing bracket, sign or comma, and compare with ==", source)
	}
	list, steps := make([]Formula[C], len(call.Args)), 0
	for i, expr := range call.Args {
		c := compiler[C]{Names: names}
		if names.Action != nil {
			c.call(expr, names.Action)
		} else {
			c.expression(expr, "")
		}
		if steps += c.steps; c.err == nil && steps > MaxSteps {
			c.err = fmt.Errorf("it takes more than %d steps", MaxSteps)
		}
		if c.err != nil {
			return nil, c.err
		}
		list[i] = c.Formula
	}
	return list, nil
}

var signs = map[string]string{"and": "&&", "or": "||", "not": "!", "\n": " "}

var extremes = map[string]op{"min": opMin, "max": opMax}

var binaryOps = map[token.Token]op{
	token.ADD: opAdd, token.SUB: opSubtract, token.MUL: opMultiply, token.QUO: opDivide, token.REM: opRemainder,
	token.LSS: opLess, token.LEQ: opLessOrEqual, token.GTR: opGreater, token.GEQ: opGreaterOrEqual,
	token.EQL: opEqual, token.NEQ: opUnequal, token.LAND: opAnd, token.LOR: opOr,
}

type compiler[C any] struct {
	Names[C]
	Formula[C]
	depth, steps int
	err          error // the first
}

func (c *compiler[C]) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *compiler[C]) emit(in instruction) {
	c.code, c.steps = append(c.code, in), c.steps+1
	if c.depth += Truth(in.op == opPush) - Truth(in.from == fromStack); c.depth > maxDepth-1 {
		c.fail(errors.New("its brackets go too deep"))
	}
}

func (c *compiler[C]) expression(expr ast.Expr, argumentOf string) {
	switch e := expr.(type) {
	case *ast.ParenExpr:
		c.expression(e.X, argumentOf)
	case *ast.BasicLit:
		c.literal(e, argumentOf)
	case *ast.Ident:
		if !c.number(e.Name) {
			c.call(e, c.Word)
		}
	case *ast.CallExpr:
		if o, ok := extremes[name(e.Fun)]; ok && len(e.Args) > 1 {
			c.expression(e.Args[0], "")
			for _, arg := range e.Args[1:] {
				c.combine(o, arg)
			}
		} else {
			c.call(e, c.Word)
		}
	case *ast.UnaryExpr:
		c.unary(e)
	case *ast.BinaryExpr:
		c.binary(e)
	default:
		c.fail(errSign)
	}
}

var errSign = errors.New("a formula has only words, whole numbers, brackets, + - * / %, comparisons, and, or and not")

func (c *compiler[C]) number(name string) bool {
	if c.Number == nil {
		return false
	}
	place, found := c.Number(name)
	if found {
		c.emit(instruction{opLoad, fromNumber, place})
	}
	return found
}

func (c *compiler[C]) literal(e *ast.BasicLit, argumentOf string) {
	n, err := strconv.Atoi(strings.ReplaceAll(e.Value, "_", ""))
	if quoted := strings.Trim(e.Value, `"`); e.Kind == token.STRING && c.Constant != nil {
		if c.number(quoted) {
			return
		}
		n, err = c.Constant(quoted, argumentOf)
	} else if err != nil || n > Most {
		err = fmt.Errorf("%s is not a whole number of 15 digits at most: a share is written in per cent, as 150 for 1.5", e.Value)
	}
	c.fail(err)
	c.emit(instruction{opLoad, fromConstant, n})
}

func (c *compiler[C]) unary(e *ast.UnaryExpr) {
	c.expression(e.X, "")
	switch e.Op {
	case token.NOT:
		c.emit(instruction{op: opNot})
	case token.SUB:
		c.emit(instruction{opMultiply, fromConstant, -1})
	case token.ADD:
	default:
		c.fail(errSign)
	}
}

func (c *compiler[C]) binary(e *ast.BinaryExpr) {
	o, known := binaryOps[e.Op]
	if !known {
		c.fail(errSign)
	}
	if o == opAnd || o == opOr {
		c.logic(e, o)
		return
	}
	// Go would read these as (not a) > b and (a < b) < c, which nobody means.
	if left, ok := e.X.(*ast.UnaryExpr); ok && left.Op == token.NOT {
		c.fail(errors.New(`put brackets round what "not" denies`))
	} else if left, ok := e.X.(*ast.BinaryExpr); ok && o >= opLess && binaryOps[left.Op] >= opLess {
		c.fail(errors.New(`join two comparisons with "and"`))
	}
	c.expression(e.X, "")
	c.combine(o, e.Y)
}

// combine compiles a sign's right side, and the sign. A lone constant or number goes into the sign's own instruction.
func (c *compiler[C]) combine(o op, right ast.Expr) {
	start := len(c.code)
	c.emit(instruction{op: opPush})
	c.expression(right, "")
	c.emit(instruction{op: o, from: fromStack})
	if load := c.code[start+1]; len(c.code) == start+3 && load.op == opLoad {
		c.code, c.steps = append(c.code[:start], instruction{o, load.from, load.n}), c.steps-2
	}
}

// logic compiles a run of conditions with the same word between them. The first that settles it jumps to the end.
func (c *compiler[C]) logic(e *ast.BinaryExpr, o op) {
	terms := []ast.Expr{e.Y}
	for left, ok := e.X.(*ast.BinaryExpr); ok && left.Op == e.Op; left, ok = e.X.(*ast.BinaryExpr) {
		e, terms = left, append(terms, left.Y)
	}
	c.expression(e.X, "")
	var jumps []int
	for _, term := range slices.Backward(terms) {
		jumps = append(jumps, len(c.code))
		c.emit(instruction{op: o})
		c.expression(term, "")
	}
	c.emit(instruction{op: opTruth})
	for _, jump := range jumps {
		c.code[jump].n = len(c.code)
	}
}

// call compiles a word with its arguments. One that takes none needs no brackets.
func (c *compiler[C]) call(expr ast.Expr, lookUp func(string) (Word[C], error)) {
	var args []ast.Expr
	if e, ok := expr.(*ast.CallExpr); ok {
		expr, args = e.Fun, e.Args
	}
	called := name(expr)
	for _, arg := range args {
		c.expression(arg, called)
		c.emit(instruction{op: opPush})
	}
	word, err := lookUp(called)
	if called == "" {
		err = errors.New("the name of an action or a word belongs here")
	} else if err == nil && len(args) != word.Args {
		err = fmt.Errorf("%s takes %d in its brackets, not %d", called, word.Args, len(args))
	}
	c.fail(err)
	in := instruction{op: opCall, n: len(c.words)}
	if word.Read != nil {
		in.op = opRead
	} else if word.Test != nil {
		in.op = opTest
	}
	c.emit(in)
	c.words, c.steps, c.depth = append(c.words, word), c.steps+word.Cost, c.depth-len(args)
}

func name(expr ast.Expr) string {
	if ident, ok := expr.(*ast.Ident); ok {
		return ident.Name
	}
	return ""
}
