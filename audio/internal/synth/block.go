// Package synth makes sound out of notes: additive voices, an echo, a reverb and a limiter. Everything works a
// Block at a time, in memory it already owns.
package synth

import "math"

const (
	// Rate is the number of frames in a second.
	Rate = 48000
	// BlockFrames is how many frames are made at a time. Envelopes and pitches move once a block.
	BlockFrames = 60
	// BlockSeconds is how long a block lasts.
	BlockSeconds = float32(BlockFrames) / Rate
)

// A Block is a short run of one channel.
type Block [BlockFrames]float32

// Stereo is a block of each channel.
type Stereo struct{ L, R Block }

// Add mixes other in.
func (s *Stereo) Add(other *Stereo) {
	for i := range s.L {
		s.L[i] += other.L[i]
		s.R[i] += other.R[i]
	}
}

// ramp scales the block by a gain that moves evenly, since a step in gain is a click.
func (s *Stereo) ramp(from, to float32) {
	step := (to - from) / BlockFrames
	for i := range s.L {
		from += step
		s.L[i] *= from
		s.R[i] *= from
	}
}

// Power is the mean square of the block, both channels added.
func (s *Stereo) Power() (power float32) {
	for i := range s.L {
		power += s.L[i]*s.L[i] + s.R[i]*s.R[i]
	}
	return power / BlockFrames
}

func (s *Stereo) peak() (peak float32) {
	for i := range s.L {
		if l := abs(s.L[i]); l > peak {
			peak = l
		}
		if r := abs(s.R[i]); r > peak {
			peak = r
		}
	}
	return peak
}

// Gain converts decibels to a factor.
func Gain(decibels float32) float32 { return float32(math.Pow(10, float64(decibels)/20)) }

// Hertz is the frequency of a MIDI pitch.
func Hertz(pitch float32) float32 { return 440 * float32(math.Exp2(float64(pitch-69)/12)) }

// fall is the factor that, applied every step, loses 60 dB in the given time. No time means no loss.
func fall(step, seconds float32) float32 {
	if seconds == 0 {
		return 1
	}
	return Gain(-60 * step / seconds)
}

// onePole is the coefficient of a one-pole filter with the given corner.
func onePole(hertz float64) float32 { return float32(1 - math.Exp(-2*math.Pi*hertz/Rate)) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Dice is a small, repeatable source of chance. Any value is a good seed.
type Dice uint32

// Roll returns a number between -1 and 1.
func (d *Dice) Roll() float32 {
	*d += 0x9E3779B9
	x := uint32(*d)
	x = (x ^ x>>16) * 0x21F0AAAD
	x = (x ^ x>>15) * 0x735A2D97
	return float32(int32(x^x>>15)) / (1 << 31)
}
