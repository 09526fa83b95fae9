package progress

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"duskbloom/game/internal/sim"
)

// generation is a pool frozen by name, with the edition that plays it, so that a code keeps its
// season when content is added. A released one never changes: new content needs a new one, which `make generate` writes.
type generation struct {
	Edition   sim.Edition `json:"edition"`
	Rungs     int         `json:"rungs"`
	Gardeners []string    `json:"gardeners"`       // a code holds a place in this list
	Towns     []string    `json:"towns,omitempty"` // and in this one
	Lockable  []string    `json:"lockable"`        // and a bit for each of these cards and plants
	Kinds     []string    `json:"kinds"`
	Cards     []string    `json:"cards"`
	Days      []string    `json:"days"`
}

// towns returns the places that a code can name. Before there were towns, that is one with no name.
func (g *generation) towns() []string {
	if g.Towns == nil {
		return []string{""}
	}
	return g.Towns
}

//go:embed generations
var generationFiles embed.FS

// generations returns them from the first, whose number is 1.
var generations = sync.OnceValue(func() (all []generation) {
	for {
		data, _ := generationFiles.ReadFile(fmt.Sprintf("generations/%d.json", len(all)+1))
		var g generation
		if json.Unmarshal(data, &g) != nil { // there are no more
			return all
		}
		all = append(all, g)
	}
})

// Unlisted is the generation of a pool that no code can name.
const Unlisted = -1

// pool returns what the generation has, less the lockable things whose bits are set, and with all that the content's packs add.
func (g *generation) pool(content *sim.Content, withheld uint32) sim.Pool {
	all := content.Everything()
	has := func(names []string, name string) bool {
		bit := slices.Index(g.Lockable, name)
		return slices.Contains(names, name) && (bit < 0 || withheld>>bit&1 == 0)
	}
	return sim.Pool{
		Kinds: all.Kinds.Where(func(k *sim.Kind) bool { return k.Modded || has(g.Kinds, k.Name) }),
		Days:  all.Days.Where(func(d *sim.Weather) bool { return d.Modded || slices.Contains(g.Days, d.Name) }),
		Cards: all.Cards.Where(func(c *sim.Card) bool { return c.Modded || has(g.Cards, c.Name) }),
	}
}

// StockOf names the pool of some rules as a code does.
func StockOf(rules *sim.Rules) sim.Stock {
	for i, g := range generations() {
		stock := sim.Stock{Generation: i + 1, Packs: rules.Fingerprint}
		for bit, name := range g.Lockable {
			if !rules.Pool.Cards.Has(rules.Card(name)) && !rules.Pool.Kinds.Has(rules.Kind(name)) {
				stock.Withheld |= 1 << bit
			}
		}
		if g.Edition == rules.Edition && g.pool(rules.Content, stock.Withheld) == rules.Pool {
			return stock
		}
	}
	return sim.Stock{Generation: Unlisted, Packs: rules.Fingerprint}
}

// PoolOf returns the pool that a stock names, if it names one. The content must have the stock's packs, and no others.
func PoolOf(stock sim.Stock, content *sim.Content) (_ sim.Pool, named bool) {
	if stock.Generation < 1 || stock.Generation > len(generations()) {
		return sim.Pool{}, false
	}
	return generations()[stock.Generation-1].pool(content, stock.Withheld), true
}
