package glsl

import (
	"slices"
	"strings"
)

// declared is what the walk of a shader has learnt of its variables.
type declared struct {
	arrays, others map[string]bool // by name, in any scope
	places         map[int]bool    // the tokens that name them in their declarations
}

func newDeclared() declared { return declared{map[string]bool{}, map[string]bool{}, map[int]bool{}} }

func (d declared) add(v variable, place int) {
	if d.places[place] = true; v.array {
		d.arrays[v.name] = true
	} else {
		d.others[v.name] = true
	}
}

// clampIndices holds each index within its array, as a browser does. A name that
// is also something else's, or a member's, is left alone.
func (d declared) clampIndices(tokens []token) {
	if d.others["clamp"] {
		return
	}
	var open []int // brackets
	for i, t := range tokens {
		if t.text == "[" {
			open = append(open, i)
		}
		if t.text != "]" || len(open) == 0 {
			continue
		}
		from := open[len(open)-1]
		if open = open[:len(open)-1]; from < 2 || i == from+1 || i == from+2 && isDigit(tokens[i-1].text[0]) {
			continue
		}
		before, name := tokens[from-2].text, tokens[from-1].text
		afterType := isName(before) && !slices.Contains(strings.Fields("return else do"), before)
		if d.arrays[name] && !d.others[name] && !d.places[from-1] && before != "." && !afterType {
			tokens[from].after += " clamp(int("
			tokens[i-1].after += "), 0, " + name + ".length() - 1)"
		}
	}
}
