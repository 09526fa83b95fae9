package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
)

// dangerHeight is how far above the city a meteor starts to light the place where it will strike.
const dangerHeight = 150

// drawPlans shows what each meteor and thief is about to do, and what is being done to it.
func (v *View) drawPlans(f *frame) {
	mark := f.world.Mark()
	for i := range f.Meteors {
		m := &f.Meteors[i]
		v.drawLanding(f, m)
		if m.State == sim.Hunting && m.Bed != sim.NoBed {
			v.drawQuarry(f, m)
		}
		if m.Kind.Does(sim.Pull) {
			v.drawPull(f, m)
		}
	}
	wrap(f.world, mark)
	for i := range f.Creatures {
		if c := &f.Creatures[i]; !c.Kind.Traits().Harmless && c.Bed != sim.NoBed && (c.State == sim.Hunting || c.State == sim.Feeding) {
			goal := crown(&f.Plants[c.Bed], c.Bed)
			if c.Kind.Does(sim.Burrow) {
				goal = root(c.Bed)
			}
			v.drawMenace(f, v.place(&c.Body), goal)
		}
	}
}

// drawMenace points the way from a thief to the plant that it is after. It gives way to the trail of the player's aim.
func (v *View) drawMenace(f *frame, from, to vec) {
	if !v.NoSigns {
		strength := 1 - 0.55*v.aim.lock.level*curve.If(v.aim.promise.Pinches > 0)
		procession(f.world, art.MarkArrow, from, to, 38, v.clock*2, 0.8, warning.Mix(cream, 0.2).Fade(strength))
	}
}

func (v *View) drawLanding(f *frame, m *sim.Meteor) {
	at, velocity := v.place(&m.Body), point(m.Vel)
	height := sim.ImpactY - at.Y()
	if height > dangerHeight || velocity.Y() < 0.3 {
		return
	}
	near := curve.Ramp(dangerHeight, 0, height)
	glow(f.world, at.Add(velocity.Mul(height/velocity.Y())), vec{40 + 30*near, 14 + 12*near}, light(danger, near))
}

// drawQuarry points the way to the plant that a seeker is steering for.
func (v *View) drawQuarry(f *frame, m *sim.Meteor) {
	at := v.place(&m.Body)
	target := crown(&f.Plants[m.Bed], m.Bed)
	goal := at.Add(point(m.Pos.To(fixed(target))))
	v.drawMenace(f, at, goal)
}

// drawPull shows a lodestone's field, and the meteors caught in it.
func (v *View) drawPull(f *frame, stone *sim.Meteor) {
	at, colour := v.place(&stone.Body), look.OfKind(stone.Kind).Trail.Core.Color
	for i := range 10 {
		t := curve.Fract(v.clock*0.8 + float32(i%2)/2)
		angle := float32(i)*turn/10 + t*0.5
		stamp(f.world, art.BitChevron, at.Add(polar(angle, curve.Lerp(95, 34, t*t))), 0.9, angle+turn/2, light(colour, curve.Hump(t)*0.8))
	}
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.Puller == stone.ID {
			from := at.Add(point(stone.Pos.To(m.Pos)))
			procession(f.world, art.BitChevron, from, at, 15, v.clock*4, 0.7, light(colour, 0.9))
		}
	}
}

// crown returns where a bed's plant holds its fruit, or a spot above the soil if it is empty.
func crown(p *sim.Plant, bed int) vec {
	if !p.Present() {
		return above(root(bed), 24)
	}
	return vec{root(bed).X(), min(cast.PlantTop(p)+28, sim.RootY-24)}
}
