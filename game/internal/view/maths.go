package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/sim"
)

type vec = mgl32.Vec2

const turn = 2 * math.Pi

func point(v sim.Vec) vec { return vec{v.X.Float(), v.Y.Float()} }

func fixed(v vec) sim.Vec { return sim.Vec{X: sim.Px(int(v.X())), Y: sim.Px(int(v.Y()))} }

// root returns where the plant in a bed meets the soil.
func root(bed int) vec { return vec{sim.BedX(bed).Float(), sim.RootY} }

func above(at vec, height float32) vec { return vec{at.X(), at.Y() - height} }

func between(a, b vec, t float32) vec { return a.Add(b.Sub(a).Mul(t)) }

func polar(angle, length float32) vec { return vec{cos(angle), sin(angle)}.Mul(length) }

func heading(v vec) float32 { return float32(math.Atan2(float64(v.Y()), float64(v.X()))) }

func sin(a float32) float32 { return float32(math.Sin(float64(a))) }

func cos(a float32) float32 { return float32(math.Cos(float64(a))) }

func fract(x float32) float32 { return x - float32(math.Floor(float64(x))) }

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// ramp returns how far x has come from lo to hi, between 0 and 1.
func ramp(x, lo, hi float32) float32 { return mgl32.Clamp((x-lo)/(hi-lo), 0, 1) }

func smooth(t float32) float32 { return t * t * (3 - 2*t) }

func easeOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// overshoot goes from 0 to a little past 1, and settles.
func overshoot(t float32) float32 {
	t--
	return 1 + t*t*(3.2*t+2.2)
}

// hump rises from 0 to 1 and falls back as t goes from 0 to 1.
func hump(t float32) float32 { return sin(t * math.Pi) }

// approach moves value towards goal, closing the gap by a factor of e every 1/rate seconds at any frame rate.
func approach(value, goal, rate, seconds float32) float32 {
	return lerp(goal, value, float32(math.Exp(float64(-rate*seconds))))
}

// drain runs a timer or a pulse down to zero.
func drain(value *float32, by float32) { *value = max(0, *value-by) }

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// eased is a switch whose picture takes a moment to follow it.
type eased struct {
	on    bool
	level float32
}

func (e *eased) advance(step float32) { e.level = ramp(e.level+lerp(-step, step, oneIf(e.on)), 0, 1) }

// shown is the level of something that answers the player, and so must be seen in its first frame.
func (e *eased) shown() float32 { return max(e.level, 0.5*oneIf(e.on)) }
