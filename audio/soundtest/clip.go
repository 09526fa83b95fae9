// Package soundtest lets tests listen: it records through a private sound server, measures what it hears and
// finds one sound in another.
package soundtest

import (
	"math"
	"slices"

	"github.com/faiface/beep"
)

// Rate is the number of frames in a second of every Clip.
const Rate = 48000

// A Clip is stereo sound between -1 and 1.
type Clip [][2]float64

func frames(seconds float64) int { return int(math.Round(seconds * Rate)) }

// Render takes the next seconds from a streamer that never ends.
func Render(s beep.Streamer, seconds float64) Clip {
	c := make(Clip, frames(seconds))
	s.Stream(c)
	return c
}

// Seconds is the clip's length.
func (c Clip) Seconds() float64 { return float64(len(c)) / Rate }

// Between returns what there is of the clip between two times.
func (c Clip) Between(from, to float64) Clip {
	return c[min(max(frames(from), 0), len(c)):min(max(frames(to), 0), len(c))]
}

// Channel returns the left (0) or right (1) side alone.
func (c Clip) Channel(side int) Clip {
	one := make(Clip, len(c))
	for i := range c {
		one[i][side] = c[i][side]
	}
	return one
}

// Silent reports whether every sample is exactly zero.
func (c Clip) Silent() bool { return math.IsInf(c.Peak(), -1) }

// Peak is the largest sample, in dBFS.
func (c Clip) Peak() float64 {
	var peak float64
	for _, f := range c {
		peak = max(peak, math.Abs(f[0]), math.Abs(f[1]))
	}
	return 20 * math.Log10(peak)
}

// Loudness is the clip's average in LUFS: ITU-R BS.1770 without its gate.
func (c Clip) Loudness() float64 { return c.Loudest(c.Seconds()) }

// Loudest is the loudness, in LUFS, of the loudest stretch of the given length.
func (c Clip) Loudest(seconds float64) float64 {
	weighted := slices.Clone(c)
	weighted.filter(1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, .73248077421585)
	weighted.filter(1, -2, 1, -1.99004745483398, .99007225036621)
	power := func(i int) float64 { return weighted[i][0]*weighted[i][0] + weighted[i][1]*weighted[i][1] }
	window := frames(seconds)
	var sum, most float64
	for i := range weighted {
		if sum += power(i); i >= window {
			sum -= power(i - window)
		}
		most = max(most, sum)
	}
	return -.691 + 10*math.Log10(most/float64(window))
}

// Click is the peak, in dBFS, of what lies above 18 kHz. The game plays next to nothing up there, but a jump in
// the wave reaches every frequency: one of -40 dBFS reads about -60.
func (c Clip) Click() float64 {
	const settling = .002 // the clip's own start is a jump
	c = slices.Clone(c)
	w := 2 * math.Pi * 18000 / Rate
	for _, q := range []float64{.5098, .6013, .9, 2.5629} { // Butterworth, eighth order
		alpha, cos := math.Sin(w)/(2*q), math.Cos(w)
		b, a := (1+cos)/2, 1+alpha
		c.filter(b/a, -2*b/a, b/a, -2*cos/a, (1-alpha)/a)
	}
	return c.Between(settling, c.Seconds()).Peak()
}

// filter runs the clip through a biquad, in place.
func (c Clip) filter(b0, b1, b2, a1, a2 float64) {
	const floor = 1e-100 // keeps silence from decaying into denormal numbers, which are slow
	for side := range 2 {
		var z1, z2 float64
		for i := range c {
			x := c[i][side] + floor
			y := b0*x + z1
			z1, z2, c[i][side] = b1*x+z2-a1*y, b2*x-a2*y, y
		}
	}
}
