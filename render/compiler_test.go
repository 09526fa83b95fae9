package render

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskbloom/shaders"
)

func TestEachDriversLogGivesLineAndMessage(t *testing.T) {
	for log, want := range map[string]shaders.Problem{
		"0:3(9): warning: `y' used uninitialized\n0:12(5): error: `x' undeclared\n": {Line: 12, Message: "`x' undeclared"},
		"0:4(1): preprocessor error: Unterminated #if\n":                            {Line: 4, Message: "Unterminated #if"},
		"0(12) : error C1503: undefined variable \"x\"\n":                           {Line: 12, Message: `undefined variable "x"`},
		"ERROR: 0:12: Use of undeclared identifier 'x'\r\nERROR: 1 errors.\r\n":     {Line: 12, Message: "Use of undeclared identifier 'x'"},
		"something\nelse": {Message: "does not compile: something else"},
	} {
		want.File = "sky.frag"
		if diff := cmp.Diff([]shaders.Problem{want}, parseLog("sky.frag", log)); diff != "" {
			t.Errorf("%q:\n%s", log, diff)
		}
	}
}
