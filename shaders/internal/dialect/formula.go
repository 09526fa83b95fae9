package dialect

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"

	"duskbloom/shaders/internal/tunable"
)

// formula is the width or the height of an ISF buffer, such as floor($WIDTH / 4.0).
type formula func(width, height float64, values tunable.Values) float64

var (
	unary  = map[string]func(float64) float64{"floor": math.Floor, "ceil": math.Ceil, "round": math.Round, "abs": math.Abs, "sqrt": math.Sqrt}
	binary = map[string]func(a, b float64) float64{
		"min": math.Min, "max": math.Max, "pow": math.Pow, "mod": math.Mod,
		"+": func(a, b float64) float64 { return a + b }, "-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b }, "/": func(a, b float64) float64 { return a / b },
	}
)

// formula reads a number or an expression, which is close enough to Go's for its parser.
func (t *isf) formula(raw any) (f formula, err error) {
	if raw == nil {
		return nil, nil
	}
	tree, err := parser.ParseExpr(strings.ReplaceAll(fmt.Sprint(raw), "$", "_"))
	if err == nil {
		f = t.term(tree)
	}
	if f == nil {
		return nil, fmt.Errorf("cannot work out the size %q of a pass: it may use numbers, + - * /, floor, ceil, min, max, $WIDTH, $HEIGHT and its inputs", fmt.Sprint(raw))
	}
	return f, nil
}

// term returns nil for what it does not know.
func (t *isf) term(tree ast.Expr) formula {
	switch e := tree.(type) {
	case *ast.ParenExpr:
		return t.term(e.X)
	case *ast.BasicLit:
		if number, err := strconv.ParseFloat(e.Value, 64); err == nil {
			return func(float64, float64, tunable.Values) float64 { return number }
		}
	case *ast.Ident:
		return t.variable(strings.TrimPrefix(e.Name, "_"))
	case *ast.UnaryExpr:
		return t.call(e.Op.String(), &ast.BasicLit{Kind: token.INT, Value: "0"}, e.X)
	case *ast.BinaryExpr:
		return t.call(e.Op.String(), e.X, e.Y)
	case *ast.CallExpr:
		return t.call(fmt.Sprint(e.Fun), e.Args...)
	}
	return nil
}

func (t *isf) variable(name string) formula {
	switch full := t.Scope + name; {
	case name == "WIDTH":
		return func(width, _ float64, _ tunable.Values) float64 { return width }
	case name == "HEIGHT":
		return func(_, height float64, _ tunable.Values) float64 { return height }
	case slices.ContainsFunc(t.source.Tunables, func(input tunable.Tunable) bool { return input.Name == name }):
		return func(_, _ float64, values tunable.Values) float64 { return float64(values[full][0]) }
	}
	return nil
}

func (t *isf) call(name string, args ...ast.Expr) formula {
	var terms []formula
	for _, arg := range args {
		term := t.term(arg)
		if term == nil {
			return nil
		}
		terms = append(terms, term)
	}
	if f := unary[name]; f != nil && len(terms) == 1 {
		return func(w, h float64, v tunable.Values) float64 { return f(terms[0](w, h, v)) }
	}
	if f := binary[name]; f != nil && len(terms) == 2 {
		return func(w, h float64, v tunable.Values) float64 { return f(terms[0](w, h, v), terms[1](w, h, v)) }
	}
	return nil
}
