package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// A scar burns, then smokes, and then lies cold until it fades. Times are in seconds.
const (
	scarBurns  = 3.2
	scarSmokes = 5.5
	scarLasts  = 22
	scarY      = 543 // the city's foot
)

func (v *View) scar(x float32) { v.scars.add(vec{x, scarY + v.jitter(1)}, 0, scarLasts) }

func (v *View) drawScars(f *frame) {
	b := f.world
	mark := b.Mark()
	for i := range v.scars {
		at, age := v.scars[i].it, v.scars[i].age
		stamp(b, art.MarkScorch, at, curve.Arrive(curve.Ramp(0, 0.2, age)), 0, draw.White.Fade(curve.Ramp(scarLasts, scarLasts-5, age)))
		stamp(b, art.MarkCracks, at, 1, 0, light(amber.Mix(danger, curve.Ramp(0, 4, age)), curve.Ramp(scarLasts-4, 2, age)))
		drawSmoke(b, at, age)
		v.drawFire(b, at, curve.Overshoot(curve.Ramp(0, 0.25, age))*curve.Ease(scarBurns, 0.5, age))
	}
	wrap(b, mark)
}

// drawSmoke draws a plume. It is sprites, not particles, so that it stays behind the meteors.
func drawSmoke(b *draw.Batch, at vec, age float32) {
	const puffs, puffLife = 9, 2.2
	for i := range puffs {
		order := float32(i) / puffs
		t := (age - order*order*(scarSmokes-puffLife)) / puffLife
		if t <= 0 || t >= 1 {
			continue
		}
		twist := curve.Sin(float32(i)*2.4 + at.X())
		drift := vec{twist*34*(1-order)*curve.Arrive(t) + 36*t*t, -16 - 125*curve.Lerp(t, curve.Arrive(t), 0.5)}
		colour := amber.Mix(draw.Hex(0x45305c), curve.Ramp(0.02, 0.28, t+order/3))
		stamp(b, art.BitPuff, at.Add(drift), curve.Lerp(0.8, 2.3-order, curve.Arrive(t)), twist*t*2, colour.Fade(0.85*curve.Ramp(0, 0.05, t)*curve.Ramp(1, 0.35, t)))
	}
}

func (v *View) drawFire(b *draw.Batch, at vec, size float32) {
	if size <= 0 {
		return
	}
	glow(b, above(at, 14), vec{58, 44}.Mul(size), light(danger, 0.6))
	for i, x := range [...]float32{-20, 19, -2} {
		flicker := v.clock*(9+float32(i)*1.7) + at.X()
		scale := vec{1 - 0.1*curve.Sin(flicker), 1 + 0.18*curve.Sin(flicker)}.Mul(size * (1.1 + 0.35*float32(i)))
		foot, lean := at.Add(vec{x * size, -6 * scale.Y()}), 0.12*curve.Sin(flicker*0.6)
		put(b, art.BitFlame, foot, scale, lean, flame(danger, 1))
		put(b, art.BitFlame, above(foot, -3*scale.Y()), scale.Mul(0.6), -lean, flame(gold, 1))
	}
}
