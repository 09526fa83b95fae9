package view

import (
	"slices"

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
	{1, draw.Hex(0x08204C).Fade(0.5)},
	{-0.8, draw.Hex(0x3C0820).Fade(0.38)},
}

const (
	gardenerHeight = 125
	shadowLength   = 100 // of art.LifeShadow
)

// drawShadows lays the garden's shadows towards the viewer. They lengthen as the suns sink, and go with them.
func (v *View) drawShadows(still *draw.Batch, f *frame) {
	strength := curve.Ease(1, 0.8, f.hour)
	if strength == 0 || !f.HasGarden() || v.Contrast {
		return
	}
	var shadows [len(suns)]draw.Shadow
	for i, sun := range suns {
		shadows[i] = draw.Shadow{DX: sun.side * curve.Lerp(0.4, 1.4, f.hour), DY: curve.Lerp(0.32, 0.55, f.hour), Color: sun.colour.Fade(strength)}
	}
	x, _ := f.Gardener.Lerp(f.phase)
	if v.Lean {
		for i := range f.Plants {
			streaks(still, root(i), v.beds[i].alive.level*(sim.RootY-cast.PlantTop(&f.Plants[i])), shadows[:])
		}
		streaks(f.world, vec{x, sim.FeetY}, gardenerHeight, shadows[:])
		return
	}

	figures := &v.casters
	figures.Atlas = f.world.Atlas
	figures.Reset()
	for i := range f.Plants {
		v.figures.Plant(figures, i, draw.Color{})
	}
	figures.Sprites = slices.DeleteFunc(figures.Sprites, isHaze)
	plants := figures.Mark()
	v.figures.Gardener(figures, &f.Gardener, x)
	figures.Sprites = slices.DeleteFunc(figures.Sprites, isHaze)
	for _, shadow := range shadows {
		shadow.Ground = sim.RootY
		f.world.Cast(figures.Sprites[:plants], shadow)
		shadow.Ground = sim.FeetY
		f.world.Cast(figures.Since(plants), shadow)
	}
}

func isHaze(s draw.Sprite) bool { return s.Picture == art.CommonHaze }

// streaks stands in for each true shadow with one small sprite.
func streaks(b *draw.Batch, foot vec, height float32, shadows []draw.Shadow) {
	for _, s := range shadows {
		way := vec{s.DX, s.DY}.Mul(height)
		put(b, art.LifeShadow, foot, vec{0.9, way.Len() / shadowLength}, heading(way)+turn/4, s.Color)
	}
}
