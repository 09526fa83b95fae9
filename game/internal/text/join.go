package text

import "slices"

// List joins translated items: "a, b and c".
func List(items ...string) string {
	if items = withoutEmpty(items); len(items) < 2 {
		return Commas(items...)
	}
	last := len(items) - 1
	return join("{#end of a list}{first} and {second}", []string{Commas(items[:last]...), items[last]})
}

// Commas joins translated items: "a, b, c".
func Commas(items ...string) string { return join("{#list}{first}, {second}", items) }

// Dots sets translated phrases in a row: "a · b · c".
func Dots(phrases ...string) string { return join("{#phrases in a row}{first} · {second}", phrases) }

// Sentences joins whole translated sentences into a paragraph.
func Sentences(sentences ...string) string {
	// Translators: two whole sentences, each with its own full stop. Chinese and Japanese leave out the space.
	return join("{#sentences}{first} {second}", sentences)
}

// Sentence makes a translated clause stand alone, with a capital and a full stop.
func Sentence(clause string) string {
	// Translators: only the full stop may need changing.
	return Format("{#a clause as a sentence}{clause:capital}.", Str("clause", clause))
}

// Lines sets translated paragraphs one beneath another.
func Lines(lines ...string) string { return join("{#lines}{first}\n{second}", lines) }

func join(pair Message, items []string) (joined string) {
	for i, item := range withoutEmpty(items) {
		if i > 0 {
			item = Format(pair, Str("first", joined), Str("second", item))
		}
		joined = item
	}
	return joined
}

func withoutEmpty(items []string) []string {
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool { return item == "" })
}
