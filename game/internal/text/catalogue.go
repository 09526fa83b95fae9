package text

import (
	"cmp"
	"sync/atomic"

	"github.com/leonelquinteros/gotext"
)

// Catalogue is one language's translations. What it lacks stays in English.
type Catalogue struct{ po *gotext.Po }

// English is the catalogue that translates nothing.
var English *Catalogue

var current atomic.Pointer[Catalogue]

// Parse reads a gettext PO file.
func Parse(po []byte) *Catalogue {
	c := &Catalogue{gotext.NewPo()}
	c.po.Parse(po)
	return c
}

// Use sets the player's language. Text that was formatted before stays as it was.
func Use(c *Catalogue) { current.Store(c) }

// noArgs tells vet that what gotext is given is no format for Printf.
var noArgs []any

func (c *Catalogue) lookup(m Message) string {
	switch context, english := m.Split(); {
	case c == English || english == "": // the empty message is a PO file's header
		return english
	case context == "":
		return c.po.Get(english, noArgs...)
	default:
		return c.po.GetC(english, context, noArgs...)
	}
}

func (c *Catalogue) lookupPlural(p Plural, count int) string {
	context, one := Message(p[0]).Split()
	other := cmp.Or(p[1], one)
	switch count = max(count, -count); {
	case c == English || one == "":
	case context == "" && c.po.IsTranslatedN(one, count):
		return c.po.GetN(one, other, count, noArgs...)
	case context != "" && c.po.IsTranslatedNC(one, count, context):
		return c.po.GetNC(one, other, count, context, noArgs...)
	}
	if count == 1 {
		return one
	}
	return other
}
