package particles

import (
	"math"

	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

const (
	fadeIn    = 12  // 255ths of a life
	glowAlpha = 110 // a glow hides a little, because pure light washes out against the sunset
)

// Emit gives a particle, whose motion is set, the spray's curves of size and colour. The GPU
// blends only between two values, so one with more steps is a relay of particles, each of which
// begins where the last one ends.
func (s *Spray) Emit(to *draw.Particles, p draw.Particle, size float32, site draw.Color) {
	life := p.Life
	p.Picture, p.EndScale, p.EndColor = s.Picture, size*s.growth(0), s.colour(0, site)
	for from := float32(0); from < 1; {
		until := min(nextStop(from, len(s.Growth)), nextStop(from, len(s.Colours)))
		p.Life, p.FadeIn = life*(until-from), 0
		if from == 0 {
			p.FadeIn = uint8(min(fadeIn/until, 255))
		}
		p.StartScale, p.StartColor = p.EndScale, p.EndColor
		p.EndScale, p.EndColor = size*s.growth(until), s.colour(until, site)
		to.Emit(p)
		if from = until; from < 1 {
			p = successor(p)
		}
	}
}

// nextStop returns the first of a curve's even steps that comes after t.
func nextStop(t float32, stops int) float32 {
	spans := float32(max(stops-1, 1))
	return float32(int(t*spans+1e-3)+1) / spans
}

// between returns the two stops of a curve that t lies between, and how far it is from the first.
func between[T any](stops []T, t float32) (a, b T, blend float32) {
	at := t * float32(len(stops)-1)
	return stops[int(at)], stops[min(int(at)+1, len(stops)-1)], at - float32(int(at))
}

func (s *Spray) growth(t float32) float32 { return curve.Lerp(between(s.Growth, t)) }

func (s *Spray) colour(t float32, site draw.Color) draw.Color {
	a, b, blend := between(s.Colours, t)
	c := a.At(site).Mix(b.At(site), blend)
	if s.Glow {
		c.A = uint8(int(c.A) * glowAlpha / 255)
	}
	return c
}

// successor returns p as it is when it dies, by the sums of particles.vert.
func successor(p draw.Particle) draw.Particle {
	age, slowed := p.Life, float32(math.Exp(float64(-p.Drag*p.Life)))
	coast, fall := age, age*age/2
	if p.Drag*age > 0.01 {
		coast = (1 - slowed) / p.Drag
		fall = (age - coast) / p.Drag
	}
	turns := float64(p.X*0.37 + p.Y*0.61 + p.VX*0.83)
	phase := float32(turns-math.Floor(turns)) * 6.28
	p.X += p.VX*coast + p.Sway*(curve.Sin(age*5+phase)-curve.Sin(phase)*float32(math.Exp(float64(-3*age))))
	p.Y += p.VY*coast + p.Gravity*fall
	p.VX, p.VY = p.VX*slowed, p.VY*slowed+p.Gravity*coast
	p.Angle, p.Birth = p.Angle+p.Spin*age, p.Birth+age
	return p
}
