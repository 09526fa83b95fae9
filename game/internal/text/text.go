// Package text turns the English in the source and in the content into the player's language.
//
// A sentence is a [Message] or a [Plural]: whole, with named placeholders.
//
//	text.Format("Boss on day {day}", text.Int("day", 4))
//	text.Plural{"{count} bed", "{count} beds"}.Format(n)
//
// Every constant of those types, or of [Error], goes into the translators' template. Text from a content file
// is converted: text.Message(card.Title). A plain string is ready to be drawn. String and Append allocate nothing.
// See docs/text.md.
package text

import "strings"

// Message is English text, and its key in a catalogue. Where the same English has two meanings,
// it starts with a context, which is never shown: "{#verb}Hold".
type Message string

// Split parts a message into its context and its English.
func (m Message) Split() (context, english string) {
	if rest, ok := strings.CutPrefix(string(m), "{#"); ok {
		if context, english, ok = strings.Cut(rest, "}"); ok {
			return context, english
		}
	}
	return "", string(m)
}

// String returns the message in the player's language.
func (m Message) String() string { return current.Load().Get(m) }

// English returns the message as it is whatever the language, for the trace.
func (m Message) English(args ...Arg) string { return English.format(m, args) }

// Format returns a message in the player's language, with its placeholders filled in.
func Format(m Message, args ...Arg) string { return current.Load().format(m, args) }

// Append is [Format] into a buffer.
func Append(dst []byte, m Message, args ...Arg) []byte {
	c := current.Load()
	return c.fill(dst, c.phraseFor(m, args), args, nil)
}

// Plural is a message that varies with a count: its English for one, and for any other number.
// The second is left out where English has only one form, since other languages may have several.
// The placeholder {count} is the count, unless an argument has that name. A [Decimal] of that name also picks the form.
type Plural [2]string

// Format returns the form for a count in the player's language, with its placeholders filled in.
func (p Plural) Format(count int, args ...Arg) string { return string(p.Append(nil, count, args...)) }

// Append is [Plural.Format] into a buffer.
func (p Plural) Append(dst []byte, count int, args ...Arg) []byte {
	c, counted := current.Load(), Int("count", count)
	by := float64(count)
	if shown := find("count", args, nil); shown != nil && shown.kind == decimalArg {
		by = shown.decimal
	}
	return c.fill(dst, c.lookup(p, by), args, &counted)
}

// Error is a message that serves as an error. It is a clause with a small first letter, to be the {cause} in a sentence.
type Error string

func (e Error) Error() string { return Message(e).String() }

// If returns a formatted message if something is so, and else nothing. The joining functions skip what is empty.
func If(so bool, m Message, args ...Arg) string {
	if !so {
		return ""
	}
	return Format(m, args...)
}
