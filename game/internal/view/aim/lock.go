package aim

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// lockY is the height above the gardener at which an idle lock waits.
const lockY = 400

// DrawLockReach cups the sky that the lock can take, from the gardener up, for a player who aims with it.
// After a shot at nothing the cup shows strongly, and a dud sinks back in it.
func (a *Aim) DrawLockReach(f *paint.Frame) {
	const bowl, wall, foot, rim = 8, 5, sim.FeetY - 135, 380
	reach := f.LockReach().Float()
	if a.locking.On = a.pointer.Locking && reach > 0 && f.HasMeteors() && f.Phase == sim.PhasePlaying && !f.NoSigns; a.locking.Level == 0 {
		return
	}
	b, x := f.Batch, f.Place(&f.Gardener.Body).X()
	point := func(i int, side float32) vec {
		if i <= bowl {
			angle := curve.Lerp(0.15, 1, float32(i)/bowl) * geom.Turn / 4
			return vec{x + side*reach*curve.Sin(angle), rim + (foot-rim)*curve.Cos(angle)}
		}
		return vec{x + side*reach, curve.Lerp(rim, sim.SkyTop+30, float32(i-bowl)/wall)}
	}
	mark, colour := b.Mark(), paint.Aqua.Mix(paint.Warning, curve.Unit(2*a.dry))
	for _, side := range [...]float32{-1, 1} {
		for i := range bowl + wall {
			from, to, n := point(i, side), point(i+1, side), float32(i)
			strength := a.locking.Level * curve.Ramp(-3, bowl, n) * curve.Ramp(bowl+wall+2, bowl+1, n) * max(0.6, a.dry, curve.If(f.HighContrast))
			b.Line(from.X(), from.Y(), to.X(), to.Y(), 5+2*a.dry, paint.Ink.Fade(0.45*strength))
			b.Line(from.X(), from.Y(), to.X(), to.Y(), 2.2+2*a.dry, colour.Fade(strength))
		}
	}
	paint.Wrap(b, mark)
	if t := 1 - a.dry; a.dry > 0 {
		paint.Stamp(b, art.BitPuff, vec{x + 26*t, foot - 130*curve.Hump(0.8*t)}, 0.7*curve.Ease(1, 0.7, t), 5*t, paint.Ash)
	}
}

// SparkSpot returns where sparks wait for the next pop: at the pointer, or with none over the gardener.
func (a *Aim) SparkSpot(w *sim.World) geom.Vec {
	if a.pointer.Active {
		return vec{a.pointer.X, a.pointer.Y}
	}
	return vec{w.Gardener.Pos.X.Float(), lockY}
}

// drawSparks circles them round it, wide of any meteor there.
func (a *Aim) drawSparks(f *paint.Frame) {
	centre, radius := a.SparkSpot(f.World), curve.Lerp(30, 54, curve.Smooth(f.Lock.Level))
	for i := range f.Sparks {
		angle := f.Time*2.4 + float32(i)*geom.Turn/float32(f.Sparks)
		paint.Stamp(f.Batch, art.StarcatcherStar, centre.Add(geom.Polar(angle, radius)), 0.48, angle, draw.White)
	}
}
