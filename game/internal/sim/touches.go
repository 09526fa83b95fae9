package sim

import "slices"

// Touches reports whether a card acts on a bed, or counts it. It is for showing, and no rule asks.
func (c Card) Touches(b *Bed) bool {
	switch spec := &cards[c]; {
	case spec.touches != nil:
		return spec.touches(b)
	case spec.needs.Role() != NoRole:
		return b.Kind == spec.needs
	case spec.pays != nil || spec.suit == SuitStardust || spec.suit == SuitWater:
		return b.Kind.Role() == RoleCrop
	case spec.suit == SuitGuards:
		return b.Kind.Role() == RoleGuard
	}
	return false
}

// keptAs tests for the beds of some roles. NoRole stands for the wild ones.
func keptAs(roles ...Role) func(*Bed) bool {
	return func(b *Bed) bool { return slices.Contains(roles, b.Kind.Role()) }
}

func keptFor(kinds ...Kind) func(*Bed) bool {
	return func(b *Bed) bool { return slices.Contains(kinds, b.Kind) }
}
