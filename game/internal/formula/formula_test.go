package formula_test

import (
	"fmt"
	"strings"
	"testing"

	"duskbloom/game/internal/formula"
)

// names has one number, gain; the word x, which is the context; and digits, which shows its arguments.
var names = formula.Names[int]{
	Number: func(name string) (int, bool) { return 0, name == "gain" },
	Word: func(name string) (formula.Word[int], error) {
		switch name {
		case "x":
			return formula.Word[int]{Read: func(x int) int { return x }}, nil
		case "digits":
			return formula.Word[int]{Args: 3, Call: func(_, a, b, c int) int { return 100*a + 10*b + c }}, nil
		}
		return formula.Word[int]{}, fmt.Errorf("no word %s", name)
	},
	Constant: func(quoted, _ string) (int, error) { return len(quoted), nil },
}

var numbers = []int32{15}

func TestFormulasAreWorkedOutInWholeNumbers(t *testing.T) {
	for source, want := range map[formula.Source]int{
		"100 + gain * x": 205, "x / 2 * 2": 6, "x % 4 - -1": 4, "x / 0 + x % 0": 0, "010": 10,
		"x > 5 and x < 9": 1, "x and 0 or gain": 1, "not (x > 5) or 0": 0, "X >= 7 AND\nnot 0": 1,
		"min(x, 3, 5) + max(1, gain)": 18, "digits(1, x, digits(0, 0, 2))": 172, `"this and that"`: 13,
		"999999999999 * 999999999999": formula.Most, "-999999999999 * 999999999999 - 1": -formula.Most,
	} {
		f, err := formula.Compile(source, names)
		if got := f.Eval(7, numbers); err != nil || got != want {
			t.Errorf("%s is %d, not %d: %v", source, got, want, err)
		}
	}
}

func TestASlipIsNamedAndNeverGuessedAt(t *testing.T) {
	for source, want := range map[string]string{
		"x = 1": "compare with ==", "1.5": "150 for 1.5", "y": "no word y", "digits(1)": "takes 3", "x, x": "only one",
		"not x > 1": "brackets round", "1 < x < 9": "two comparisons", "x << 1": "has only", "x) + (x": "cannot be read",
		strings.Repeat("1+", 70) + "1": "64 steps", strings.Repeat("1+(", 9) + "1" + strings.Repeat(")", 9): "too deep",
		strings.Repeat(" ", 500): "longer than",
	} {
		if _, err := formula.Compile(formula.Source(source), names); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: wanted %q, got %v", source, want, err)
		}
	}
}

func FuzzWhatCompilesCanBeWorkedOut(f *testing.F) {
	f.Add(`digits(1, x and gain, min(2, -x)) / "a" >= 3 or not x`)
	f.Fuzz(func(t *testing.T, source string) {
		compiled, err := formula.Compile(formula.Source(source), names)
		if err == nil && testing.AllocsPerRun(1, func() { compiled.Eval(7, numbers) }) > 0 {
			t.Error("it allocates")
		}
	})
}
