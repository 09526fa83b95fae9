// Package search looks for the strategy that wins most, as a player who wants to break the game would.
//
// It knows no card or plant: what there is to choose comes from the rules. Several random starts evolve
// side by side, and the worse half is dropped until one is left. It uses integers alone, so one seed gives
// one result on any machine.
package search

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// OwnSeeds is where the seeds that a search plays begin. Judge what it finds on lower ones.
const OwnSeeds = 1 << 62

// Search is one question for the search.
type Search struct {
	Rules   *sim.Rules
	Setting Setting
	Ban     Ban

	Seed   uint64
	Starts int    // random ones; at least 1
	Known  *Found // if not nil, is one more start. It must be of the same rules
	Games  int    // about how many it may play

	Progress func(done int) // if not nil, is told how many it has played
}

// Found is the end of a search.
type Found struct {
	Best   *bot.Strategy
	Starts []*bot.Strategy // the random ones, as they were

	genes genes
}

// line is one start, as it evolves.
type line struct {
	genes   genes
	fitness int // of all its mutants in the last half of a round
}

type run struct {
	Search
	rand   sim.Rand
	played int
	topics []string // of each gene
}

const (
	mostPairs = 8               // of mutants in a generation
	mutation  = 80 * hundredths // the most by which a mutant's gene differs
	// At full pace a gene loses one part in so many in each generation. So luck does not pile up
	// into a long list of junk, and only what goes on paying stays.
	fading = 25
)

// Run searches on every core.
func (s Search) Run() *Found {
	r, found := run{Search: s, rand: sim.NewRand(s.Seed, 0)}, &Found{}
	var blank reader
	blank.strategy(s.Rules, s.Ban)
	r.topics = blank.topics
	var lines []*line
	for range s.Starts {
		start := r.noise(len(r.topics), mutation*3/4)
		lines, found.Starts = append(lines, &line{genes: start}), append(found.Starts, r.strategy(start))
	}
	if s.Known != nil {
		lines = append(lines, &line{genes: slices.Clone(s.Known.genes)})
	}
	for len(lines) > 1 {
		r.evolve(lines, s.Games/6, 70, 70)
		slices.SortStableFunc(lines, func(a, b *line) int { return cmp.Compare(b.fitness, a.fitness) })
		lines = lines[:(len(lines)+1)/2]
	}
	if s.Known == nil {
		r.evolve(lines, s.Games-r.played, 55, 10)
		found.genes = lines[0].genes
	} else { // a short search may wander away from what a long one found, so they meet in a last trial
		trial := s.Games / 16
		r.evolve(lines, s.Games-r.played-2*trial, 45, 10)
		found.genes = r.fitter(lines[0].genes, s.Known.genes, trial)
	}
	found.Best = r.strategy(found.genes)
	return found
}

// fitter returns whichever does better in so many games each.
func (r *run) fitter(a, b genes, games int) genes {
	seed, lead := r.freshSeeds(), 0
	first, second := r.strategy(a), r.strategy(b)
	for more := range bot.Tournament(games, func(game int) int {
		return r.Setting.Play(r.Rules, first, seed+uint64(game)).Fitness - r.Setting.Play(r.Rules, second, seed+uint64(game)).Fitness
	}) {
		lead += more
	}
	if lead < 0 {
		return b
	}
	return a
}

// freshSeeds returns the first of a run of the search's own seeds.
func (r *run) freshSeeds() uint64 { return OwnSeeds + uint64(r.rand.Below(1<<30))<<20 }

// evolve shares some games among the lines, which all meet the same seeds. Their pace, in per cent, goes from first to last.
func (r *run) evolve(lines []*line, games, first, last int) {
	each := max(1, games/(2*len(lines)))
	pairs := min(each, mostPairs)
	generations := each / pairs
	for age := range generations {
		seed := r.freshSeeds()
		for _, l := range lines {
			if age == generations/2 {
				l.fitness = 0
			}
			r.breed(l, pairs, seed, first+(last-first)*age/generations)
		}
	}
}

// breed is one generation of an evolution strategy. Two opposite mutants play each seed, so that its luck
// cancels, and the line moves towards the better of each pair by how much better that was.
func (r *run) breed(l *line, pairs int, seed uint64, pace int) {
	changes := make([]genes, pairs)
	for i := range changes {
		changes[i] = r.noise(len(l.genes), mutation)
	}
	games := slices.Collect(bot.Tournament(2*pairs, func(game int) Game {
		mutant := l.genes.moved(changes[game/2], 1-game%2*2, 1)
		return r.Setting.Play(r.Rules, r.strategy(mutant), seed+uint64(game/2))
	}))
	pull, total := make(genes, len(l.genes)), 1
	for i, change := range changes {
		up, down := &games[2*i], &games[2*i+1]
		lead := up.Fitness - down.Fitness
		for gene, topic := range r.topics {
			pull[gene] += lead * change[gene] * blame(topic, up, down)
		}
		total += max(lead, -lead)
		l.fitness += up.Fitness + down.Fitness
	}
	l.genes = l.genes.moved(l.genes, -pace, 100*fading).moved(pull, pace, 400*total)
	if r.played += 2 * pairs; r.Progress != nil {
		r.Progress(r.played)
	}
}

// blame returns how far a gene answers for the difference between two games. That of a card or a seed which neither
// bought has no part in it, and leaving out that noise lets it move faster when it has. Only nights that both lived
// count, or whatever the longer game went on to buy would look good.
func blame(topic string, a, b *Game) int {
	switch day := min(a.Day, b.Day); {
	case topic == "":
		return 3
	case a.boughtBefore(topic, day) || b.boughtBefore(topic, day):
		return 7
	}
	return 0
}

// moved returns the genes with a share of a change added.
func (g genes) moved(change genes, times, over int) genes {
	moved := make(genes, len(g))
	for i := range g {
		moved[i] = g[i] + change[i]*times/over
	}
	return moved
}

func (r *run) noise(count, most int) genes {
	noise := make(genes, count)
	for i := range noise {
		noise[i] = r.rand.Between(-most, most)
	}
	return noise
}

func (r *run) strategy(g genes) *bot.Strategy { return (&reader{genes: g}).strategy(r.Rules, r.Ban) }
