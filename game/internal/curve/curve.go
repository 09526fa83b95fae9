// Package curve is the float32 arithmetic that all animation is made of. The
// rules never use it: they must give the same bits on every processor.
package curve

import "math"

// Sin is math.Sin.
func Sin(angle float32) float32 { return float32(math.Sin(float64(angle))) }

// Cos is math.Cos.
func Cos(angle float32) float32 { return float32(math.Cos(float64(angle))) }

// Exp is math.Exp.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Fract returns how far x lies above the whole number below it.
func Fract(x float32) float32 { return x - float32(math.Floor(float64(x))) }

// Unit holds x between 0 and 1.
func Unit(x float32) float32 { return max(0, min(x, 1)) }

// If is 1 when the condition holds, and else 0.
func If(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// Lerp goes from a to b as t goes from 0 to 1.
func Lerp(a, b, t float32) float32 { return a + (b-a)*t }

// Ramp returns how far x has come from one bound to the other, between 0 and 1.
func Ramp(from, to, x float32) float32 { return Unit((x - from) / (to - from)) }

// Ease is Ramp with a gentle start and end.
func Ease(from, to, x float32) float32 { return Smooth(Ramp(from, to, x)) }

// Smooth gives t, from 0 to 1, a gentle start and end.
func Smooth(t float32) float32 { return t * t * (3 - 2*t) }

// Arrive rises from 0 to 1 as t does, fast at first and gently at the end.
func Arrive(t float32) float32 {
	left := 1 - Unit(t)
	return 1 - left*left*left
}

// Overshoot is Arrive, going a little past 1 before it settles.
func Overshoot(t float32) float32 {
	left := 1 - Unit(t)
	return 1 + left*left*(2.2-3.2*left)
}

// Hump rises from 0 to 1 and falls back as t goes from 0 to 1.
func Hump(t float32) float32 { return Sin(t * math.Pi) }

// Wave swings between -1 and 1, once every period seconds.
func Wave(clock, period float32) float32 { return Sin(2 * math.Pi * clock / period) }

// Approach moves a value towards a goal, closing the gap by a factor of e every
// 1/rate seconds at any frame rate.
func Approach(value, goal, rate, seconds float32) float32 {
	return Lerp(goal, value, Exp(-rate*seconds))
}
