package view

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// fence returns the point at t, from -1 to 1, along the edge of the sky that a guard covers, from its bed's middle.
type fence func(w *sim.World, reach, t float32) vec

// fences holds the guards that stop meteors. A driftbell's column has ripples of its own.
var fences = [sim.KindCount]fence{
	sim.KindSpitter: func(w *sim.World, reach, t float32) vec {
		const mouthY, slack = sim.RootY - sim.PlantHeight + 30, 20
		edge := polar(t*turn/4-turn/4, reach)
		return vec{edge.X(), max(mouthY+edge.Y(), lowLine(w)+slack)}
	},
	sim.KindParasol: func(_ *sim.World, reach, t float32) vec {
		return vec{reach * t, sim.RootY - sim.PlantHeight - 22 + 30*t*t*t*t}
	},
}

// drawReaches roofs over the sky that each ripe guard covers. The line dims while the guard rests.
func (v *View) drawReaches(f *frame) {
	const pieces = 20
	if v.NoSigns || !f.HasMeteors() {
		return
	}
	for bed := range f.Plants {
		p, level := &f.Plants[bed], v.beds[bed].guard.level*v.signs.level
		edge := fences[p.Kind]
		if level == 0 || edge == nil {
			continue
		}
		reach, mark := f.Reach(p.Kind, p.Level).Float(), f.world.Mark()
		for pass, c := range [...]draw.Color{ink.Fade(0.7), cast.Accent(p.Kind).Mix(cream, 0.25)} {
			for i := range pieces {
				t := 2*float32(i)/pieces - 1
				from, to := edge(f.World, reach, t), edge(f.World, reach, t+2.0/pieces)
				f.world.Line(from.X(), from.Y(), to.X(), to.Y(), 7-3.6*float32(pass), c)
			}
		}
		stamp(f.world, cast.Fruit(p.Kind), edge(f.World, reach, 0), 0.62, 0, draw.White) // whose it is
		f.world.Since(mark).Move(root(bed).X(), 0).Fade(curve.Smooth(level) * curve.Lerp(0.95, 0.6, curve.If(p.Rest > 0)))
	}
}
