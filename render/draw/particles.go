package draw

import "math"

// Particle is written once, at birth. From then on the vertex shader works out
// its place, size and colour from its age. Its 64 bytes go to the GPU as they are.
type Particle struct {
	X, Y, VX, VY         float32
	Gravity              float32 // downward, in units a second squared
	Drag                 float32 // speed falls by a factor of e every 1/Drag seconds
	Birth                float32 // seconds after Emit; negative for one already under way
	Life                 float32 // seconds; with Birth, under half an hour
	StartScale, EndScale float32
	Angle, Spin          float32 // radians, and radians a second
	StartColor, EndColor Color
	Picture              Picture
	FadeIn               uint8   // the part of its life, in 255ths, over which it appears
	Aim                  bool    // turns the picture's x axis along its path, before Angle
	Sway                 float32 // how far it flutters from side to side
}

// clockPeriod is where particle time wraps, here and in particles.vert, so that a
// float32 keeps it to the millisecond however long a game runs.
const clockPeriod = 4096

// Particles is a ring of particles with its own clock. When the ring is full, a
// new particle replaces the oldest.
type Particles struct {
	ring       []Particle
	clock      float64
	first, end uint64 // counts of particles ever emitted: those between may be alive
}

// NewParticles returns a ring with room for capacity particles, and at least one.
func NewParticles(capacity int) *Particles {
	return &Particles{ring: make([]Particle, max(capacity, 1))}
}

// Emit adds a particle.
func (p *Particles) Emit(particle Particle) {
	particle.Birth += p.Clock()
	size := uint64(len(p.ring))
	p.ring[p.end%size] = particle
	p.end++
	if p.end-p.first > size {
		p.first++
	}
}

// Advance moves the clock on. Not calling it pauses the particles.
func (p *Particles) Advance(seconds float32) {
	if seconds >= clockPeriod/2 {
		p.Clear()
	} else if seconds > 0 {
		p.clock += float64(seconds)
	}
	now := p.Clock()
	for ; p.first < p.end; p.first++ {
		oldest := &p.ring[p.first%uint64(len(p.ring))]
		if math.Remainder(float64(now-oldest.Birth), clockPeriod) < float64(oldest.Life) {
			break
		}
	}
}

// Clear removes every particle.
func (p *Particles) Clear() { p.first = p.end }

// Len is the number of particles from the oldest living one to the newest.
func (p *Particles) Len() int { return int(p.end - p.first) }

// Clock is the time that the particles' births are stamped with.
func (p *Particles) Clock() float32 { return float32(math.Mod(p.clock, clockPeriod)) }

// Ring is for renderers. Particles are numbered as they are emitted; number n is
// ring[n%len(ring)], and those from first up to end are to be drawn.
func (p *Particles) Ring() (ring []Particle, first, end uint64) { return p.ring, p.first, p.end }
