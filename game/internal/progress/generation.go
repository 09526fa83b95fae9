package progress

import (
	_ "embed"
	"encoding/json"
	"slices"
	"sync"

	"duskbloom/game/internal/sim"
)

// generation is a pool frozen by name, with the edition that plays it, so that a code keeps its
// season when content is added. A released one never changes: new content needs a new generation.
type generation struct {
	Edition   sim.Edition `json:"edition"`
	Rungs     int         `json:"rungs"`
	Gardeners []string    `json:"gardeners"` // a code holds a place in this list
	Lockable  []string    `json:"lockable"`  // and a bit for each of these cards
	Kinds     []string    `json:"kinds"`
	Cards     []string    `json:"cards"`
}

//go:embed generations.json
var generationsFile []byte

// generations returns them from the first, whose number is 1.
var generations = sync.OnceValue(func() (all []generation) {
	if err := json.Unmarshal(generationsFile, &all); err != nil {
		panic("generations.json: " + err.Error()) // a test reads it, so no build gets this far
	}
	return all
})

// Unlisted is the generation of a pool that no code can name.
const Unlisted = -1

// pool returns what the generation has, less the lockable cards whose bits are set.
func (g *generation) pool(withheld uint32) (pool sim.Pool) {
	for kind := range sim.Kinds() {
		if slices.Contains(g.Kinds, kind.String()) {
			pool.Kinds = pool.Kinds.With(sim.SetOf(kind))
		}
	}
	for _, name := range g.Cards {
		if bit := slices.Index(g.Lockable, name); bit < 0 || withheld>>bit&1 == 0 {
			pool.Cards = pool.Cards.With(sim.SetOf(sim.CardNamed(name)))
		}
	}
	return pool
}

// StockOf names a pool as a code does.
func StockOf(edition sim.Edition, pool sim.Pool) sim.Stock {
	for i, g := range generations() {
		stock := sim.Stock{Generation: i + 1}
		for bit, name := range g.Lockable {
			if !pool.Cards.Has(sim.CardNamed(name)) {
				stock.Withheld |= 1 << bit
			}
		}
		if g.Edition == edition && g.pool(stock.Withheld) == pool {
			return stock
		}
	}
	return sim.Stock{Generation: Unlisted}
}

// PoolOf returns the pool that a stock names, if it names one.
func PoolOf(stock sim.Stock) (_ sim.Pool, named bool) {
	if stock.Generation < 1 || stock.Generation > len(generations()) {
		return sim.Pool{}, false
	}
	return generations()[stock.Generation-1].pool(stock.Withheld), true
}
