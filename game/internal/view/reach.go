package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// fence returns the point at t, from -1 to 1, along the edge of the sky that a guard covers, from its bed's middle.
type fence func(w *sim.World, reach, t float32) vec

// fences holds the guards that stop meteors, by their behaviour. A driftbell's column has ripples of its own.
var fences = map[sim.Behaviour]fence{
	sim.Shoot: func(w *sim.World, reach, t float32) vec {
		const mouthY, slack = sim.RootY - sim.PlantHeight + 30, 20
		edge := polar(t*turn/4-turn/4, reach)
		return vec{edge.X(), max(mouthY+edge.Y(), lowLine(w)+slack)}
	},
	sim.Bounce: func(_ *sim.World, reach, t float32) vec {
		return vec{reach * t, sim.RootY - sim.PlantHeight - 22 + 30*t*t*t*t}
	},
}

// drawReaches roofs over the sky that each ripe guard covers, with a canopy of dashes on a stem from the guard.
// It is faint until a meteor comes near, and while the guard rests.
func (v *View) drawReaches(f *frame) {
	const dash, gap = 12, 10
	if v.NoSigns || !f.HasMeteors() {
		return
	}
	for bed := range f.Plants {
		p, level := &f.Plants[bed], v.beds[bed].guard.level*v.signs.level
		edge := fences[p.Kind.Traits().Behaviour]
		if level == 0 || edge == nil {
			continue
		}
		b, x := f.world, root(bed).X()
		reach, mark, colour := f.Reach(p.Kind, p.Level).Float(), b.Mark(), cast.Accent(p.Kind).Mix(cream, 0.2)
		at := func(t float32) vec { return edge(f.World, reach, t).Add(vec{x, 0}) }
		line := func(from, to vec, width float32) {
			if !v.behindSign(f, from) && !v.behindSign(f, to) {
				b.Line(from.X(), from.Y(), to.X(), to.Y(), width, colour)
			}
		}
		top := at(0)
		for y := top.Y() + gap; y+dash < cast.PlantTop(p)+gap; y += dash + gap {
			line(vec{x, y}, vec{x, y + dash}, 4)
		}
		pieces := int(reach / (dash + gap))
		for i := range pieces {
			near, far := (float32(i)+0.45)/float32(pieces), float32(i+1)/float32(pieces)
			line(at(near), at(far), curve.Lerp(4.5, 2.2, near))
			line(at(-near), at(-far), curve.Lerp(4.5, 2.2, near))
		}
		b.Since(mark).Fade(curve.Lerp(0.5, 1, v.approach(f, top, reach)*curve.If(p.Rest == 0)))
		stamp(b, cast.Fruit(p.Kind), top, 0.7, 0, draw.White) // whose it is
		b.Since(mark).Fade(curve.Smooth(level))
	}
}

// approach returns how near the nearest meteor has come to a canopy, from 0 to 1.
func (v *View) approach(f *frame, top vec, reach float32) (near float32) {
	for i := range f.Meteors {
		gap := v.place(&f.Meteors[i].Body).Sub(top)
		near = max(near, curve.Ramp(reach+60, reach, mgl32.Abs(gap.X()))*curve.Ramp(-170, -60, gap.Y()))
	}
	return near
}

// behindSign reports whether a point is so near a plant's sign that a line there would seem to run through it.
func (v *View) behindSign(f *frame, at vec) bool {
	bed := int(at.X()) / sim.BedWidth
	if at.X() < 0 || bed >= sim.Beds {
		return false
	}
	p := &f.Plants[bed]
	signed := p.Present() && (f.Chore(p) != sim.Idle || v.beds[bed].tag.on)
	return signed && at.Sub(vec{root(bed).X(), cast.PlantTop(p) - 28}).Len() < 42
}
