package sim

// Rand is a seeded random stream (SplitMix64) that is the same on every processor and in every release of Go.
type Rand uint64

// NewRand returns the stream that belongs to a seed and a purpose.
func NewRand(seed, purpose uint64) Rand { return Rand(scramble(seed ^ scramble(purpose+1))) }

func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 up to, but without, n.
func (r *Rand) Below(n int) int {
	*r += 0x9e3779b97f4a7c15
	return int(scramble(uint64(*r)) >> 32 * uint64(n) >> 32)
}

// Between returns a number from lo to hi, or lo if hi is below it.
func (r *Rand) Between(lo, hi int) int { return lo + r.Below(max(hi-lo, 0)+1) }

// Chance is true percent times in a hundred.
func (r *Rand) Chance(percent int) bool { return r.Below(100) < percent }

func (r *Rand) sign() Fix { return Fix(r.Below(2)*2 - 1) }

// about returns t, give or take three tenths, and never zero.
func (r *Rand) about(t Ticks) Ticks { return max(1, t.percent(r.Between(70, 130))) }

// draw returns a random member of a set, or nil if it is empty.
func draw[T Member[T]](r *Rand, s Set[T]) T {
	skip := r.Below(s.Len())
	for m := range s.All() {
		if skip--; skip < 0 {
			return m
		}
	}
	return *new(T)
}

// drawWeighted is draw for members that are not equally likely.
func drawWeighted[T Member[T]](r *Rand, s Set[T], weight func(T) int) T {
	total := 0
	for m := range s.All() {
		total += weight(m)
	}
	lot := r.Below(total)
	for m := range s.All() {
		if lot -= weight(m); lot < 0 {
			return m
		}
	}
	return *new(T)
}

// Each day has a stream for each purpose. So two players of one seed meet the same sky however they
// garden, and a saved season need not hold any stream.
const (
	streamSky = iota
	streamGarden
	streamLife
	streamForecast
	streamShop
	streamOpening
	firstStreams // the number of those above, which are numbered day by day. A new one goes below
	streamBosses
	streamPackets
	streamDaily
	streamMarket
	streamTown
	streamArrivals
	streamTomorrow
	streamCaller
)

func (w *World) stream(day, purpose int) Rand {
	if purpose >= firstStreams {
		return NewRand(w.Options.Seed, uint64(purpose)<<40|uint64(day))
	}
	return NewRand(w.Options.Seed, uint64(day*firstStreams+purpose))
}

func (w *World) openStreams(day int) {
	w.sky, w.garden, w.life = w.stream(day, streamSky), w.stream(day, streamGarden), w.stream(day, streamLife)
}
