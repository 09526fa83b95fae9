package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// suns are the two shadows of everything in the garden. Each is left with the other sun's colour.
var suns = [...]struct {
	side   float32
	colour draw.Color
}{
	{1, draw.Hex(0x08204C).Fade(0.42)},
	{-0.8, draw.Hex(0x3C0820).Fade(0.3)},
}

const (
	gardenerHeight = 125
	shadowLength   = 100 // of art.LifeShadow
)

// drawShadows lays the garden's shadows towards the viewer. They lengthen as the suns sink, and go with them.
func (v *View) drawShadows(f *frame) {
	strength := curve.Ease(1, 0.8, f.hour)
	if strength == 0 || !f.HasGarden() || v.Contrast {
		return
	}
	across, down := curve.Lerp(0.4, 1.4, f.hour), curve.Lerp(0.32, 0.55, f.hour)
	x, _ := f.Gardener.Lerp(f.phase)
	figures := &v.figures
	figures.Atlas = f.world.Atlas
	figures.Reset()
	if !v.Lean {
		for i := range f.Plants {
			v.troupe.Plant(figures, i, draw.Color{})
		}
	}
	plants := figures.Mark()
	if !v.Lean {
		v.troupe.Gardener(figures, &f.Gardener, x)
	}
	for _, sun := range suns {
		shadow := draw.Shadow{Ground: sim.RootY, DX: sun.side * across, DY: down, Color: sun.colour.Fade(strength)}
		if v.Lean {
			for i := range f.Plants {
				if p := &f.Plants[i]; p.Alive() {
					streak(f.world, root(i), sim.RootY-cast.PlantTop(p), shadow)
				}
			}
			streak(f.world, vec{x, sim.FeetY}, gardenerHeight, shadow)
			continue
		}
		f.world.Cast(figures.Sprites[:plants], shadow)
		shadow.Ground = sim.FeetY
		f.world.Cast(figures.Since(plants), shadow)
	}
}

// streak stands in for a true shadow with one small sprite.
func streak(b *draw.Batch, foot vec, height float32, s draw.Shadow) {
	way := vec{s.DX, s.DY}.Mul(height)
	put(b, art.LifeShadow, foot, vec{0.8, way.Len() / shadowLength}, heading(way)+turn/4, s.Color)
}
