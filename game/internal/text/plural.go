package text

import (
	"errors"
	"math"
	"regexp"
	"strconv"

	"github.com/leonelquinteros/gotext/plurals"
)

// pluralRule says which form of a word goes with a count. Every language repeats itself after the second hundred.
type pluralRule struct {
	forms int
	table [200]uint8
}

var (
	englishRule, _ = readRule("")
	pluralForms    = regexp.MustCompile(`(?m)^Plural-Forms:\s*(?:nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;\n]+))?`)
	errRule        = errors.New(`its Plural-Forms cannot be followed: it should be like "nplurals=2; plural=(n != 1);"`)
)

// readRule finds the rule in a PO file's header. Without one it is English's.
func readRule(header string) (rule *pluralRule, err error) {
	defer func() {
		if recover() != nil { // as the library does on a formula that is cut short, or that divides by 0
			rule, err = nil, errRule
		}
	}()
	found := pluralForms.FindStringSubmatch(header)
	if found == nil {
		found = []string{"", "2", "n != 1"}
	}
	rule = &pluralRule{}
	rule.forms, _ = strconv.Atoi(found[1])
	if rule.forms == 1 {
		return rule, nil
	}
	formula, err := plurals.Compile(found[2])
	for n := range rule.table {
		if err != nil || uint(formula.Eval(uint32(n))) >= uint(rule.forms) {
			return nil, errRule
		}
		rule.table[n] = uint8(formula.Eval(uint32(n)))
	}
	return rule, nil
}

// form picks for a count. A fraction takes the form for two, unless it is under two and the language counts nought as one, as French does.
func (r *pluralRule) form(count float64) int {
	switch count = math.Abs(count); {
	case count < 2 && r.table[0] == r.table[1]:
		count = 1
	case count != math.Trunc(count) || count > math.MaxInt64:
		count = 2
	case count >= 200:
		count = 100 + math.Mod(count, 100)
	}
	return int(r.table[int(count)])
}

// serves reports whether a form goes with many counts, and so cannot do without the figure.
func (r *pluralRule) serves(form int) bool {
	for _, f := range r.table[3:] {
		if int(f) == form {
			return true
		}
	}
	return false
}
