package sim

import "math"

// Fix is a number with sixteen binary places: a length in pixels, or a speed in pixels a tick.
type Fix int32

// Pixel is the length of one pixel of the field.
const Pixel Fix = 1 << 16

// Px returns a length of n pixels.
func Px(n int) Fix { return Fix(n) * Pixel }

// Int returns f in whole pixels, rounded down.
func (f Fix) Int() int { return int(f >> 16) }

// Float returns f in pixels, for drawing.
func (f Fix) Float() float32 { return float32(f) / float32(Pixel) }

// Abs returns f without its sign.
func (f Fix) Abs() Fix { return max(f, -f) }

// Scale returns f*num/den, with no overflow on the way.
func (f Fix) Scale(num, den int) Fix { return Fix(int64(f) * int64(num) / int64(den)) }

// Percent returns p hundredths of f.
func (f Fix) Percent(p int) Fix { return f.Scale(p, 100) }

// toward moves f to goal by step at most.
func (f Fix) toward(goal, step Fix) Fix { return f + clamp(goal-f, -step, step) }

func clamp[T ~int | ~int32](v, lo, hi T) T { return max(lo, min(v, hi)) }

// Vec is a place or a velocity in the field. Y points down.
type Vec struct{ X, Y Fix }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v-u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v*num/den.
func (v Vec) Scale(num, den int) Vec { return Vec{v.X.Scale(num, den), v.Y.Scale(num, den)} }

// Float returns v in pixels, for drawing.
func (v Vec) Float() (x, y float32) { return v.X.Float(), v.Y.Float() }

// Within reports whether v is no longer than r.
func (v Vec) Within(r Fix) bool { return v.squared() <= int64(r)*int64(r) }

// Len returns the length of v, rounded down. Floating point only gives a first guess, which cannot bear on the answer.
func (v Vec) Len() Fix {
	n := v.squared()
	root := int64(math.Sqrt(float64(n))) + 1
	for root*root > n {
		root--
	}
	return Fix(root)
}

func (v Vec) squared() int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }

// limited returns v, shortened to length if it is longer.
func (v Vec) limited(length Fix) Vec {
	if v.Within(length) {
		return v
	}
	return v.Scale(int(length), int(v.Len()))
}

// Ticks is a span of game time.
type Ticks int

// Second is one second of game time: the rules step this many times in it.
const Second Ticks = 60

// Seconds returns t in seconds, for drawing.
func (t Ticks) Seconds() float32 { return float32(t) / float32(Second) }

func (t Ticks) percent(p int) Ticks { return t * Ticks(p) / 100 }

// fraction returns how far t has come towards whole, from 0 to 1, for drawing.
func (t Ticks) fraction(whole Ticks) float32 {
	if whole <= 0 {
		return 0
	}
	return float32(clamp(t, 0, whole)) / float32(whole)
}
