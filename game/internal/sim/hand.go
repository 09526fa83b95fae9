package sim

import (
	"encoding/json"
	"math/bits"
	"slices"
)

// MaxHeld is the most cards that a hand can hold, of every suit together.
const MaxHeld = 32

// MaxSlots is the most cards that can be bought and held.
const MaxSlots = 5

// Hand is the cards that are held, in the order in which they came and in which they act.
type Hand struct {
	held [MaxHeld]Held
	size int

	hooks  hookSet         // that any of them has a rule for
	places [hookEnd]places // of those that have
}

// places is a set of places in a hand, or of beds.
type places uint32

func (p places) first() int   { return bits.TrailingZeros32(uint32(p)) }
func (p places) rest() places { return p & (p - 1) }

// Held is a card in hand.
type Held struct {
	Card *Card `json:"card"`
	Memory

	Today  Credit `json:"today,omitzero"` // at night, of the day just ended
	Season Credit `json:"season,omitzero"`
}

// Credit is what a card has done.
type Credit struct {
	Acts   int `json:"acts"`
	Points int `json:"points" range:"-1e15 1e15"` // that it added to harvests, or took from them
}

// All returns the cards. The slice is the hand's own.
func (h *Hand) All() []Held { return h.held[:h.size] }

// Slotted returns the cards that fill slots. The others come first.
func (h *Hand) Slotted() []Held {
	all := h.All()
	for len(all) > 0 && !all[0].Card.ForSale() {
		all = all[1:]
	}
	return all
}

// Keepsakes returns the bargains and the prizes that are held.
func (h *Hand) Keepsakes() []Held {
	kept := h.held[:h.size-len(h.Slotted())]
	for len(kept) > 0 && kept[0].Card.suit < SuitCaller {
		kept = kept[1:]
	}
	return kept
}

// Has reports whether a card is held.
func (h *Hand) Has(c *Card) bool { return c != nil && h.Find(c.Name) != nil }

// Find returns the card of that name if it is held, or nil.
func (h *Hand) Find(name string) *Held {
	for i := range h.All() {
		if h.held[i].Card.Name == name {
			return &h.held[i]
		}
	}
	return nil
}

// Cards returns the set of cards that are held.
func (h *Hand) Cards() (s Set[*Card]) {
	for i := range h.All() {
		s.add(h.held[i].Card)
	}
	return s
}

func (h *Hand) count(suit Suit) (n int) {
	for i := range h.All() {
		n += bit(h.held[i].Card.suit == suit)
	}
	return n
}

// take adds a card, unless it is held already or the hand is full.
func (h *Hand) take(held Held) {
	if held.Card == nil || h.size == MaxHeld || h.Has(held.Card) {
		return
	}
	h.held[h.size] = held
	hooks := &held.Card.global.hooks
	h.hooks.addAll(hooks)
	for each := range hookEnd {
		h.places[each] |= places(bit(hooks.has(each))) << h.size
	}
	h.size++
}

// keep adds a card that fills no slot, ahead of those that do.
func (h *Hand) keep(c *Card) {
	was := *h
	slotted := was.Slotted()
	h.refill(was.held[:was.size-len(slotted)])
	if h.take(Held{Card: c}); h.size > MaxHeld-MaxSlots { // the slots must stay free
		*h = was
		return
	}
	for _, held := range slotted {
		h.take(held)
	}
}

func (h *Hand) drop(c *Card) {
	was := *h
	h.refill(slices.DeleteFunc(was.All(), func(held Held) bool { return held.Card == c }))
}

func (h *Hand) refill(cards []Held) {
	*h = Hand{}
	for _, held := range cards {
		h.take(held)
	}
}

// MarshalJSON writes the cards.
func (h *Hand) MarshalJSON() ([]byte, error) { return json.Marshal(h.All()) }

// UnmarshalJSON reads the cards, with only their names. See [Bind].
func (h *Hand) UnmarshalJSON(data []byte) error {
	var cards []Held
	err := json.Unmarshal(data, &cards)
	h.refill(cards)
	return err
}

func (h *Hand) bind(b *binder) {
	cards := slices.Clone(h.All())
	bindAll(b, &cards)
	h.refill(cards)
}
