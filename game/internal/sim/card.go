package sim

import "slices"

// Card is the definition of a change to the rules that is held for the rest of a game: bought by night,
// or had from the start, as a gardener or a rung is. Nil stands for no card, and its methods allow for that.
type Card struct {
	Thing
	table *[]*Card

	suit      Suit
	rarity    Rarity
	needs     *Kind     // it is offered only where this kind is to be had
	seasonal  bool      // it does nothing without nights or a ration
	compounds bool      // each day with it makes the next one richer
	uniform   bool      // it has one modifier of pay, which makes the same percentage of every harvest
	touches   []string  // the roles or kinds of the beds that it acts on, where [Card.Touches] would guess wrong
	beds      [Beds]Bed // that a gardener starts with
	offeredIf expression

	ground   string // of a town's special beds
	special  places
	visitors Set[*Kind]
}

// Suit is the part of the game that a card is about.
type Suit uint8

// The suits. From the gardener on, cards are not for sale.
const (
	SuitStardust Suit = iota
	SuitChains
	SuitGuards
	SuitWater
	SuitWild
	SuitMarket
	SuitGardener
	SuitRung
	SuitTown
	SuitCaller
	SuitPrize
)

var suitNames = []string{"stardust", "chains", "guards", "water", "wild", "market", "gardener", "rung", "town", "caller", "prize"}

func ofSuit(suit Suit) func(*Card) bool { return func(c *Card) bool { return c.suit == suit } }

func (s Suit) String() string { return suitNames[s] }

// Rarity sets how often a card is offered, and its price.
type Rarity uint8

// The rarities.
const (
	Common Rarity = iota
	Uncommon
	Rare
)

var rarityNames = []string{"common", "uncommon", "rare"}

func (r Rarity) String() string { return rarityNames[r] }

// noCard answers for nil.
var noCard = Card{Thing: Thing{Name: "none"}}

func (c *Card) orNone() *Card {
	if c == nil {
		return &noCard
	}
	return c
}

// String returns the card's name, as files have it: "glitter-spit".
func (c *Card) String() string { return c.orNone().Name }

// ID returns a number that stands for the card, whatever other content there is.
func (c *Card) ID() int { return c.orNone().id }

// Text returns the card's words. They are shared, and must not be changed.
func (c *Card) Text() *Text { return &c.orNone().text }

// Suit returns what the card is about.
func (c *Card) Suit() Suit { return c.orNone().suit }

// ForSale reports whether the card is one to buy, which fills a slot.
func (c *Card) ForSale() bool { return c != nil && c.suit < SuitGardener }

// Rarity returns how seldom the card is offered.
func (c *Card) Rarity() Rarity { return c.orNone().rarity }

// Needs returns the kind without which the card does nothing, or nil.
func (c *Card) Needs() *Kind { return c.orNone().needs }

// Pays reports whether the card changes what a fruit is worth.
func (c *Card) Pays() bool {
	hooks := &c.orNone().global.hooks
	return hooks.has(statPay) || hooks.has(statMultiplier)
}

// Compounds reports whether the card is the better for being bought early.
func (c *Card) Compounds() bool { return c.orNone().compounds }

// Blank returns the card with none of its rules, to measure what they are worth.
func (c *Card) Blank() *Card {
	blank := *c
	blank.global = ruleSet{hooks: c.global.hooks}
	return &blank
}

// StartingBeds returns the beds that a gardener begins a season with.
func (c *Card) StartingBeds() [Beds]Bed { return c.orNone().beds }

// What a card may touch, beside roles and plants.
const touchesGrafted, touchesEnds = "grafted", "ends"

// Touches reports whether a card acts on one of the world's beds, or counts it. It is for showing, and no rule asks.
func (w *World) Touches(c *Card, bed int) bool {
	return c.Touches(&w.Beds[bed]) || w.outermost(bed) && slices.Contains(c.orNone().touches, touchesEnds)
}

// Touches is [World.Touches] for a bed that stands nowhere in particular.
func (c *Card) Touches(b *Bed) bool {
	switch c = c.orNone(); {
	case c.touches != nil:
		return slices.Contains(c.touches, b.Kind.Role().String()) || slices.Contains(c.touches, b.Kind.String()) ||
			b.Scion != nil && (slices.Contains(c.touches, touchesGrafted) || slices.Contains(c.touches, b.Scion.Name))
	case c.needs.Role() != NoRole:
		return b.Kind == c.needs
	case c.Pays() || c.suit == SuitStardust || c.suit == SuitWater:
		return b.Kind.Role() == RoleCrop || !b.Kept()
	case c.suit == SuitGuards:
		return b.Kind.Role() == RoleGuard
	}
	return false
}

// MarshalText returns the card's name.
func (c *Card) MarshalText() ([]byte, error) { return []byte(c.Name), nil }

// UnmarshalText reads a card's name, and no more. See [Bind].
func (c *Card) UnmarshalText(name []byte) error { return c.standIn(name) }

func (c *Card) place() (*Thing, *[]*Card) { return &c.Thing, c.table }

// CardNumber returns the number of that key on a card in hand, in the rules' own units, or 0.
func (w *World) CardNumber(key string) int {
	for _, h := range w.Hand.All() {
		if value := w.Rules.Value(&h.Card.Thing, key); value != 0 {
			return value
		}
	}
	return 0
}

// Factor returns the percentage that a card in hand makes of every harvest now, or 0 if it does not pay in that way.
func (w *World) Factor(held *Held) int {
	if !held.Card.uniform {
		return 0
	}
	s := w.enterScope(subject{}, 100)
	s.runCard(held, statPay)
	return s.leave()
}
