package sim

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// Member is a kind, a card or a weather.
type Member[T any] interface {
	comparable
	place() (*Thing, *[]T)
}

// Set is a set of kinds, cards or weathers, all of one [Content].
type Set[T Member[T]] struct {
	bits  [(maxOfASort + 1) / 64]uint64
	table *[]T
}

// SetOf returns the set of these members. Nil is none.
func SetOf[T Member[T]](members ...T) (s Set[T]) {
	for _, m := range members {
		s.add(m)
	}
	return s
}

func (s *Set[T]) add(m T) {
	if m == *new(T) {
		return
	}
	if thing, table := m.place(); table != nil {
		s.bits[thing.index/64] |= 1 << (thing.index % 64)
		s.table = table
	}
}

// Has reports whether m is in the set.
func (s Set[T]) Has(m T) bool {
	if m == *new(T) {
		return false
	}
	thing, table := m.place()
	return table == s.table && s.bits[thing.index/64]&(1<<(thing.index%64)) != 0
}

// Len returns the number of members.
func (s Set[T]) Len() (n int) {
	for _, word := range s.bits {
		n += bits.OnesCount64(word)
	}
	return n
}

// IsZero reports whether the set is empty.
func (s Set[T]) IsZero() bool { return s.Len() == 0 }

// With returns the members of either set.
func (s Set[T]) With(other Set[T]) Set[T] {
	for i := range s.bits {
		s.bits[i] |= other.bits[i]
	}
	if s.table == nil {
		s.table = other.table
	}
	return s
}

// Without returns the members that the other set lacks.
func (s Set[T]) Without(other Set[T]) Set[T] {
	for i := range s.bits {
		s.bits[i] &^= other.bits[i]
	}
	return s
}

// Among returns the members of both sets.
func (s Set[T]) Among(other Set[T]) Set[T] { return s.Without(s.Without(other)) }

// Where returns the members that pass a test.
func (s Set[T]) Where(test func(T) bool) Set[T] {
	for i, word := range s.bits {
		for ; word != 0; word &= word - 1 {
			if place := bits.TrailingZeros64(word); !test((*s.table)[64*i+place]) {
				s.bits[i] &^= 1 << place
			}
		}
	}
	return s
}

// All yields the members in the order of the content.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for i, word := range s.bits {
			for ; word != 0; word &= word - 1 {
				if !yield((*s.table)[64*i+bits.TrailingZeros64(word)]) {
					return
				}
			}
		}
	}
}

// hash is the set's first 64 bits, as released editions have it, but with any later thing counted by its name.
func (s Set[T]) hash() (h uint64) {
	for m := range s.All() {
		if thing, _ := m.place(); thing.id > maxOfASort {
			h += scramble(uint64(thing.id))
		} else {
			h += 1 << thing.id
		}
	}
	return h
}

// MarshalJSON writes the members' names.
func (s Set[T]) MarshalJSON() ([]byte, error) { return json.Marshal(slices.Collect(s.All())) }

// UnmarshalJSON reads the members' names, and no more. See [Bind].
func (s *Set[T]) UnmarshalJSON(data []byte) error {
	var members []T
	if err := json.Unmarshal(data, &members); err != nil {
		return err
	}
	if members = slices.DeleteFunc(members, func(m T) bool { return m == *new(T) }); len(members) > maxOfASort {
		return fmt.Errorf("a list has more than %d names", maxOfASort)
	}
	*s = Set[T]{table: &members}
	for i := range members {
		s.bits[i/64] |= 1 << (i % 64)
	}
	return nil
}

func (s *Set[T]) bind(b *binder) {
	members := slices.Collect(s.All())
	bindAll(b, &members)
	*s = SetOf(members...)
}
