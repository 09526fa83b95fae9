package view

import (
	"slices"

	"duskbloom/game/internal/curve"
)

// brief is something that lasts for a while. With a negative age it has not started yet.
type brief[T any] struct {
	it        T
	age, life float32
}

// progress returns how much of its life has passed, from 0 to 1.
func (b *brief[T]) progress() float32 { return curve.Ramp(0, b.life, b.age) }

// pool holds brief things, oldest first. It never outgrows its capacity: the oldest makes way.
type pool[T any] []brief[T]

func (p *pool[T]) add(it T, delay, life float32) {
	if len(*p) == cap(*p) {
		*p = slices.Delete(*p, 0, 1)
	}
	*p = append(*p, brief[T]{it, -delay, life})
}

func (p *pool[T]) advance(seconds float32) {
	kept := (*p)[:0]
	for _, b := range *p {
		if b.age += seconds; b.age < b.life {
			kept = append(kept, b)
		}
	}
	*p = kept
}
