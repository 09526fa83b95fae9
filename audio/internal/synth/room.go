package synth

// whisper is fed into every feedback loop so that none decays into denormal numbers, which are slow.
const whisper = 1e-15

// echoFrames is a dotted quaver at 96 beats a minute.
const echoFrames = Rate * 60 / 96 * 3 / 4

var (
	echoDamping   = onePole(2600)
	reverbDamping = onePole(5500)
	reverbLowCut  = onePole(180)
)

// An echo repeats on the left, then on the right, duller each time.
type echo struct {
	left, right [echoFrames / BlockFrames]Block
	at          int
	dull        float32
}

func (e *echo) process(s *sends) {
	const across, back = .6, .3
	left, right, dull := &e.left[e.at], &e.right[e.at], e.dull
	for i := range left {
		l, r := left[i], right[i]
		s.dry.L[i] += l
		s.dry.R[i] += r
		dull += (s.echo[i] + r*back + whisper - dull) * echoDamping
		left[i], right[i] = dull, l*across
	}
	e.at, e.dull = (e.at+1)%len(e.left), dull
}

const (
	lineSize     = 4096
	diffuserSize = 1024
)

// The lengths are primes, so that no two loops reinforce one pitch.
var (
	lineFrames     = [8]uint{1523, 1811, 2111, 2437, 2791, 3163, 3571, 4001}
	diffuserFrames = [4]uint{149, 263, 431, 701}
)

// A reverb is a feedback delay network: eight loops that all feed one another, behind four all-pass diffusers.
type reverb struct {
	keep [len(lineFrames)]float32 // each loop's gain
	room
}

// A room is the sound that a reverb holds.
type room struct {
	lines     [len(lineFrames)][lineSize]float32
	diffusers [len(diffuserFrames)][diffuserSize]float32
	dull      [len(lineFrames)]float32
	low       float32
	at        uint
}

func (r *reverb) tune(seconds float32) {
	const hadamardGain = 2.828427
	for i, frames := range lineFrames {
		r.keep[i] = fall(float32(frames)/Rate, seconds) / hadamardGain
	}
}

func (r *reverb) process(s *sends) {
	r.diffuse(&s.reverb)
	var taps [len(lineFrames)]Block
	for n := range taps {
		line, from, dull, keep := &r.lines[n], r.at-lineFrames[n], r.dull[n], r.keep[n]
		for i := range taps[n] {
			dull += (line[(from+uint(i))%lineSize] - dull) * reverbDamping
			taps[n][i] = dull * keep
		}
		r.dull[n] = dull
	}
	for i, in := range s.reverb {
		a, b, c, d, e, f, g, h := taps[0][i], taps[1][i], taps[2][i], taps[3][i], taps[4][i], taps[5][i], taps[6][i], taps[7][i]
		s.dry.L[i] += a - c + f - h
		s.dry.R[i] += b - d + e - g
		a, b, c, d, e, f, g, h = a+b, a-b, c+d, c-d, e+f, e-f, g+h, g-h
		a, b, c, d, e, f, g, h = a+c, b+d, a-c, b-d, e+g, f+h, e-g, f-h
		at := (r.at + uint(i)) % lineSize
		r.lines[0][at], r.lines[1][at], r.lines[2][at], r.lines[3][at] = a+e+in, b+f+in, c+g-in, d+h+in
		r.lines[4][at], r.lines[5][at], r.lines[6][at], r.lines[7][at] = a-e-in, b-f+in, c-g+in, d-h-in
	}
	r.at += BlockFrames
}

// diffuse smears the input, less its bass, so that a tap comes back as a wash and not as eight taps.
func (r *reverb) diffuse(in *Block) {
	const smear = .62
	low := r.low
	for i, x := range in {
		low += (x + whisper - low) * reverbLowCut
		in[i] = x - low
	}
	r.low = low
	for n, frames := range diffuserFrames {
		line := &r.diffusers[n]
		for i, x := range in {
			at := r.at + uint(i)
			delayed := line[(at-frames)%diffuserSize]
			x += delayed * smear
			line[at%diffuserSize] = x
			in[i] = delayed - x*smear
		}
	}
}
