package text

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const (
	// Translators: what stands between the thousands in 12,400. For a space, use the no-break space U+00A0.
	thousands Message = "{#between thousands},"
	// Translators: what stands before the decimals in 1.45.
	decimalPoint Message = "{#decimal point}."
	// Translators: how large numbers are cut short, as in 12.4k. Each part is a number of noughts, then "=", then what
	// follows the figures. Rise by 3, or by 4 as in "4=万; 8=億; 12=兆; 16=京". For a space, use the no-break space U+00A0.
	shortNumbers Message = "{#short numbers}3=k; 6=M; 9=B; 12=T; 15=P; 18=E"
)

// notation is how a language writes numbers.
type notation struct {
	thousands, point string
	shorts           []short // rising
}

// short is the sign for a power of ten.
type short struct {
	noughts int
	sign    string
}

func (c *Catalogue) readNotation() {
	shorts, _ := readShorts(c.Get(shortNumbers)) // it was checked as it was added
	c.notation = notation{c.Get(thousands), c.Get(decimalPoint), shorts}
}

func readShorts(list string) (shorts []short, err error) {
	last := 2
	for part := range strings.SplitSeq(list, ";") {
		figure, sign, _ := strings.Cut(strings.Trim(part, " "), "=")
		noughts, _ := strconv.Atoi(figure)
		if noughts <= last || sign == "" {
			return nil, errors.New(`it should be like "3=k; 6=M", with the noughts rising`)
		}
		shorts, last = append(shorts, short{noughts, sign}), noughts
	}
	return shorts, nil
}

// AppendNumber appends a whole number as the player's language writes it: 12,400.
func AppendNumber(dst []byte, n int) []byte { return AppendShort(dst, n, math.MaxInt) }

// AppendShort is [AppendNumber] for an n whose size is under the limit. Any other is cut to three
// digits or so and a sign, such as 12.4k or 305M. It rounds towards zero, so it never overstates.
func AppendShort(dst []byte, n, limit int) []byte {
	return current.Load().notation.appendShort(dst, n, limit)
}

// AppendDecimal appends a number with as many decimals as it needs: 1.45. Round it first.
func AppendDecimal(dst []byte, n float64) []byte {
	return current.Load().notation.appendDecimal(dst, n)
}

func (t *notation) appendShort(dst []byte, n, limit int) []byte {
	size := uint64(n)
	if n < 0 {
		size, dst = -size, append(dst, '-')
	}
	var scratch [20]byte
	var cut short
	digits := strconv.AppendUint(scratch[:0], size, 10)
	for _, s := range t.shorts {
		if size >= uint64(limit) && s.noughts < len(digits) {
			cut = s
		}
	}
	whole := len(digits) - cut.noughts
	for i, digit := range digits[:whole] {
		if i > 0 && (whole-i)%3 == 0 && (cut.noughts == 0 || whole > 4) {
			dst = append(dst, t.thousands...)
		}
		dst = append(dst, digit)
	}
	if cut.noughts > 0 && whole < 3 {
		dst = append(append(dst, t.point...), digits[whole:3]...)
	}
	return append(dst, cut.sign...)
}

func (t *notation) appendDecimal(dst []byte, n float64) []byte {
	var scratch [32]byte
	for _, c := range strconv.AppendFloat(scratch[:0], n, 'f', -1, 64) {
		if c == '.' {
			dst = append(dst, t.point...)
		} else {
			dst = append(dst, c)
		}
	}
	return dst
}
