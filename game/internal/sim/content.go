package sim

import (
	"errors"
	"iter"
	"strings"
)

// Content is everything that some packs define, compiled. It never changes, so any number of worlds may share it.
type Content struct {
	Origin
	*deck

	kinds    []*Kind // each of these tables starts with nil
	weathers []*Weather
	levels   []*Level

	kindsByName   map[string]*Kind
	weatherByName map[string]*Weather
	kindsByID     map[int]*Kind

	meteors, plants, creatures Set[*Kind]
	ownHooks                   hookSet // that some kind has for itself

	editions []*Rules // with their own numbers and pools, from 1
}

// deck is the cards. Released editions keep a deck of their own, so that a later one may give a name new rules.
type deck struct {
	cards            []*Card
	cardsByName      map[string]*Card
	gardeners, rungs []*Card
}

func newDeck() *deck { return &deck{cards: []*Card{nil}, cardsByName: map[string]*Card{}} }

// Origin is what a recording needs in order to compile the same content again. The rules only carry it.
type Origin struct {
	Packs       []PackSource // but for the built-in one
	Fingerprint uint32       // of their rules; 0 if there are none
}

// PackSource is the manifest and the definitions of a pack, without its art and sounds.
type PackSource struct {
	Name  string            `json:"name"`
	Files map[string]string `json:"files"`
}

// Thing is what every kind, card and weather has.
type Thing struct {
	id    int // stands for it in hashes and formulas, whatever other content there is
	index int // in its table; 0 for a stand-in

	Name   string // as files and traces have it: "ice-comet"
	Pack   string // the name of the one that defines it
	Modded bool   // that is not the built-in one

	text    Text
	section string // of a rules file, that holds its numbers
	numbers []numberSpec

	own    ruleSet // that concern a plant or a meteor itself
	global ruleSet // that concern anything
}

// The most kinds, cards or weathers that content can hold.
const maxOfASort = 255

// errShared guards the definitions, which every world shares, from a decoder that is given a used value.
var errShared = errors.New("a name cannot be read into a definition")

// standIn makes a thing that has only a name, as it is read from a file. [Bind] finds its definition.
func (t *Thing) standIn(name []byte) error {
	if t.index != 0 {
		return errShared
	}
	*t = nameOnly(string(name))
	return nil
}

func nameOnly(name string) Thing { return Thing{Name: name, text: Text{Title: titleOf(name)}} }

// titleOf makes a heading of a name: "Night owl".
func titleOf(name string) string {
	first := min(1, len(name))
	return strings.ToUpper(name[:first]) + strings.ReplaceAll(name[first:], "-", " ")
}

// Kind returns the kind of that name, or nil.
func (c *Content) Kind(name string) *Kind { return c.kindsByName[name] }

// Card returns the card, gardener or rung of that name, or nil.
func (c *Content) Card(name string) *Card { return c.cardsByName[name] }

// Own returns this deck's card of another's name, or nil. Bosses and levels hold the latest deck's, which a closed edition must not play.
func (c *Content) Own(card *Card) *Card { return c.cardsByName[card.String()] }

// CardOrStandIn is Card, but for a name that it lacks it returns a card that has that name and no more.
func (c *Content) CardOrStandIn(name string) *Card {
	if card := c.Card(name); card != nil {
		return card
	}
	return &Card{Thing: nameOnly(name)}
}

// Weather returns the kind of day of that name, or nil.
func (c *Content) Weather(name string) *Weather { return c.weatherByName[name] }

// Kinds yields every kind, of every edition.
func (c *Content) Kinds() iter.Seq[*Kind] { return SetOf(c.kinds...).All() }

// Cards yields every card of the deck. That of an earlier edition is in its own [Rules].
func (c *Content) Cards() iter.Seq[*Card] { return SetOf(c.cards...).All() }

// Weathers yields every kind of day.
func (c *Content) Weathers() iter.Seq[*Weather] { return SetOf(c.weathers...).All() }

// Gardeners returns the gardeners, the first one first. The slice is shared.
func (c *Content) Gardeners() []*Card { return c.gardeners }

// Rungs returns the ladder's rules from the first rung up. Each rung has those below it too. The slice is shared.
func (c *Content) Rungs() []*Card { return c.rungs }

// ParseGardener returns the gardener of that name.
func (c *Content) ParseGardener(name string) (*Card, error) {
	var names []string
	for _, g := range c.gardeners {
		names = append(names, g.Name)
	}
	i, err := parse[uint8]("gardener", names, name)
	return c.gardeners[i], err
}

// Towns returns every town.
func (c *Content) Towns() Set[*Card] { return SetOf(c.cards...).Where(ofSuit(SuitTown)) }

// Everything returns the pool of every kind and weather, and of all the deck.
func (c *Content) Everything() Pool {
	return Pool{SetOf(c.kinds...), SetOf(c.cards...), SetOf(c.weathers...)}
}

// Pool returns all that a new game of an edition may draw from.
func (c *Content) Pool(e Edition) Pool { return c.editions[e].Pool }

// Rules returns a copy of an edition's own rules. The edition must be valid.
func (c *Content) Rules(e Edition) *Rules {
	rules := c.editions[e].clone()
	if e > FirstEdition {
		rules.Earlier = c.Rules(e - 1)
	}
	return rules
}

// PackNames names the packs that bear on the rules, but for the built-in one.
func (r *Rules) PackNames() (names []string) {
	for _, p := range r.Packs {
		if r.Open {
			names = append(names, p.Name)
		}
	}
	return names
}
