package sim

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
)

// Set is a set of kinds or of cards.
type Set[T Kind | Card] uint64

// SetOf returns the set of these members.
func SetOf[T Kind | Card](members ...T) (s Set[T]) {
	for _, m := range members {
		s.add(m)
	}
	return s
}

// Has reports whether m is in the set.
func (s Set[T]) Has(m T) bool { return s&(1<<m) != 0 }

// Len returns the number of members.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the members in order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := uint64(s); rest != 0 && yield(T(bits.TrailingZeros64(rest))); {
			rest &= rest - 1
		}
	}
}

// MarshalJSON writes the members' names.
func (s Set[T]) MarshalJSON() ([]byte, error) { return json.Marshal(slices.Collect(s.All())) }

// UnmarshalJSON reads the members' names.
func (s *Set[T]) UnmarshalJSON(data []byte) error {
	var members []T
	err := json.Unmarshal(data, &members)
	*s = SetOf(members...) &^ 1 // "none" is no member
	return err
}

func (s *Set[T]) add(m T) { *s |= 1 << m }

// between yields the values from first up to, but without, end.
func between[T Kind | Card](first, end T) iter.Seq[T] { return Set[T](1<<end - 1<<first).All() }
