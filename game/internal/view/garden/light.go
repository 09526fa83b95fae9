package garden

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

// AddLights lights the land with the plants and the gardener, more so as the suns go.
func (g *Garden) AddLights(f *paint.Frame) {
	if !f.HasGarden() || f.LowQuality { // they would light half the screen, so DrawGlows stands in for them
		return
	}
	gloom, awake := scenery.Gloom(f.Hour), 1-f.Night.Level
	for i := range f.Plants {
		if p, b := &f.Plants[i], &g.beds[i]; p.Alive() {
			f.AddLight(geom.Above(geom.Root(i), 20+45*p.Growth()), 110+45*b.ripe.Level, b.shine, 0.3*b.fed+awake*gloom*(0.45+0.45*b.ripe.Level))
		}
	}
	x, _ := f.Gardener.Lerp(f.Blend)
	f.AddLight(vec{x, sim.FeetY - 50}, 125, paint.Cream, 0.7*gloom*awake)
}

// DrawGlows draws the garden's own light on the land: a pool under each plant, and a halo behind ripe fruit.
// It changes slowly, so it goes in the kept picture, where it costs next to nothing.
func (g *Garden) DrawGlows(f *paint.Frame) {
	if !f.HasGarden() || f.HighContrast {
		return
	}
	gloom := scenery.Gloom(f.Hour) * (1 - f.Night.Level)
	for i := range f.Plants {
		b := &g.beds[i]
		paint.Glow(&f.List.Scenery, geom.Above(geom.Root(i), -14), vec{104, 34}, b.shine.Fade(gloom*(0.25*b.alive.Level+0.3*b.ripe.Level)).Additive())
		paint.Glow(&f.List.Scenery, geom.Above(geom.Root(i), 115), vec{100, 120}, b.shine.Fade(b.ripe.Level*(0.1+0.34*gloom)*(1-f.Night.Level)).Additive())
	}
}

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

// DrawShadows lays the garden's shadows towards the viewer. They lengthen as the suns sink, and go with them.
func (g *Garden) DrawShadows(f *paint.Frame) {
	strength := curve.Ease(1, 0.8, f.Hour)
	if strength == 0 || !f.HasGarden() || f.HighContrast {
		return
	}
	var shadows [len(suns)]draw.Shadow
	for i, sun := range suns {
		shadows[i] = draw.Shadow{DX: sun.side * curve.Lerp(0.4, 1.4, f.Hour), DY: curve.Lerp(0.32, 0.55, f.Hour), Color: sun.colour.Fade(strength)}
	}
	x, _ := f.Gardener.Lerp(f.Blend)
	if f.LowQuality {
		for i := range f.Plants {
			streaks(&f.List.Scenery, geom.Root(i), g.beds[i].alive.Level*(sim.RootY-cast.PlantTop(&f.Plants[i])), shadows[:])
		}
		streaks(f.Batch, vec{x, sim.FeetY}, gardenerHeight, shadows[:])
		return
	}

	figures := &g.casters
	figures.Atlas = f.Batch.Atlas
	figures.Reset()
	for i := range f.Plants {
		g.figures.Plant(figures, i, draw.Color{})
	}
	figures.Sprites = slices.DeleteFunc(figures.Sprites, isHaze)
	plants := figures.Mark()
	g.figures.Gardener(figures, &f.Gardener, x)
	figures.Sprites = slices.DeleteFunc(figures.Sprites, isHaze)
	for _, shadow := range shadows {
		shadow.Ground = sim.RootY
		f.Batch.Cast(figures.Sprites[:plants], shadow)
		shadow.Ground = sim.FeetY
		f.Batch.Cast(figures.Since(plants), shadow)
	}
}

func isHaze(s draw.Sprite) bool { return s.Picture == art.CommonHaze }

// streaks stands in for each true shadow with one small sprite.
func streaks(b *draw.Batch, foot vec, height float32, shadows []draw.Shadow) {
	for _, s := range shadows {
		way := vec{s.DX, s.DY}.Mul(height)
		paint.Put(b, art.LifeShadow, foot, vec{0.9, way.Len() / shadowLength}, geom.Heading(way)+geom.Turn/4, s.Color)
	}
}
