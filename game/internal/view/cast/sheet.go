package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// stages are the ages of a plant that must be known by outline alone.
var stages = [...]struct {
	name string
	pose plantPose
}{
	{"sprout", plantPose{side: 1, ready: 1}},
	{"half grown", plantPose{growth: 0.5, side: 1, ready: 1}},
	{"ripe", plantPose{growth: 1, bloom: 1, side: 1, ready: 1}},
	{"wilted", plantPose{growth: 1, bloom: 1, droop: 1, side: 1, ready: 1}},
}

// Sheet fills the field with every kind and every stage of every plant, in colour or as silhouettes.
func Sheet(b *draw.Batch, clock float32, silhouettes bool) {
	const plantScale = 0.86
	var plantKinds float32
	for k := range sim.Kinds() {
		plantKinds += curve.If(looks[k].plant != nil)
	}
	cell, column := 1272/(float32(sim.KindCount-1)-plantKinds), 1184/plantKinds
	paper, ink := draw.Hex(0x2F1D4F), starlight
	if silhouettes {
		paper, ink = ink, nightfall
	}
	label := draw.Style{Size: 14, Color: ink, Align: draw.Centre}
	b.Rect(draw.Rect{W: sim.Width, H: sim.Height}, paper)
	figures := b.Mark()
	var plants, others float32
	for k := range sim.Kinds() {
		if looks[k].plant == nil {
			others++
			Portrait(b, k, cell*(others-0.46), 70, cell, clock)
			b.Text(k.Info().Title, cell*(others-0.46), 136, label)
			continue
		}
		x := 160 + column*plants
		plants++
		for i, stage := range stages {
			y := [...]float32{222, 350, 530, 672}[i]
			p := newPen(b, x, y).scale(plantScale)
			p.gaze, stage.pose.t = mgl32.Vec2{sim.Width / 2, 0}, clock+plants
			p.plant(&looks[k], stage.pose)
			if plants == 1 {
				b.Text(stage.name, 46, y-20, label)
			}
		}
		b.Text(k.Info().Title, x, 700, label)
	}
	if silhouettes {
		blacken(b.Since(figures))
	}
}

// blacken leaves only the outline of figures: their solid parts go dark, and light and shadow go.
func blacken(figures draw.Group) {
	for i := range figures.Tint(nightfall) {
		if !solid(figures[i]) {
			figures[i].Color = draw.Color{}
		}
	}
}

// solid reports whether a sprite is part of a body: glows, shadows and rings are all drawn faded.
func solid(s draw.Sprite) bool { return s.Color.A == 255 }
