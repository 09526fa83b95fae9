package glsl

import "strings"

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

// unclosed returns the index of the line whose { is never closed, or -1. It only explains a driver's
// refusal: macros and #if can make a sound shader look so.
func unclosed(code string) int {
	open, line := []int{-1}, 0
	for _, c := range code {
		switch {
		case c == '\n':
			line++
		case c == '{':
			open = append(open, line)
		case c == '}' && len(open) > 1:
			open = open[:len(open)-1]
		}
	}
	return open[len(open)-1]
}
