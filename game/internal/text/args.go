package text

import "math"

// Arg is the value of one placeholder.
type Arg struct {
	name    string
	kind    argKind
	text    string
	number  int
	limit   int // from which the number is written short
	decimal float64
}

type argKind uint8

const (
	stringArg argKind = iota
	messageArg
	numberArg
	decimalArg
	measureArg
)

// Str is text that is shown as it is: already translated, or a name such as a file's.
func Str(name, value string) Arg { return Arg{name: name, text: value} }

// Msg is a message with no placeholders of its own, such as a title.
func Msg(name string, value Message) Arg {
	return Arg{name: name, kind: messageArg, text: string(value)}
}

// Cause is an error as {cause}. Unless it is an [Error], it stays in its own words, which are mostly the system's.
func Cause(err error) Arg { return Str("cause", err.Error()) }

// Int is a whole number: 12,400.
func Int(name string, value int) Arg { return Short(name, value, math.MaxInt) }

// Short is a whole number that is cut to three digits from a limit on: 12.4k.
func Short(name string, value, limit int) Arg {
	return Arg{name: name, kind: numberArg, number: value, limit: limit}
}

// Decimal is a number with as many decimals as it needs: 1.45. Round it first.
func Decimal(name string, value float64) Arg {
	return Arg{name: name, kind: decimalArg, decimal: value}
}

// Measure is a number that is already written with its unit: "3 beds". A translation can take the figure alone, and inflect the unit itself.
func Measure(name, written string, figure float64) Arg {
	return Arg{name: name, kind: measureArg, text: written, decimal: figure}
}

// value is what a plural goes by.
func (a *Arg) value() float64 { return float64(a.number) + a.decimal }

func find(name string, args []Arg, count *Arg) *Arg {
	for i := range args {
		if args[i].name == name {
			return &args[i]
		}
	}
	if name == "count" {
		return count
	}
	return nil
}
