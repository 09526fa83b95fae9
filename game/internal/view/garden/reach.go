package garden

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
)

// rangeShape returns the point at t, from -1 to 1, along the edge of the sky that a guard covers, from its bed's middle.
type rangeShape func(w *sim.World, reach, t float32) vec

// rangeShapes holds the guards that stop meteors, by their behaviour.
var rangeShapes = map[sim.Behaviour]rangeShape{
	sim.Shoot: func(w *sim.World, reach, t float32) vec {
		const mouthY, slack = sim.RootY - sim.PlantHeight + 30, 20
		edge := geom.Polar(t*geom.Turn/4-geom.Turn/4, reach)
		return vec{edge.X(), max(mouthY+edge.Y(), geom.LowLine(w)+slack)}
	},
	sim.Bounce: func(_ *sim.World, reach, t float32) vec {
		return vec{reach * t, sim.RootY - sim.PlantHeight - 22 + 30*t*t*t*t}
	},
}

// DrawRanges shows the sky that a ripe guard covers, when the player asks or when it is about to stop a meteor.
func (s *Signs) DrawRanges(f *paint.Frame) {
	if f.NoSigns || !f.HasMeteors() {
		return
	}
	for bed := range f.Plants {
		p, shown := &f.Plants[bed], &s.beds[bed].reach
		edge, slows := rangeShapes[p.Kind.Traits().Behaviour], p.Kind.Does(sim.Slow)
		if shown.On = false; edge == nil && !slows {
			continue
		}
		x, reach := geom.Root(bed).X(), f.Reach(p.Kind, p.Level).Float()
		shown.On = p.State == sim.Ripe && (f.Asked(bed) || !slows && p.Rest == 0 && nearing(f, edge(f.World, reach, 0).Add(vec{x, 0}), reach))
		if shown.Level == 0 {
			continue
		}
		mark := f.Batch.Mark()
		if slows {
			drawRipples(f, bed, reach)
		} else {
			drawCanopy(f, p, edge, reach*curve.Lerp(0.85, 1, curve.Arrive(shown.Level)))
		}
		f.Batch.Since(mark).Fade(curve.Smooth(shown.Level) * f.Signs.Level)
	}
}

// drawCanopy draws one line in the guard's colour, which thins towards its ends.
func drawCanopy(f *paint.Frame, p *sim.Plant, edge rangeShape, reach float32) {
	const pieces = 24
	root, colour := vec{geom.Root(p.Bed).X(), 0}, cast.Accent(p.Kind).Mix(paint.Cream, 0.2)
	for i := range pieces {
		t := 2*float32(i)/pieces - 1
		from, to := edge(f.World, reach, t).Add(root), edge(f.World, reach, t+2.0/pieces).Add(root)
		f.Batch.Line(from.X(), from.Y(), to.X(), to.Y(), 1.5+3*curve.Hump((float32(i)+0.5)/pieces), colour)
	}
}

// drawRipples shows the column of sky that a driftbell slows.
func drawRipples(f *paint.Frame, bed int, reach float32) {
	const ripples = 3
	foot := geom.Above(geom.Root(bed), sim.PlantHeight)
	for i := range ripples {
		t := curve.Fract(f.Time*0.16 + float32(i)/ripples)
		size := reach / paint.RippleReach * curve.Arrive(curve.Ramp(-0.06, 0.25, t))
		paint.Put(f.Batch, art.LightRipple, geom.Above(foot, t*(foot.Y()-sim.SkyTop)), vec{size, -1.6}, 0, paint.Light(paint.Aqua, 0.5*min(1, 2*curve.Hump(t))))
	}
}

// nearing reports whether a meteor is about to come down on the top of a canopy.
func nearing(f *paint.Frame, top vec, reach float32) bool {
	const notice = 70
	for i := range f.Meteors {
		m := &f.Meteors[i]
		if gap := f.Place(&m.Body).Sub(top); m.Vel.Y > 0 && !m.Kind.Boss() && mgl32.Abs(gap.X()) < reach && gap.Y() > -notice && gap.Y() < 0 {
			return true
		}
	}
	return false
}
