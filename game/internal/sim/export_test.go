package sim

import (
	"fmt"
	"testing"
)

// Hush empties the garden, stops the clock, and has the mode send nothing.
func (w *World) Hush() {
	quiet := *w.preset
	quiet.direct = func(*World) {}
	w.preset, w.Plants, w.Length = &quiet, [Beds]Plant{}, 0
}

// Put launches a meteor from a place, with a sideways speed.
func (w *World) Put(kind Kind, pos Vec, drift Fix) ID {
	m := w.launch(kind)
	m.cruise.X = drift
	m.place(pos)
	return m.ID
}

// Sow puts a plant in a bed, at the start of a stage.
func (w *World) Sow(kind Kind, bed, stage int) *Plant {
	p := w.sprout(kind, bed)
	w.growTo(p, stage)
	return p
}

// Hurt damages a district.
func (w *World) Hurt(district, damage int) { w.hurt(district, damage) }

// Hold puts cards in the hand, as if they had been bought.
func (w *World) Hold(cards ...Card) {
	for _, card := range cards {
		w.Hand.take(Held{Card: card})
	}
}

// Throwaway adds an edition for the length of a test. It is the latest with one more field in its hash,
// a random stream of its own, and so many more cards, each with a number.
func Throwaway(t *testing.T, more int) (e Edition, added Set[Card]) {
	oldEditions, oldCards := editions, cards
	t.Cleanup(func() { editions, cards = oldEditions, oldCards })
	for i := range more {
		added.add(declare(func(c *cardSpec) {
			c.is(fmt.Sprint("throwaway-", i), "Throwaway", SuitMarket, Common, "Fruit pays {points} more.")
			points := c.number("points", "n 0 100", float64(i))
			c.pays = func(a act, y Yield) Yield {
				y.Points += a.n(points)
				return y
			}
		}))
	}
	last := editions[LatestEdition]
	next := *last
	next.hash = func(w *World) hasher {
		h := last.hash(w)
		h.add(0)
		return h
	}
	next.forecast = func(w *World, day int) Forecast {
		f, r := last.forecast(w, day), w.stream(day, firstStreams+99)
		f.Meteors -= r.Between(1, 5)
		return f
	}
	editions = append(editions, &next)
	return Edition(len(editions) - 1), added
}

// CopyNumbers gives rules all the numbers of others, but for those of cards.
func CopyNumbers(to, from *Rules) {
	e, pool, cards := to.Edition, to.Pool, to.cards
	*to = *from
	to.Edition, to.Pool, to.cards = e, pool, cards
}

// Unhush lets the kept beds regrow, and nothing else come.
func (w *World) Unhush() { w.preset.direct = (*World).regrow }

// Weight returns how often a kind comes by chance.
func (w *World) Weight(k Kind) int { return w.weight(k) }

// Formation returns the size of the next formation.
func (w *World) Formation() int {
	size, _ := w.edition.formation(w)
	return size
}
