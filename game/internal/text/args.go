package text

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"duskbloom/render/draw"
)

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

func (c *Catalogue) format(m Message, args []Arg) string {
	if len(args) == 0 {
		return c.lookup(m)
	}
	return string(c.fill(nil, c.lookup(m), args, nil))
}

// fill appends a translation with its placeholders replaced. One that has no argument stays as it is written.
// {name:lower} is text in small letters, and {name:word} or {name:Word} a small number spelled out.
// A translation may ask for those or not, whatever the English does.
func (c *Catalogue) fill(dst []byte, format string, args []Arg, count *Arg) []byte {
	for {
		before, placeholder, after := cutPlaceholder(format)
		if dst, format = append(dst, before...), after; placeholder == "" {
			return dst
		}
		name, style, _ := strings.Cut(placeholder[1:len(placeholder)-1], ":")
		if arg := find(name, args, count); arg != nil {
			dst = c.appendArg(dst, arg, style)
		} else {
			dst = append(dst, placeholder...)
		}
	}
}

// cutPlaceholder finds the first placeholder, with its braces.
func cutPlaceholder(s string) (before, placeholder, after string) {
	for start, i := -1, 0; i < len(s); i++ {
		if s[i] == '{' {
			start = i
		} else if s[i] == '}' && start >= 0 {
			return s[:start], s[start : i+1], s[i+1:]
		}
	}
	return s, "", ""
}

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

var numberWords = [...]Message{
	"{#number}zero", "{#number}one", "{#number}two", "{#number}three", "{#number}four", "{#number}five",
	"{#number}six", "{#number}seven", "{#number}eight", "{#number}nine", "{#number}ten",
}

func (c *Catalogue) appendArg(dst []byte, arg *Arg, style string) []byte {
	value := arg.text
	switch arg.kind {
	case numberArg:
		if !strings.EqualFold(style, "word") || uint(arg.number) >= uint(len(numberWords)) {
			return draw.AppendShort(dst, arg.number, arg.limit)
		}
		value = c.lookup(numberWords[arg.number])
	case decimalArg:
		return strconv.AppendFloat(dst, arg.decimal, 'f', -1, 64)
	case messageArg:
		value = c.lookup(Message(value))
	case stringArg:
	}
	for i, r := range value {
		if style == "lower" {
			r = unicode.ToLower(r)
		} else if style == "Word" && i == 0 {
			r = unicode.ToTitle(r)
		}
		dst = utf8.AppendRune(dst, r)
	}
	return dst
}

// Capital returns translated text with a capital first letter.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}
