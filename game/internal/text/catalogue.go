package text

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
)

// Catalogue is one language's translations and conventions. What it lacks stays in English.
type Catalogue struct {
	translations map[Message]translation
	notation     notation
	casing       unicode.SpecialCase
	keepsCapital bool // its nouns do, in the middle of a sentence
}

// translation is a message's forms, with the rule of the file that they came from.
type translation struct {
	forms []string
	rule  *pluralRule
}

// English is the catalogue that translates nothing.
var English = New("en")

var current atomic.Pointer[Catalogue]

func init() { Use(English) }

// Use sets the player's language. Text that was formatted before stays as it was.
func Use(c *Catalogue) { current.Store(c) }

// New returns an empty catalogue for a language's tag, such as pt-BR.
func New(tag string) *Catalogue {
	c := &Catalogue{translations: map[Message]translation{}}
	switch base, _, _ := strings.Cut(tag, "-"); base {
	case "tr", "az":
		c.casing = unicode.TurkishCase
	case "de", "lb":
		c.keepsCapital = true
	}
	c.readNotation()
	return c
}

// Add lays a PO file over what the catalogue has. An entry that is empty, fuzzy or faulty changes nothing.
// It must not be called once the catalogue is in use.
func (c *Catalogue) Add(po string) []Fault {
	entries, faults := Entries(po)
	rule := englishRule
	for _, e := range entries {
		var err error
		switch {
		case e.English[0] == "":
			rule, err = readRule(e.Forms[0])
		case e.Fuzzy || !slices.ContainsFunc(e.Forms, func(form string) bool { return form != "" }):
		case rule == nil && (e.English[1] != "" || strings.Contains(e.Forms[0], "|")): // the header's fault covers it
		default:
			if err = check(e, cmp.Or(rule, englishRule)); err == nil {
				c.translations[Message(e.English[0])] = translation{e.Forms, cmp.Or(rule, englishRule)}
			}
		}
		if err != nil {
			faults = append(faults, Fault{e.Line, err.Error()})
		}
	}
	c.readNotation()
	slices.SortStableFunc(faults, func(a, b Fault) int { return a.Line - b.Line })
	return faults
}

// phrase is a message in some language, with its placeholders still in it.
type phrase struct {
	words string
	rule  *pluralRule
}

// lookup picks a form by the count, if the message has several.
func (c *Catalogue) lookup(p Plural, count float64) phrase {
	if t, has := c.translations[Message(p[0])]; has {
		return phrase{t.forms[min(t.rule.form(count), len(t.forms)-1)], t.rule}
	}
	_, one := Message(p[0]).Split()
	if p[1] == "" || count == 1 || count == -1 {
		return phrase{one, englishRule}
	}
	return phrase{p[1], englishRule}
}

// Get returns a message in the catalogue's language.
func (c *Catalogue) Get(m Message) string { return c.lookup(Plural{string(m)}, 1).words }

// phraseFor looks up a message. A pack's is a plural if it has {count} in it.
func (c *Catalogue) phraseFor(m Message, args []Arg) phrase {
	if count := find("count", args, nil); count != nil {
		return c.lookup(Plural{string(m)}, count.value())
	}
	return c.lookup(Plural{string(m)}, 1)
}

func (c *Catalogue) format(m Message, args []Arg) string {
	if len(args) == 0 {
		return c.Get(m)
	}
	return string(c.fill(nil, c.phraseFor(m, args), args, nil))
}
