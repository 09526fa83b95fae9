package curve

import "slices"

// Drain runs a timer or a pulse down to zero.
func Drain(value *float32, by float32) { *value = max(0, *value-by) }

// Toggle is a switch whose picture takes a moment to follow it.
type Toggle struct {
	On    bool
	Level float32 // from 0 to 1
}

// Advance moves the level a step towards the switch.
func (t *Toggle) Advance(step float32) { t.Level = Unit(t.Level + Lerp(-step, step, If(t.On))) }

// Shown is the level of something that answers the player, and so must be seen in its first frame.
func (t *Toggle) Shown() float32 { return max(t.Level, 0.5*If(t.On)) }

// Timed is something that lasts for a while. With a negative age it has not started yet.
type Timed[T any] struct {
	Item      T
	Age, Life float32
}

// Progress returns how much of its life has passed, from 0 to 1.
func (t *Timed[T]) Progress() float32 { return Ramp(0, t.Life, t.Age) }

// Pool holds timed things, oldest first. It never outgrows its capacity: the oldest makes way.
type Pool[T any] []Timed[T]

// Running yields each thing that has started, with its progress.
func (p Pool[T]) Running(yield func(*T, float32) bool) {
	for i := range p {
		if p[i].Age >= 0 && !yield(&p[i].Item, p[i].Progress()) {
			return
		}
	}
}

// Add puts in a thing that starts after a delay.
func (p *Pool[T]) Add(it T, delay, life float32) {
	if len(*p) == cap(*p) {
		*p = slices.Delete(*p, 0, 1)
	}
	*p = append(*p, Timed[T]{it, -delay, life})
}

// Advance ages the things, and drops those whose life is over.
func (p *Pool[T]) Advance(seconds float32) {
	kept := (*p)[:0]
	for _, b := range *p {
		if b.Age += seconds; b.Age < b.Life {
			kept = append(kept, b)
		}
	}
	*p = kept
}
