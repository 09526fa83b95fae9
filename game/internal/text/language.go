package text

import (
	"strings"

	"golang.org/x/text/language"
)

// OwnName is what a language calls itself.
//
// Translators: this language's own name for itself, as Options lists it: "Deutsch", not the word for English.
const OwnName Message = "{#the name of this language}English"

// Auto stands in place of a tag for the system's language.
const Auto = "auto"

// ParseTag returns the usual spelling of a language's tag, such as pt-BR for pt_br or for pt_BR.UTF-8, and whether it is one.
func ParseTag(name string) (string, bool) {
	name, _, _ = strings.Cut(strings.ReplaceAll(name, "@", "."), ".")
	tag, err := language.Parse(name)
	_, sure := tag.Base()
	return tag.String(), err == nil && sure == language.Exact
}
