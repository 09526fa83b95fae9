package glsl

import (
	"slices"
	"strings"
)

// mostTokens bounds the work of expanding one shader's macros, which can double at each line.
const mostTokens = 2_000_000

type macro struct {
	defined    branch   // live if it surely is
	parameters []string // nil unless it is called with brackets
	body       []token
	busy       bool // it is being expanded
}

// newMacro reads what follows the name in a #define.
func newMacro(defined branch, text string) *macro {
	m := &macro{defined: defined}
	if list, body, closed := strings.Cut(text, ")"); closed && list != "" && list[0] == '(' {
		m.parameters, text = append([]string{}, strings.Fields(strings.ReplaceAll(list[1:], ",", " "))...), body
	}
	m.body = split(nil, text, 0)
	return m
}

// pending is the tokens that are still to be read, the next one last.
type pending []token

func (p *pending) push(tokens ...token) {
	for _, t := range slices.Backward(tokens) {
		*p = append(*p, t)
	}
}

func (p *pending) pop() (token, bool) {
	for len(*p) > 0 {
		t := (*p)[len(*p)-1]
		if *p = (*p)[:len(*p)-1]; t.ends == nil {
			return t, true
		}
		t.ends.busy = false
	}
	return token{}, false
}

// expand replaces the macros that are surely defined.
func (c *conditions) expand(tokens []token) (out []token) {
	var rest pending
	rest.push(tokens...)
	for t, ok := rest.pop(); ok; t, ok = rest.pop() {
		m := c.macros[t.text]
		t.final = t.final || m != nil && m.busy
		if m == nil || m.defined != live || t.final || c.work > mostTokens {
			out = append(out, t)
			continue
		}
		var arguments [][]token
		if m.parameters != nil {
			if arguments = c.arguments(&rest); arguments == nil {
				out = append(out, t)
				continue
			}
		}
		body := c.substitute(m, arguments)
		for i := range body {
			body[i].line = t.line
		}
		m.busy, c.work = true, c.work+1
		rest.push(append(body, token{ends: m})...)
	}
	return out
}

// arguments reads a macro's call. It is nil if no bracket comes next.
func (c *conditions) arguments(rest *pending) (list [][]token) {
	if t, ok := rest.pop(); t.text != "(" {
		if ok {
			rest.push(t)
		}
		return nil
	}
	list = [][]token{nil}
	for depth := 0; ; c.work++ {
		t, ok := rest.pop()
		switch {
		case !ok:
			c.lost = true
			return list
		case t.text == ")" && depth == 0:
			return list
		case t.text == "," && depth == 0:
			list = append(list, nil)
			continue
		case t.text == "(" || t.text == ")":
			depth += nesting(t.text)
		}
		list[len(list)-1] = append(list[len(list)-1], t)
	}
}

// substitute returns a macro's body with arguments in place of its parameters.
func (c *conditions) substitute(m *macro, arguments [][]token) (out []token) {
	if m.parameters != nil && len(arguments) != max(len(m.parameters), 1) {
		c.lost = true
		return nil
	}
	pastes := func(i int) bool { return i >= 0 && i < len(m.body) && m.body[i].text == "##" }
	for i, t := range m.body {
		part := m.body[i : i+1]
		if at := slices.Index(m.parameters, t.text); at >= 0 {
			if part = arguments[at]; !pastes(i-1) && !pastes(i+1) {
				part = c.expand(part)
			}
		}
		if pastes(i-1) && len(out) > 0 && len(part) > 0 {
			out[len(out)-1].text += part[0].text
			c.work, part = c.work+len(out[len(out)-1].text), part[1:]
		}
		if c.work += len(part); !pastes(i) && c.work <= mostTokens {
			out = append(out, part...)
		}
	}
	return out
}
