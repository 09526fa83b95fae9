package glsl

import (
	"strings"

	"duskbloom/shaders/internal/store"
)

// blankComments puts spaces where the comments were, since some drivers refuse
// any byte beyond ASCII, even there. Everything else keeps its offset.
func blankComments(text string) string {
	code := []byte(text)
	for i := 0; i+1 < len(code); i++ {
		if code[i] != '/' || code[i+1] != '/' && code[i+1] != '*' {
			continue
		}
		closer := "\n"
		if code[i+1] == '*' {
			closer = "*/"
		}
		end := len(code)
		if n := strings.Index(text[i+2:], closer); n >= 0 {
			end = i + 2 + n + len(closer)
		}
		for j := i; j < end; j++ {
			if code[j] != '\n' {
				code[j] = ' '
			}
		}
		i = end - 1
	}
	return string(code)
}

// checkWhole recognises a shader that was cut short, for which a driver's own
// message would be a puzzle.
func checkWhole(code string) []store.Problem {
	var open []int // the lines of the braces not yet closed
	line := 1
	for _, c := range code {
		switch {
		case c == '\n':
			line++
		case c == '{':
			open = append(open, line)
		case c == '}' && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return []store.Problem{{Line: open[len(open)-1], Message: "this { is never closed: a } is missing, or the file is half-written"}}
	}
	if !strings.Contains(code, "}") {
		return []store.Problem{{Message: "it defines no function: the file may be half-written"}}
	}
	return nil
}
