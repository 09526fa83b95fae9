package sim

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Card is a change to the rules that is held for the rest of a game: bought by night, or had from the start.
type Card uint8

// NoCard stands where a card is expected and there is none.
const NoCard Card = 0

// Suit is the part of the game that a card is about.
type Suit uint8

// The suits. Cards of the last two are not for sale.
const (
	SuitStardust Suit = iota
	SuitChains
	SuitGuards
	SuitWater
	SuitWild
	SuitMarket
	SuitGardener
	SuitRung
)

func (s Suit) String() string {
	return [...]string{"Stardust", "Chains", "Guards", "Water", "Wild things", "Market", "Gardener", "Rung"}[s]
}

// Rarity sets how often a card is offered, and its price.
type Rarity uint8

// The rarities.
const (
	Common Rarity = iota
	Uncommon
	Rare
)

func (r Rarity) String() string { return [...]string{"Common", "Uncommon", "Rare"}[r] }

// cardSpec is all that the rules know of one card. The card's row is a function that fills it in.
type cardSpec struct {
	name, title string
	text        string // in which {key} stands for the number of that key
	laterText   string // in its place, once the numbers of a later edition count
	suit        Suit
	rarity      Rarity
	needs       Kind      // it is offered only where this kind is to be had
	seasonal    bool      // it does nothing without nights or a ration
	compounds   bool      // each day with it makes the next one richer
	retired     bool      // it has left the pool of the latest edition
	beds        [Beds]Bed // that a gardener starts with
	section     string    // of a rules file, that holds its numbers

	touches func(*Bed) bool // where [Card.Touches] would guess wrong

	numbers []cardNumber
	bends   [statEnd]func(a act, value int) int
	answers [momentEnd]func(a act) (acted bool)
	pays    func(a act, y Yield) Yield // changes what a benign plant is worth; it must change nothing else
	factor  func(a act) int            // the percentage that it makes of every harvest alike, if that is how it pays
}

type cardNumber struct {
	key, rule string // the rule reads as the tags of Rules do
	value     float64
	since     Edition // earlier ones do not know it, and play by its built-in value
}

// number is one of a card's own numbers. An act gives its value.
type number uint8

const mostCardNumbers = 4

// is names and describes the card.
func (c *cardSpec) is(name, title string, suit Suit, rarity Rarity, text string) {
	c.name, c.section, c.title, c.suit, c.rarity, c.text = name, name, title, suit, rarity, text
}

// number declares a number, with its unit and range and its built-in value.
func (c *cardSpec) number(key, rule string, value float64) number {
	c.numbers = append(c.numbers, cardNumber{key: key, rule: rule, value: value})
	return number(len(c.numbers) - 1)
}

// since marks a number as one that a later edition has given to a released card. Its built-in value must change nothing.
func (c *cardSpec) since(e Edition, n number) number {
	c.numbers[n].since = e
	return n
}

// scales declares a percentage by which the card always scales a stat.
func (c *cardSpec) scales(s stat, percent number) {
	c.bends[s] = func(a act, value int) int { return value * a.n(percent) / 100 }
}

// adds declares a number that the card always adds to a stat.
func (c *cardSpec) adds(s stat, more number) {
	c.bends[s] = func(a act, value int) int { return value + a.n(more) }
}

// multiplies has the card make a percentage of every harvest, whatever the plant.
func (c *cardSpec) multiplies(factor func(a act) int) {
	c.factor, c.pays = factor, func(a act, y Yield) Yield { return y.times(factor(a)) }
}

// grows has the card add a percentage to every harvest for each of its count, which rises at a moment that passes a test.
func (c *cardSpec) grows(gain number, at moment, test func(a act) bool) {
	c.multiplies(func(a act) int { return 100 + a.n(gain)*a.held.Count })
	c.compounds = true
	c.answers[at] = func(a act) bool {
		grew := test(a)
		a.held.Count += bit(grew)
		return grew
	}
}

// forgets has the card's count start again at a moment.
func (c *cardSpec) forgets(at moment) {
	c.compounds = false
	c.answers[at] = func(a act) bool {
		a.held.Count = 0
		return false
	}
}

