package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
)

const tau = 2 * math.Pi

// sides lets one loop draw a left and a right.
var sides = [2]float32{-1, 1}

// A spring's value chases its goal.
type spring struct{ value, speed, goal float32 }

// A tuning says how a spring moves: how fast in radians a second, and how damped, where 1 just fails to overshoot.
type tuning struct{ pace, damping float32 }

var (
	calm   = tuning{9, 1}
	brisk  = tuning{26, 0.9}
	lively = tuning{13, 0.45}
	loose  = tuning{11, 0.2}
)

// advance uses the exact solution, so a spring moves alike at any frame rate and cannot blow up in a stall.
func (s *spring) advance(seconds float32, t tuning) {
	const still = 1e-5 // left to dwindle, its numbers would become subnormal, which processors are slow with
	if off := s.value - s.goal; max(off, -off, s.speed, -s.speed) < still {
		settle(s)
		return
	}
	decay := t.pace * t.damping
	ring := max(t.pace*float32(math.Sqrt(float64(1-t.damping*t.damping))), 0.01)
	fade, c, n := curve.Exp(-decay*seconds), curve.Cos(ring*seconds), curve.Sin(ring*seconds)/ring
	off := s.value - s.goal
	s.value = s.goal + fade*(off*c+(s.speed+decay*off)*n)
	s.speed = fade * (s.speed*c - (decay*s.speed+t.pace*t.pace*off)*n)
}

// settle puts springs at rest on their goals.
func settle(springs ...*spring) {
	for _, s := range springs {
		s.value, s.speed = s.goal, 0
	}
}

// A clip times an animation that plays once. Every such animation is at rest both at 0 and at 1.
type clip struct{ left, rate float32 }

func (c *clip) play(seconds float32)    { *c = clip{1, 1 / seconds} }
func (c *clip) advance(seconds float32) { c.left = max(0, c.left-seconds*c.rate) }
func (c clip) playing() bool            { return c.left > 0 }
func (c clip) progress() float32        { return 1 - c.left }

// every returns the progress of a clip of the given length that plays once a period.
func every(period, length, t float32) float32 { return min(1, curve.Fract(t/period)*period/length) }

// hold eases up to 1 by rise, stays there until fall, and is back at 0 when u is 1.
func hold(rise, fall, u float32) float32 { return curve.Ease(0, rise, u) * curve.Ease(1, fall, u) }

// arch is half a sine wave between two bounds, and 0 outside them.
func arch(from, to, x float32) float32 {
	return max(0, curve.Sin(math.Pi*curve.Unit((x-from)/(to-from))))
}

// wobble swings the given number of times, ever less, as u goes from 0 to 1.
func wobble(swings, u float32) float32 {
	u = curve.Unit(u)
	return curve.Sin(tau*swings*u) * (1 - u) * (1 - u)
}

// blink returns how open eyes are: now and then they shut once, and more seldom twice.
func blink(t float32) float32 {
	return 1 - max(arch(0.955, 1, curve.Fract(t/3.7)), arch(0.95, 0.965, curve.Fract(t/11.1)))
}

// scatter returns a number from 0 to 1 that is fixed for n and far from its neighbours'.
func scatter(n uint32) float32 { return float32(n*2654435761>>8) / (1 << 24) }

// bearing returns the turn that points a picture's top along v.
func bearing(v mgl32.Vec2) float32 { return float32(math.Atan2(float64(v[0]), float64(-v[1]))) }

func sign(x float32) float32 { return float32(math.Copysign(1, float64(x))) }

func mix(a, b mgl32.Vec2, u float32) mgl32.Vec2 { return a.Add(b.Sub(a).Mul(u)) }
