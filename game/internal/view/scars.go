package view

import (
	"duskbloom/game/internal/art"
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
		stamp(b, art.MarkScorch, at, easeOut(ramp(age, 0, 0.2)), 0, draw.White.Fade(ramp(age, scarLasts, scarLasts-5)))
		stamp(b, art.MarkCracks, at, 1, 0, light(amber.Mix(danger, ramp(age, 0, 4)), ramp(age, scarLasts-4, 2)))
		drawSmoke(b, at, age)
		v.drawFire(b, at, overshoot(ramp(age, 0, 0.25))*smooth(ramp(age, scarBurns, 0.5)))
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
		twist := sin(float32(i)*2.4 + at.X())
		drift := vec{twist*34*(1-order)*easeOut(t) + 36*t*t, -16 - 125*lerp(t, easeOut(t), 0.5)}
		colour := amber.Mix(draw.Hex(0x45305c), ramp(t+order/3, 0.02, 0.28))
		stamp(b, art.BitPuff, at.Add(drift), lerp(0.8, 2.3-order, easeOut(t)), twist*t*2, colour.Fade(0.85*ramp(t, 0, 0.05)*ramp(t, 1, 0.35)))
	}
}

func (v *View) drawFire(b *draw.Batch, at vec, size float32) {
	if size <= 0 {
		return
	}
	glow(b, above(at, 14), vec{58, 44}.Mul(size), light(danger, 0.6))
	for i, x := range [...]float32{-20, 19, -2} {
		flicker := v.clock*(9+float32(i)*1.7) + at.X()
		scale := vec{1 - 0.1*sin(flicker), 1 + 0.18*sin(flicker)}.Mul(size * (1.1 + 0.35*float32(i)))
		foot, lean := at.Add(vec{x * size, -6 * scale.Y()}), 0.12*sin(flicker*0.6)
		put(b, art.BitFlame, foot, scale, lean, flame(danger, 1))
		put(b, art.BitFlame, above(foot, -3*scale.Y()), scale.Mul(0.6), -lean, flame(gold, 1))
	}
}
