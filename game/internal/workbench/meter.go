package workbench

import (
	"runtime"
	"slices"
	"strconv"
	"time"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// Cost is what one frame took.
type Cost struct {
	Work  time.Duration // all of it
	CPU   [stages]time.Duration
	Stats draw.Stats
}

// The stages of a frame, as indices of Cost.CPU.
const (
	UpdateStage = iota
	ListStage
	SubmitStage
	SwapStage
	stages
)

var stageNames = [stages]string{"update", "list", "submit", "swap"}

const (
	framesKept   = 142 // frames in the graph, two units each
	readoutEvery = 0.4 // seconds; faster figures cannot be read
)

// meter keeps the recent frames' costs, and the averages that are on show.
type meter struct {
	frames [framesKept]float32 // work in milliseconds, as a ring
	count  int

	sum     Cost // since the last readout
	summed  int
	seconds float32
	memory  runtime.MemStats
	mallocs uint64 // at the last readout; 0 if that did not look

	mean        Cost
	p50, p99    float32
	allocations float32 // a frame
	title       []byte
	effects     []effectTime // of those that the last frame ran
}

// effectTime is the GPU's for a sky or an effect.
type effectTime struct {
	run       *shaders.Run
	sum, mean time.Duration
}

// timeEffects takes the times of those that a frame ran.
func (m *meter) timeEffects(runs []*shaders.Run) {
	for len(m.effects) < len(runs) {
		m.effects = append(m.effects, effectTime{})
	}
	m.effects = m.effects[:len(runs)]
	for i, run := range runs {
		if m.effects[i].run != run {
			m.effects[i] = effectTime{run: run}
		}
		m.effects[i].sum += run.Took
	}
}

func milliseconds(d time.Duration) float32 { return float32(d) / float32(time.Millisecond) }

func (m *meter) add(c Cost) {
	m.frames[m.count%framesKept] = milliseconds(c.Work)
	m.count++
	m.summed++
	m.sum.Work += c.Work
	for i, d := range c.CPU {
		m.sum.CPU[i] += d
	}
	for i, d := range c.Stats.GPU {
		c.Stats.GPU[i] = m.sum.Stats.GPU[i] + d
	}
	m.sum.Stats = c.Stats
}

// advance brings the readouts up to date now and then. Counting allocations
// stops the world for a moment, so it is done only when they are on show.
func (m *meter) advance(seconds float32, countAllocations bool) {
	if m.seconds += seconds; m.seconds < readoutEvery || m.summed == 0 {
		return
	}
	m.mean = m.sum
	m.mean.Work /= time.Duration(m.summed)
	for i := range m.mean.CPU {
		m.mean.CPU[i] /= time.Duration(m.summed)
	}
	for i := range m.mean.Stats.GPU {
		m.mean.Stats.GPU[i] /= time.Duration(m.summed)
	}
	for i := range m.effects {
		e := &m.effects[i]
		e.mean, e.sum = e.sum/time.Duration(m.summed), 0
	}
	all := m.frames
	sorted := all[:min(m.count, framesKept)]
	slices.Sort(sorted)
	m.p50, m.p99 = percentile(sorted, 50), percentile(sorted, 99)

	last := m.mallocs
	if m.mallocs = 0; countAllocations {
		runtime.ReadMemStats(&m.memory)
		m.mallocs = m.memory.Mallocs
	}
	if last != 0 && m.mallocs != 0 {
		m.allocations = float32(m.mallocs-last) / float32(m.summed)
	}

	m.title = append(appendTenths(m.title[:0], milliseconds(m.mean.Work)), " ms · "...)
	seconds = max(m.seconds, float32(m.sum.Work.Seconds())) // the game caps the time of a very slow frame
	m.title = append(draw.AppendNumber(m.title, int(float32(m.summed)/seconds+0.5)), " fps"...)
	m.sum, m.summed, m.seconds = Cost{}, 0, 0
}

// percentile is by nearest rank.
func percentile(sorted []float32, p int) float32 { return sorted[(len(sorted)*p+99)/100-1] }

func appendTenths(to []byte, x float32) []byte {
	return strconv.AppendFloat(to, float64(x), 'f', 1, 32)
}
