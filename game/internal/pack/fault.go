package pack

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
)

// Fault is something wrong with a pack.
type Fault struct {
	File    string // as the user would find it
	Line    int    // from 1; 0 if it concerns the whole file
	Message string
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return Plain(f.File + ": " + f.Message)
	}
	return Plain(fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message))
}

// Faults is all that is wrong. As an error it has a line for each.
type Faults []Fault

func (fs Faults) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}

// Fault describes a fault in one of the pack's files.
func (p *Pack) Fault(file string, line int, format string, args ...any) Fault {
	return Fault{filepath.Join(p.Path, filepath.FromSlash(file)), line, fmt.Sprintf(format, args...)}
}

// Plain makes a stranger's text safe to print: what would steer a terminal or break a line becomes a space.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text)
}
