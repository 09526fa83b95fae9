package synth

import "math"

// A Wave is an oscillator's shape.
type Wave uint8

// The waves.
const (
	Sine    Wave = iota
	Warm         // a sawtooth with its edge taken off
	Hollow       // odd harmonics, like a stopped pipe
	Noise        // a wide band of noise around the frequency
	Whistle      // a narrow one
)

// harmonics are the levels of each periodic wave's overtones. The lists are short so that nothing aliases.
var harmonics = [Noise][]float32{
	Sine:   {1},
	Warm:   {.78, .38, .24, .16, .11, .075, .05, .035, .022, .012},
	Hollow: {.9, 0, .28, 0, .11, 0, .04},
}

const (
	tableBits = 10
	tableSize = 1 << tableBits
	fracBits  = 32 - tableBits

	// highest is the frequency above which an oscillator is left out.
	highest = 20000
)

// A table is one cycle, with its first sample repeated to save a wrap when interpolating.
type table [tableSize + 1]float32

var tables = func() (t [Noise]table) {
	var sine [tableSize]float32
	for i := range sine {
		sine[i] = float32(math.Sin(2 * math.Pi * float64(i) / tableSize))
	}
	for wave, levels := range harmonics {
		for h, level := range levels {
			for i := range t[wave] {
				t[wave][i] += level * sine[i*(h+1)%tableSize]
			}
		}
	}
	return t
}()

// at is the wobble's value after some seconds.
func (w Wobble) at(seconds float32) float32 {
	return w.Depth * tables[Sine][int(seconds*w.Hertz*tableSize)%tableSize]
}

// An oscillator is the running state of one partial.
type oscillator struct {
	ring  float32 // what decay has left of the level
	decay float32 // per block
	level float32 // at the end of the last block
	phase uint32
	dice  Dice
	bands [2]bandPass
}

// add mixes in one block, moving evenly to the given level.
func (o *oscillator) add(out *Block, wave Wave, hertz, level float32) {
	from := o.level
	o.level = level
	switch {
	case wave == Noise:
		o.addNoise(out, hertz, 1, from, level)
	case wave == Whistle:
		o.addNoise(out, hertz, 6, from, level)
	case hertz*float32(len(harmonics[wave])) < highest:
		o.addTone(out, &tables[wave], hertz, from, level)
	}
}

func (o *oscillator) addTone(out *Block, t *table, hertz, level, to float32) {
	phase, advance := o.phase, uint32(hertz*(1<<32)/Rate)
	step := (to - level) / BlockFrames
	for i := range out {
		at := phase >> fracBits
		between := float32(phase&(1<<fracBits-1)) * (1.0 / (1 << fracBits))
		level += step
		out[i] += level * (t[at] + (t[at+1]-t[at])*between)
		phase += advance
	}
	o.phase = phase
}

// addNoise filters twice, because one band-pass leaves a hiss above a rumble.
func (o *oscillator) addNoise(out *Block, hertz, sharpness, level, to float32) {
	hertz = min(hertz, highest/2)
	g := float32(math.Tan(math.Pi * float64(hertz) / Rate))
	a := 1 / (1 + g*(g+1/sharpness))
	// A band holds power in step with its width; this makes any band about as strong as a sine.
	makeUp := float32(math.Sqrt(float64(Rate*sharpness/hertz))) / (sharpness * sharpness)
	level, to = level*makeUp, to*makeUp
	step := (to - level) / BlockFrames
	first, second, dice := o.bands[0], o.bands[1], o.dice
	for i := range out {
		var x float32
		x, first = first.next(dice.Roll(), g, a)
		x, second = second.next(x, g, a)
		level += step
		out[i] += level * x
	}
	o.bands, o.dice = [2]bandPass{first, second}, dice
}

// bandPass is a trapezoidal state-variable filter, which stays stable while it is swept.
type bandPass struct{ band, low float32 }

func (f bandPass) next(x, g, a float32) (float32, bandPass) {
	band := a * (f.band + g*(x-f.low))
	return band, bandPass{2*band - f.band, f.low + 2*g*band}
}
