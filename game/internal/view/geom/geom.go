// Package geom is the vector arithmetic of the view, and says where things stand in the field.
package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
)

// Vec is a point or a direction, in field units.
type Vec = mgl32.Vec2

// Turn is a full circle, in radians.
const Turn = 2 * math.Pi

// The middle and the foot of the HUD's top row.
const (
	HUDLine = 28
	HUDFoot = 48
)

// Middle is the centre of the field.
var Middle = Vec{sim.Width / 2, sim.Height / 2}

// Point converts from the rules' fixed point.
func Point(v sim.Vec) Vec { return Vec{v.X.Float(), v.Y.Float()} }

// Fixed converts to the rules' fixed point, in whole units.
func Fixed(v Vec) sim.Vec { return sim.Vec{X: sim.Px(int(v.X())), Y: sim.Px(int(v.Y()))} }

// Above returns a point some way up the screen.
func Above(at Vec, height float32) Vec { return Vec{at.X(), at.Y() - height} }

// Between interpolates from a to b.
func Between(a, b Vec, t float32) Vec { return a.Add(b.Sub(a).Mul(t)) }

// Polar returns the vector of an angle and a length.
func Polar(angle, length float32) Vec { return Vec{curve.Cos(angle), curve.Sin(angle)}.Mul(length) }

// Heading returns a vector's angle.
func Heading(v Vec) float32 { return float32(math.Atan2(float64(v.Y()), float64(v.X()))) }

// Root returns where the plant in a bed meets the soil.
func Root(bed int) Vec { return Vec{sim.BedX(bed).Float(), sim.RootY} }

// Crown returns where a bed's plant holds its fruit, or a spot above the soil if it is empty.
func Crown(p *sim.Plant, bed int) Vec {
	if !p.Present() {
		return Above(Root(bed), 24)
	}
	return Vec{Root(bed).X(), min(cast.PlantTop(p)+28, sim.RootY-24)}
}

// BodyRadius returns how much of a meteor's hit radius its body fills. The rest forgives the aim.
func BodyRadius(m *sim.Meteor) float32 { return m.Radius.Float() * 0.68 }

// LowLine returns the height of the low line, or 0 in a world that has none to show.
func LowLine(w *sim.World) float32 {
	if !w.HasMeteors() || !w.HasGarden() {
		return 0
	}
	return w.Rules.Stardust.Low.Float()
}

// FruitSpot returns where a harvest leaves its bed.
func FruitSpot(bed int) Vec { return Above(Root(bed), sim.PlantHeight-40) }
