package fx

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// A crater burns, then smokes, and then lies cold until it fades. Times are in seconds.
const (
	craterBurns  = 3.2
	craterSmokes = 5.5
	craterLasts  = 22
	CraterY      = 543 // the city's foot
)

func (fx *Effects) addCrater(x float32) {
	fx.craters.Add(vec{x, CraterY + fx.Jitter(1)}, 0, craterLasts)
}

// DrawCraters draws where meteors have struck the city.
func (fx *Effects) DrawCraters(f *paint.Frame) {
	b, mark := f.Batch, f.Batch.Mark()
	for i := range fx.craters {
		at, age := fx.craters[i].Item, fx.craters[i].Age
		paint.Stamp(b, art.MarkScorch, at, curve.Arrive(curve.Ramp(0, 0.2, age)), 0, draw.White.Fade(curve.Ramp(craterLasts, craterLasts-5, age)))
		paint.Stamp(b, art.MarkCracks, at, 1, 0, paint.Light(paint.Amber.Mix(paint.Danger, curve.Ramp(0, 4, age)), curve.Ramp(craterLasts-4, 2, age)))
		drawSmoke(b, at, age)
		drawFire(f, at, curve.Overshoot(curve.Ramp(0, 0.25, age))*curve.Ease(craterBurns, 0.5, age))
	}
	paint.Wrap(b, mark)
}

// drawSmoke draws a plume. It is sprites, not particles, so that it stays behind the meteors.
func drawSmoke(b *draw.Batch, at vec, age float32) {
	const puffs, puffLife = 9, 2.2
	for i := range puffs {
		order := float32(i) / puffs
		t := (age - order*order*(craterSmokes-puffLife)) / puffLife
		if t <= 0 || t >= 1 {
			continue
		}
		twist := curve.Sin(float32(i)*2.4 + at.X())
		drift := vec{twist*34*(1-order)*curve.Arrive(t) + 36*t*t, -16 - 125*curve.Lerp(t, curve.Arrive(t), 0.5)}
		colour := paint.Amber.Mix(draw.Hex(0x45305c), curve.Ramp(0.02, 0.28, t+order/3))
		paint.Stamp(b, art.BitPuff, at.Add(drift), curve.Lerp(0.8, 2.3-order, curve.Arrive(t)), twist*t*2, colour.Fade(0.85*curve.Ramp(0, 0.05, t)*curve.Ramp(1, 0.35, t)))
	}
}

func drawFire(f *paint.Frame, at vec, size float32) {
	if size <= 0 {
		return
	}
	b := f.Batch
	paint.Glow(b, geom.Above(at, 14), vec{58, 44}.Mul(size), paint.Light(paint.Danger, 0.6))
	for i, x := range [...]float32{-20, 19, -2} {
		flicker := f.Time*(9+float32(i)*1.7) + at.X()
		scale := vec{1 - 0.1*curve.Sin(flicker), 1 + 0.18*curve.Sin(flicker)}.Mul(size * (1.1 + 0.35*float32(i)))
		foot, lean := at.Add(vec{x * size, -6 * scale.Y()}), 0.12*curve.Sin(flicker*0.6)
		paint.Put(b, art.BitFlame, foot, scale, lean, paint.Flame(paint.Danger, 1))
		paint.Put(b, art.BitFlame, geom.Above(foot, -3*scale.Y()), scale.Mul(0.6), -lean, paint.Flame(paint.Gold, 1))
	}
}

// AddFirelight lights the land round each crater that still burns.
func (fx *Effects) AddFirelight(f *paint.Frame) {
	for _, crater := range fx.craters {
		if burning := curve.Ease(craterBurns, 0.5, crater.Age); burning > 0 {
			f.AddLight(geom.Above(crater.Item, 20), 160, paint.Firelight, burning*(0.8+0.3*f.Pulse(7)))
		}
	}
}
