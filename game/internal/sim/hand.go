package sim

import (
	"math/bits"
	"slices"
)

// MaxHeld is the most cards that a hand can hold, of every suit together.
const MaxHeld = 24

// Hand is the cards that are held, in the order in which they came and in which they act.
type Hand struct {
	held [MaxHeld]Held
	size int

	// For each hook, the places of the cards that have it, so that asking for one that none has costs one test.
	stats   [statEnd]places
	moments [momentEnd]places
	payers  places
}

// places is a set of places in a hand.
type places uint32

func (p places) first() int   { return bits.TrailingZeros32(uint32(p)) }
func (p places) rest() places { return p & (p - 1) }

// Held is a card in hand.
type Held struct {
	Card  Card  `json:"card"`
	Count int   `json:"count,omitzero"` // the card's own, for whatever it keeps track of
	When  Ticks `json:"when,omitzero"`  // likewise, a time of day

	Today  Credit `json:"today,omitzero"` // at night, of the day just ended
	Season Credit `json:"season,omitzero"`
}

// Credit is what a card has done.
type Credit struct {
	Acts   int `json:"acts"`
	Points int `json:"points"` // that it added to harvests, or took from them
}

// All returns the cards. The slice is the hand's own.
func (h *Hand) All() []Held { return h.held[:h.size] }

// Slotted returns the cards that fill slots: all but the gardener's and the rungs', which come first.
func (h *Hand) Slotted() []Held {
	all := h.All()
	for len(all) > 0 && !all[0].Card.ForSale() {
		all = all[1:]
	}
	return all
}

// Has reports whether a card is held.
func (h *Hand) Has(c Card) bool { return h.Find(c) != nil }

// Find returns a card that is held, or nil.
func (h *Hand) Find(c Card) *Held {
	for i := range h.All() {
		if h.held[i].Card == c {
			return &h.held[i]
		}
	}
	return nil
}

// Cards returns the set of cards that are held.
func (h *Hand) Cards() (s Set[Card]) {
	for i := range h.All() {
		s.add(h.held[i].Card)
	}
	return s
}

// take adds a card, unless it is held already or the hand is full.
func (h *Hand) take(held Held) {
	if held.Card == NoCard || h.size == MaxHeld || h.Has(held.Card) {
		return
	}
	h.held[h.size] = held
	spec := &cards[held.Card]
	h.payers |= places(bit(spec.pays != nil)) << h.size
	for s, bend := range &spec.bends {
		h.stats[s] |= places(bit(bend != nil)) << h.size
	}
	for m, answer := range &spec.answers {
		h.moments[m] |= places(bit(answer != nil)) << h.size
	}
	h.size++
}

func (h *Hand) drop(c Card) {
	was := *h
	*h = Hand{}
	for _, held := range slices.DeleteFunc(was.All(), func(held Held) bool { return held.Card == c }) {
		h.take(held)
	}
}
