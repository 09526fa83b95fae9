// Package formula compiles the whole-number expressions of content files, such as "100 + gain * counter",
// into short lists of instructions. A formula has no variables and no loops. Working one out allocates
// nothing, cannot fail, and gives the same answer on every processor.
package formula

import "math/bits"

// Most is where results stop growing, either way.
const Most = 999_999_999_999_999

// Formula is a compiled expression, to be worked out in a context of type C. The zero Formula is one that was left out.
type Formula[C any] struct {
	code  []instruction
	words []Func[C]
}

// Func gives a word its value. Arguments that the word does not take are 0.
type Func[C any] func(context C, a, b, c int) int

type instruction struct {
	op   op
	args uint8 // of a word
	n    int   // a constant, the place of a number or a word, or where to jump to
}

type op uint8

const (
	opConstant op = iota
	opNumber
	opWord
	opAnd // jumps past the right side if the left is false
	opOr
	opTruth
	opNot
	opAdd
	opSubtract
	opMultiply
	opDivide
	opRemainder
	opMin
	opMax
	opLess
	opLessOrEqual
	opGreater
	opGreaterOrEqual
	opEqual
	opUnequal
)

// maxDepth is the most values that wait on the stack at once.
const maxDepth = 8

// Given reports whether the formula was written at all.
func (f *Formula[C]) Given() bool { return len(f.code) > 0 }

// Holds reports whether a condition is met. One that was left out always is.
func (f *Formula[C]) Holds(context C, numbers []int32) bool {
	return len(f.code) == 0 || f.Eval(context, numbers) != 0
}

// Eval works the formula out. True is 1, and false is 0.
func (f *Formula[C]) Eval(context C, numbers []int32) int {
	var stack [maxDepth + 3]int // with room to read a word's three arguments, whatever it takes
	top := 0
	for pc := 0; pc < len(f.code); pc++ {
		switch in := &f.code[pc]; in.op {
		case opConstant:
			stack[top] = in.n
			top++
		case opNumber:
			stack[top] = int(numbers[in.n])
			top++
		case opWord:
			stack[top], stack[top+1], stack[top+2] = 0, 0, 0
			top -= int(in.args)
			stack[top] = f.words[in.n](context, stack[top], stack[top+1], stack[top+2])
			top++
		case opAnd, opOr:
			if (stack[top-1] != 0) == (in.op == opOr) {
				pc = in.n - 1
			} else {
				top--
			}
		case opTruth, opNot:
			stack[top-1] = Truth((stack[top-1] != 0) == (in.op == opTruth))
		default:
			top--
			stack[top-1] = combine(in.op, stack[top-1], stack[top])
		}
	}
	return stack[0]
}

func combine(o op, a, b int) int {
	switch o {
	case opAdd:
		return max(-Most, min(a+b, Most))
	case opSubtract:
		return max(-Most, min(a-b, Most))
	case opMultiply:
		return Product(a, b)
	case opDivide, opRemainder:
		if b == 0 {
			return 0
		} else if o == opDivide {
			return a / b
		}
		return a % b
	case opMin:
		return min(a, b)
	case opMax:
		return max(a, b)
	case opLess:
		return Truth(a < b)
	case opLessOrEqual:
		return Truth(a <= b)
	case opGreater:
		return Truth(a > b)
	case opGreaterOrEqual:
		return Truth(a >= b)
	case opEqual:
		return Truth(a == b)
	}
	return Truth(a != b)
}

// Product multiplies without passing Most.
func Product(a, b int) int {
	if high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b))); high == 0 && low <= Most {
		return a * b
	} else if (a < 0) != (b < 0) {
		return -Most
	}
	return Most
}

// Truth returns 1 for true and 0 for false.
func Truth(so bool) int {
	if so {
		return 1
	}
	return 0
}
