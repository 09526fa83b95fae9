package glsl

import "strings"

// token is a name, a number or an operator.
type token struct {
	text  string
	line  int    // its index among the shader's
	after string // code that is to follow it

	final bool   // it names a macro that it came from, and so is never expanded
	ends  *macro // in place of text: the end of that macro's expansion
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isWordByte takes in all beyond ASCII, so that the driver gets such characters whole.
func isWordByte(c byte) bool {
	return c == '_' || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c >= 0x80
}

func isName(text string) bool { return text != "" && isWordByte(text[0]) && !isDigit(text[0]) }

// split appends the tokens of a line whose comments have been blanked.
func split(to []token, code string, line int) []token {
	for code = strings.TrimSpace(code); code != ""; code = strings.TrimSpace(code) {
		n := tokenLength(code)
		to, code = append(to, token{text: code[:n], line: line}), code[n:]
	}
	return to
}

var longOperators = strings.Fields("<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= ##")

func tokenLength(code string) (n int) {
	number := isDigit(code[0]) || len(code) > 1 && code[0] == '.' && isDigit(code[1])
	decimal := number && (len(code) < 2 || code[1]|0x20 != 'x')
	for ; n < len(code); n++ {
		exponentsSign := decimal && (code[n] == '+' || code[n] == '-') && code[n-1]|0x20 == 'e'
		if !isWordByte(code[n]) && (!number || code[n] != '.') && !exponentsSign {
			break
		}
	}
	for _, operator := range longOperators {
		if n == 0 && strings.HasPrefix(code, operator) {
			return len(operator)
		}
	}
	return max(n, 1)
}

// nesting is 1 for a bracket that opens, and -1 for one that closes.
func nesting(text string) int {
	switch text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}