// sets has the card fix a stat at a value.
func (c *cardSpec) sets(s stat, value int) {
	c.bends[s] = func(act, int) int { return value }
}

// houses has a creature stay all day, and the card wait for it to be in the forecast.
func (c *cardSpec) houses(kind Kind) {
	c.needs = kind
	c.bends[statResident] = func(a act, stays int) int { return stays | bit(a.kind == kind) }
}

// cards is the table of cards, made from cardRows. It is filled in late, so that hooks may read it.
var cards []cardSpec

func init() {
	cards = []cardSpec{{name: "none"}}
	for _, row := range cardRows {
		c := declare(row)
		ofSuit[c.Suit()] = append(ofSuit[c.Suit()], c)
	}
}

var ofSuit [SuitRung + 1][]Card

func declare(row func(*cardSpec)) Card {
	var c cardSpec
	row(&c)
	cards = append(cards, c)
	return Card(len(cards) - 1)
}

// Cards yields every card, of every edition.
func Cards() iter.Seq[Card] { return everyCard().All() }

func everyCard() Set[Card] { return upTo(Card(len(cards) - 1)) }

// CardNamed returns the card of that name, or NoCard.
func CardNamed(name string) Card {
	for i := range cards {
		if cards[i].name == name {
			return Card(i)
		}
	}
	return NoCard
}

// String returns the card's name, as files have it: "glitter-spit".
func (c Card) String() string { return cards[c].name }

// Title returns the card's heading.
func (c Card) Title() string { return cards[c].title }

// Suit returns what the card is about.
func (c Card) Suit() Suit { return cards[c].suit }

// ForSale reports whether the card is one to buy, and not a gardener or a rung.
func (c Card) ForSale() bool { return c != NoCard && c.Suit() < SuitGardener }

// Rarity returns how seldom the card is offered.
func (c Card) Rarity() Rarity { return cards[c].rarity }

// Needs returns the kind without which the card does nothing, or NoKind.
func (c Card) Needs() Kind { return cards[c].needs }

// Text says what the card does, with its numbers. It allocates: call it when a screen opens, not for each frame.
func (c Card) Text(r *Rules) string {
	text := cards[c].text
	if len(r.CardNumbers(c)) == len(cards[c].numbers) {
		text = cmp.Or(cards[c].laterText, text)
	}
	for _, n := range r.everyNumberOf(c) {
		factor := "×" + strconv.FormatFloat(n.Value()/100, 'f', -1, 64)
		text = strings.NewReplacer("{"+n.Key+"}", n.InWords(), "{×"+n.Key+"}", factor).Replace(text)
	}
	return text
}

// MarshalText returns the card's name.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a card's name.
func (c *Card) UnmarshalText(text []byte) error {
	if *c = CardNamed(string(text)); c.String() != string(text) {
		return fmt.Errorf("%w: the card %q", ErrUnknownName, text)
	}
	return nil
}

// CardNumber returns the number of that key on a card in hand, in the rules' own units, or 0.
func (w *World) CardNumber(key string) int {
	for _, h := range w.Hand.All() {
		if i := slices.IndexFunc(cards[h.Card].numbers, func(n cardNumber) bool { return n.key == key }); i >= 0 {
			return int(w.Rules.cards[h.Card][i])
		}
	}
	return 0
}

// Factor returns the percentage that a card in hand makes of every harvest now, or 0 if it does not pay in that way.
func (w *World) Factor(held *Held) int {
	if factor := cards[held.Card].factor; factor != nil {
		return factor(act{World: w, held: held})
	}
	return 0
}

// Pays reports whether the card changes what a fruit is worth.
func (c Card) Pays() bool { return cards[c].pays != nil }

// percentIf returns a percentage if something is so, and else 100.
func percentIf(so bool, percent int) int {
	if so {
		return percent
	}
	return 100
}

// Compounds reports whether the card is the better for being bought early.
func (c Card) Compounds() bool { return cards[c].compounds }
