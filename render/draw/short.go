package draw

import "strconv"

// AppendShort is [AppendNumber] for an n whose size is under the limit. Any other of 1,000 or more is
// cut to three digits and a letter, such as 12.4k or 305M. It rounds towards zero, so it never overstates.
func AppendShort(dst []byte, n, limit int) []byte {
	size := uint64(n)
	if n < 0 {
		size = -size
	}
	if size < uint64(max(limit, 1000)) {
		return AppendNumber(dst, n)
	}
	if n < 0 {
		dst = append(dst, '-')
	}
	var scratch [20]byte
	digits := strconv.AppendUint(scratch[:0], size, 10)
	whole := 1 + (len(digits)-1)%3
	if dst = append(dst, digits[:whole]...); whole < 3 {
		dst = append(append(dst, '.'), digits[whole:3]...)
	}
	return append(dst, "kMBTPE"[(len(digits)-4)/3])
}
