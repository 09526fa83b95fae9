package ui

import "math"

// Approach moves a value towards a goal, closing the gap by a factor of e every
// 1/rate seconds at any frame rate.
func Approach(value, goal, rate, seconds float32) float32 {
	return goal + (value-goal)*float32(math.Exp(float64(-rate*seconds)))
}

// Arrive rises from 0 to 1 as t does, fast at first and gently at the end.
func Arrive(t float32) float32 {
	left := 1 - max(0, min(t, 1))
	return 1 - left*left*left
}

// Bounce is Arrive with a small overshoot.
func Bounce(t float32) float32 {
	left := 1 - max(0, min(t, 1))
	return 1 + left*left*(1.7-2.7*left)
}

// Wave swings between -1 and 1, once every period seconds.
func Wave(clock, period float32) float32 {
	return float32(math.Sin(2 * math.Pi * float64(clock/period)))
}
