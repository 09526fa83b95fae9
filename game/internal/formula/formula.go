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
	words []Word[C]
}

// Word is a name that a formula may use. It has one of Read, Test and Call.
type Word[C any] struct {
	Read func(context C) int
	Test func(context C) bool
	Call func(context C, a, b, c int) int // whose arguments beyond Args mean nothing
	Args int
	Cost int // in steps, beyond the first
}

// instruction acts on the value so far. A sign's other side is n itself, the number at n, or else on the stack.
type instruction struct {
	op   op
	from source
	n    int // or the place of a word, or where to jump to
}

type source uint8

const (
	fromConstant source = iota
	fromNumber
	fromStack
)

type op uint8

const (
	opLoad op = iota
	opPush
	opRead
	opTest
	opCall
	opAnd // jumps to the end of its conditions if the value is false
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
const maxDepth = 6

// Given reports whether the formula was written at all.
func (f *Formula[C]) Given() bool { return len(f.code) > 0 }

// Lone returns the value of a formula that is one constant or one number, as many are. It costs no call, unlike Eval.
func (f *Formula[C]) Lone(numbers []int32) (value int, is bool) {
	if len(f.code) != 1 || f.code[0].op != opLoad {
		return 0, false
	} else if f.code[0].from == fromNumber {
		return int(numbers[f.code[0].n]), true
	}
	return f.code[0].n, true
}

// Holds reports whether a condition is met. One that was left out always is.
func (f *Formula[C]) Holds(context C, numbers []int32) bool {
	return len(f.code) == 0 || f.Eval(context, numbers) != 0
}

// Eval works the formula out. True is 1, and false is 0.
func (f *Formula[C]) Eval(context C, numbers []int32) (value int) {
	var stack [maxDepth + 2]int // with room to read a call's three arguments, whatever it takes
	top := 0
	for code := f.code; len(code) > 0; {
		op, n := code[0].op, code[0].n
		if from := code[0].from; from == fromNumber {
			n = int(numbers[n])
		} else if from == fromStack {
			top--
			value, n = stack[top], value
		}
		switch code = code[1:]; op {
		case opLoad:
			value = n
		case opPush:
			stack[top] = value
			top++
		case opRead:
			value = f.words[n].Read(context)
		case opTest:
			value = Truth(f.words[n].Test(context))
		case opCall:
			top -= f.words[n].Args
			value = f.words[n].Call(context, stack[top], stack[top+1], stack[top+2])
		case opAnd:
			if value == 0 {
				code = f.code[n:]
			}
		case opOr:
			if value != 0 {
				value, code = 1, f.code[n:]
			}
		case opTruth:
			value = Truth(value != 0)
		case opNot:
			value = Truth(value == 0)
		case opAdd:
			value = max(-Most, min(value+n, Most))
		case opSubtract:
			value = max(-Most, min(value-n, Most))
		case opMultiply:
			value = Product(value, n)
		case opDivide:
			value = Truth(n != 0) * value / (n + Truth(n == 0))
		case opRemainder:
			value %= n + Truth(n == 0)
		case opMin:
			value = min(value, n)
		case opMax:
			value = max(value, n)
		case opLess:
			value = Truth(value < n)
		case opLessOrEqual:
			value = Truth(value <= n)
		case opGreater:
			value = Truth(value > n)
		case opGreaterOrEqual:
			value = Truth(value >= n)
		case opEqual:
			value = Truth(value == n)
		case opUnequal:
			value = Truth(value != n)
		}
	}
	return value
}

// Product multiplies without passing Most.
func Product(a, b int) int {
	if uint(a|b) < 1<<24 { // as nearly all are
		return a * b
	}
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
