package view

import (
	"slices"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// levelParts is what each of sim.LevelParts stands for.
var levelParts = [...]Parts{paint.Score, paint.Pearls, paint.Ration, paint.City, paint.Clock, paint.Cards, paint.Stardust, paint.Chains}

// followLevel hides what a level has not brought yet.
func (v *View) followLevel(w *sim.World) {
	if level := w.Level(); level != nil {
		v.Hidden = 0
		for _, name := range level.Hides {
			v.Hidden |= levelParts[max(0, slices.Index(sim.LevelParts, name))]
		}
	}
}

func isDark(w *sim.World) bool { return w.Level() != nil && w.Level().Dark }

// lanterns is how brightly each bed lights a dark level, from 0 to 1.
type lanterns [sim.Beds]curve.Toggle

func (l *lanterns) observe(w *sim.World) {
	for bed := range l {
		l[bed].On = w.Plants[bed].State == sim.Ripe || w.Attempt.Passed
	}
}

func (l *lanterns) advance(seconds float32) {
	for bed := range l {
		l[bed].Advance(seconds * 2)
	}
}

// draw lays darkness over the world, but for a fan of light above each ripe plant and a little round the gardener.
func (l *lanterns) draw(f *paint.Frame) {
	const cell = 40
	seen, b, gardener := f.List.Visible(), &f.List.Interface, f.Place(&f.Gardener.Body).X()
	corner := func(x, y float32) draw.Corner {
		dark := curve.Lerp(0.93, 0.55, curve.Ease(sim.ImpactY-60, sim.RootY-40, y))
		spread := curve.Lerp(1.25, 0.8, curve.Unit(y/sim.RootY)) * sim.BedWidth
		for bed := range l {
			away := x - sim.BedX(bed).Float()
			dark *= 1 - 0.9*l[bed].Level*curve.Ease(spread, 0.25*spread, max(away, -away))
		}
		dark *= 1 - curve.Ease(130, 40, max(x-gardener, gardener-x))*curve.Ease(sim.ImpactY-80, sim.ImpactY+20, y)
		return draw.Corner{X: x, Y: y, Color: paint.Ink.Mix(draw.Hex(0), 0.6).Fade(dark)}
	}
	rows := [...]float32{seen.Y, 200, sim.ImpactY - 80, sim.ImpactY, sim.RootY - 40, seen.Y + seen.H}
	for row, y := range rows[:len(rows)-1] {
		above, below := corner(seen.X, y), corner(seen.X, rows[row+1])
		for x := seen.X + cell; x < seen.X+seen.W+cell; x += cell {
			nextAbove, nextBelow := corner(x, y), corner(x, rows[row+1])
			b.Triangle(above, nextAbove, below)
			b.Triangle(nextAbove, nextBelow, below)
			above, below = nextAbove, nextBelow
		}
	}
}
