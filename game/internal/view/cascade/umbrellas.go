package cascade

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// umbrellas is those that hang over the beds, and those that have just darted under a meteor.
type umbrellas struct {
	up    [sim.Beds][sim.MaxUmbrellas]curve.Toggle
	spent curve.Pool[flight]
}

// umbrellaSpot returns where a bed's nth umbrella hangs, clear of its sign.
func umbrellaSpot(bed, n int) vec {
	spots := [sim.MaxUmbrellas]vec{{-42, -205}, {42, -212}, {0, -250}}
	return geom.Root(bed).Add(spots[max(0, min(n, len(spots)-1))])
}

func (u *umbrellas) react(w *sim.World, e *sim.Event) {
	if e.Type != sim.EventBounce || e.ID != 0 { // a parasol's own has its ID
		return
	}
	for n := sim.MaxUmbrellas - 1; n >= w.Beds[e.Bed].Umbrellas; n-- {
		if up := &u.up[e.Bed][n]; up.On {
			*up = curve.Toggle{}
			u.spent.Add(flight{from: umbrellaSpot(e.Bed, n), to: geom.Above(geom.Point(e.To), -52)}, 0, 0.5)
			return
		}
	}
}

func (u *umbrellas) follow(w *sim.World) {
	for bed := range u.up {
		for n := range u.up[bed] {
			u.up[bed][n].On = n < w.Beds[bed].Umbrellas && w.Phase == sim.PhasePlaying
		}
	}
}

func (u *umbrellas) advance(seconds float32) {
	u.spent.Advance(seconds)
	for bed := range u.up {
		for n := range u.up[bed] {
			u.up[bed][n].Advance(seconds / flightSeconds)
		}
	}
}

func (u *umbrellas) draw(f *paint.Frame) {
	for bed := range u.up {
		for n, up := range u.up[bed] {
			if up.Level > 0.6 { // by when its gift is fading
				phase := f.Time*1.6 + float32(2*bed+n)
				size := 0.75 * curve.Overshoot(curve.Ramp(0.6, 0.9, up.Level))
				paint.Stamp(f.Batch, art.ParasolGift, geom.Above(umbrellaSpot(bed, n), 4*curve.Sin(phase)), size, 0.14*curve.Cos(phase), draw.White)
			}
		}
	}
	for s, t := range u.spent.Running {
		give := 0.3 * curve.Sin(3*geom.Turn*t) * (1 - t)
		size := curve.Lerp(0.35, 0.72, curve.Ramp(0, 0.15, t)) * curve.Ease(1, 0.7, t)
		paint.Put(f.Batch, art.ParasolCanopy, geom.Between(s.from, s.to, curve.Arrive(curve.Ramp(0, 0.15, t))), vec{1 + give, 1 - give}.Mul(size), 0, draw.White)
	}
}
