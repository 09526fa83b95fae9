package sim

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
)

// Set is a set of kinds or of cards. It has room for every value of either.
type Set[T Kind | Card] [256 / 64]uint64

// SetOf returns the set of these members.
func SetOf[T Kind | Card](members ...T) (s Set[T]) {
	for _, m := range members {
		s.add(m)
	}
	return s
}

// Has reports whether m is in the set.
func (s Set[T]) Has(m T) bool { return s[m/64]&(1<<(m%64)) != 0 }

// Len returns the number of members.
func (s Set[T]) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// With returns the members of either set.
func (s Set[T]) With(other Set[T]) Set[T] {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// Without returns the members that the other set lacks.
func (s Set[T]) Without(other Set[T]) Set[T] {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

// Among returns the members of both sets.
func (s Set[T]) Among(other Set[T]) Set[T] { return s.Without(s.Without(other)) }

// Where returns the members that pass a test.
func (s Set[T]) Where(test func(T) bool) (found Set[T]) {
	for m := range s.All() {
		if test(m) {
			found.add(m)
		}
	}
	return found
}

// All yields the members in order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(T(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// MarshalJSON writes the members' names.
func (s Set[T]) MarshalJSON() ([]byte, error) { return json.Marshal(slices.Collect(s.All())) }

// UnmarshalJSON reads the members' names.
func (s *Set[T]) UnmarshalJSON(data []byte) error {
	var members []T
	err := json.Unmarshal(data, &members)
	*s = SetOf(members...).Without(SetOf[T](0)) // "none" is no member
	return err
}

func (s *Set[T]) add(m T) { s[m/64] |= 1 << (m % 64) }

// upTo returns the set of the values from 1 to last.
func upTo[T Kind | Card](last T) (s Set[T]) {
	for m := range last {
		s.add(m + 1)
	}
	return s
}
