package soundtest

import (
	"math"
	"math/bits"
	"math/cmplx"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/dsp/window"
)

// mono mixes the clip down, with silence added up to a size that transforms quickly.
func (c Clip) mono(atLeast int) []float64 {
	m := make([]float64, 1<<bits.Len(uint(atLeast-1)))
	for i, f := range c {
		m[i] = f[0] + f[1]
	}
	return m
}

// A Spectrum is a clip's power in equal bands from 0 Hz to half the rate.
type Spectrum []float64

// Spectrum analyses the clip as a whole.
func (c Clip) Spectrum() Spectrum {
	m := c.mono(len(c))
	window.BlackmanHarris(m[:len(c)])
	s := make(Spectrum, len(m)/2)
	for i, x := range fourier.NewFFT(len(m)).Coefficients(nil, m)[:len(s)] {
		s[i] = real(x)*real(x) + imag(x)*imag(x)
	}
	return s
}

func (s Spectrum) hertz(band int) float64 { return float64(band) * Rate / 2 / float64(len(s)) }

// Share is the part of the power, in decibels, at the frequencies that pick accepts.
func (s Spectrum) Share(pick func(hertz float64) bool) float64 {
	var part, whole float64
	for band, power := range s {
		if whole += power; pick(s.hertz(band)) {
			part += power
		}
	}
	return 10 * math.Log10(part/whole)
}

// Pitch is the strongest frequency as a MIDI pitch.
func (s Spectrum) Pitch() float64 {
	strongest := 1
	for band := 1; band < len(s); band++ {
		if s[band] > s[strongest] {
			strongest = band
		}
	}
	return 69 + 12*math.Log2(s.hertz(strongest)/440)
}

// Find returns the time at which the clip is most like sample, and how like: 1 for the same wave at any volume
// and pan, less when other sound lies over it, and near 0 for no likeness.
func (c Clip) Find(sample Clip) (seconds, likeness float64) {
	if len(c) < len(sample) {
		return 0, 0
	}
	heard, sought := c.mono(len(c)), sample.mono(len(c))
	fft := fourier.NewFFT(len(heard))
	product := fft.Coefficients(nil, heard)
	for i, x := range fft.Coefficients(nil, sought) {
		product[i] *= cmplx.Conj(x) / complex(float64(len(heard)), 0)
	}
	energy := make([]float64, len(c)+1) // of heard[:i]
	var soughtEnergy float64
	for i := range c {
		energy[i+1] = energy[i] + heard[i]*heard[i]
		soughtEnergy += sought[i] * sought[i]
	}
	for at, match := range fft.Sequence(nil, product)[:len(c)-len(sample)+1] {
		const hiss = 1e-6 // keeps silence from matching anything
		if l := match / math.Sqrt(soughtEnergy*(energy[at+len(sample)]-energy[at]+hiss)); l > likeness {
			seconds, likeness = float64(at)/Rate, l
		}
	}
	return seconds, likeness
}
