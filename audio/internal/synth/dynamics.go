package synth

import "math"

// A Fader is a gain that slides to where it is wanted and arrives exactly. It starts at zero.
type Fader struct{ gain float32 }

// Apply scales a block while moving toward target, at a speed that would cross from 0 to 1 in the given time.
func (f *Fader) Apply(s *Stereo, target, seconds float32) {
	from, step := f.gain, BlockSeconds/seconds
	f.gain = min(max(target, from-step), from+step)
	s.ramp(from, f.gain)
}

// Jump moves the fader at once, so it is only for a fader that has nothing passing through it.
func (f *Fader) Jump(gain float32) { f.gain = gain }

// Shut reports whether the fader lets nothing through.
func (f *Fader) Shut() bool { return f.gain == 0 }

var muffleCorner = onePole(650)

// A Muffler is a door that can be closed on a sound.
type Muffler struct {
	closed Fader
	l, r   [2]float32
}

// Reset forgets the sound that was passing through, and puts the door in place at once.
func (m *Muffler) Reset(closed bool) {
	if *m = (Muffler{}); closed {
		m.closed.Jump(1)
	}
}

// Apply moves the door one block toward closed or open.
func (m *Muffler) Apply(s *Stereo, closed bool) {
	const seconds, through = .25, .65
	var target float32
	if closed {
		target = 1
	} else if m.closed.Shut() {
		return
	}
	var change Stereo
	muffle := func(change, in *Block, state *[2]float32) {
		for i, x := range in {
			state[0] += (x + whisper - state[0]) * muffleCorner
			state[1] += (state[0] - state[1]) * muffleCorner
			change[i] = state[1]*through - x
		}
	}
	muffle(&change.L, &s.L, &m.l)
	muffle(&change.R, &s.R, &m.r)
	m.closed.Apply(&change, target, seconds)
	s.Add(&change)
}

// A Compressor turns down sound whose power stays above a limit, and leaves any other exactly as it is.
type Compressor struct {
	power float32 // of the last half second or so
	cut   float32 // one less the gain
}

// Apply scales a block.
func (c *Compressor) Apply(s *Stereo, limit float32) {
	const seconds = .5
	c.power += (s.Power() + whisper - c.power) * (BlockSeconds / seconds)
	from := c.cut
	if c.cut = 1 - float32(math.Sqrt(float64(limit/max(c.power, limit)))); c.cut > 0 || from > 0 {
		s.ramp(1-from, 1-c.cut)
	}
}

// ceiling is -2 dBFS, which leaves room for peaks between samples.
const ceiling = .794

// A Limiter keeps every sample under the ceiling. It holds one block back, so the gain is down before a peak comes.
type Limiter struct {
	held    Stereo
	heldCut float32 // the cut that the held block needs
	cut     float32 // one less the gain
}

// Apply swaps s for the block before it, limited.
func (l *Limiter) Apply(s *Stereo) {
	const recovery = 1 - BlockSeconds/.2
	needed := 1 - ceiling/max(s.peak(), ceiling)
	*s, l.held = l.held, *s
	from := l.cut
	if l.cut = max(l.cut*recovery, l.heldCut, needed); l.cut < 1e-7 {
		l.cut = 0
	}
	l.heldCut = needed
	s.ramp(1-from, 1-l.cut)
}
