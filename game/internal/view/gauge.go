package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
)

const (
	gaugeY     = sim.RootY + 44
	gaugeWidth = 58
)

// drawGauge sets a bar in the soil. It fills as the plant grows, and drains while it stands ripe.
func (v *View) drawGauge(f *frame, bed int) {
	b, p, sign := f.world, &f.Plants[bed], v.beds[bed].gauge
	if sign.level == 0 {
		return
	}
	icon, colour, filled, notches := art.MarkSprig, mint, p.Growth(), p.Stages
	var angle float32
	switch {
	case p.Kind.Family() == sim.FamilyParasite:
		icon, colour, notches = art.MarkHook, acid, 0
	case p.State == sim.Ripe:
		icon, colour, filled, notches = art.MarkBasket, gold.Mix(danger, curve.If(p.Progress() > urgent)), 1-p.Progress(), 0
		angle = 2 * v.fret(p)
	}
	left := root(bed).X() - gaugeWidth/2 + 9
	mark := b.Mark()
	capsule(b, left, left+gaugeWidth, gaugeY, 5.5, ink)
	capsule(b, left, left+gaugeWidth, gaugeY, 3.2, groove)
	if filled > 0 {
		capsule(b, left, left+gaugeWidth*filled, gaugeY, 3.2, colour)
	}
	for i := 1; i < notches; i++ {
		x := left + 3 + gaugeWidth*float32(i)/float32(notches)
		b.Line(x, gaugeY-4, x, gaugeY+4, 3, ink)
	}
	stamp(b, icon, vec{left - 15, gaugeY}, 0.95, angle, colour)
	switch badge := (vec{left + gaugeWidth + 14, gaugeY}); {
	case p.Overripe:
		stamp(b, art.MarkStar, badge, 0.8+0.2*v.pulse(2), 0, cream)
	case p.Choked:
		stamp(b, art.MarkHook, badge, 0.9, 0.2*curve.Sin(v.clock*4), acid)
	}
	size := curve.Arrive(sign.level)
	b.Since(mark).Scale(root(bed).X(), gaugeY, size, size)
}
