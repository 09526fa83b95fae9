package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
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

func polar(angle, length float32) vec { return vec{curve.Cos(angle), curve.Sin(angle)}.Mul(length) }

func heading(v vec) float32 { return float32(math.Atan2(float64(v.Y()), float64(v.X()))) }

// drain runs a timer or a pulse down to zero.
func drain(value *float32, by float32) { *value = max(0, *value-by) }

// eased is a switch whose picture takes a moment to follow it.
type eased struct {
	on    bool
	level float32
}

func (e *eased) advance(step float32) {
	e.level = curve.Unit(e.level + curve.Lerp(-step, step, curve.If(e.on)))
}

// shown is the level of something that answers the player, and so must be seen in its first frame.
func (e *eased) shown() float32 { return max(e.level, 0.5*curve.If(e.on)) }
