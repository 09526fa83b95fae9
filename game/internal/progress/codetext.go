package progress

import (
	"regexp"
	"slices"
	"strings"
)

// CodeLetters is Crockford's alphabet, which has no two letters that are easily mistaken.
const CodeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// The fewest and the most letters that a code has.
const (
	ShortestCode = 10
	LongestCode  = 40
)

var (
	misreadings = strings.NewReplacer("O", "0", "I", "1", "L", "1")

	// A word keeps its hyphens, of whatever kind, so that a part of a code is never read as a whole one.
	word        = regexp.MustCompile(`[\pL\pN]+(\p{Pd}[\pL\pN]+)*`)
	inFives     = regexp.MustCompile(`^([[:alnum:]]{5}[\p{Pd}\s]+)+[[:alnum:]]{1,5}$`)
	digitLetter = regexp.MustCompile(`^\d[[:alnum:]]*[[:alpha:]][[:alnum:]]*$`)
)

// Grouped puts a hyphen after every five letters.
func Grouped(letters string) string {
	const group = 5
	if len(letters) <= group {
		return letters
	}
	return letters[:group] + "-" + Grouped(letters[group:])
}

// Letters returns the letters of a code that a text holds, in whatever case and with O for 0 or I for 1.
func Letters(text string) string {
	return strings.Map(func(r rune) rune {
		if !strings.ContainsRune(CodeLetters, r) {
			return -1
		}
		return r
	}, misreadings.Replace(strings.ToUpper(text)))
}

// ParseCode reads a text that is a code and nothing else.
func ParseCode(text string) (Code, error) {
	c, err := decode(Letters(text))
	// One word in 256 passes the checksum of release 1.1.0, as "originally" does. Each of its codes has a digit.
	if err == nil && !c.FixesOptions() && !strings.ContainsAny(text, CodeLetters[:digits]) {
		return Code{}, errCodeSlip
	}
	return c, err
}

// FindCode returns the code that a text is, or the last one among its words. For its weak checksum, a code
// of release 1.1.0 must also look like one: in groups of five, or else in one word that begins with
// a digit and is no number. Such a word counts only if there is nothing better.
func FindCode(text string) (code Code, found bool) {
	words := word.FindAllString(text, -1)
	if whole := strings.TrimSpace(text); inFives.MatchString(whole) {
		words = append(words, whole)
	}
	for _, w := range slices.Backward(words) {
		if len(w) < ShortestCode {
			continue
		}
		switch c, err := ParseCode(w); {
		case err != nil:
		case c.FixesOptions() || inFives.MatchString(w):
			return c, true
		case !found && digitLetter.MatchString(w):
			code, found = c, true
		}
	}
	return code, found
}
