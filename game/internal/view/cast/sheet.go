package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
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

// A Sheet fills the field with figures side by side, to judge the art by.
type Sheet func(b *draw.Batch, all sim.Set[*sim.Kind], clock float32)

// Kinds shows every stage of every plant, and every other kind but the bosses.
func Kinds(b *draw.Batch, all sim.Set[*sim.Kind], clock float32) {
	kinds(b, all, clock, paper(b, dusk, starlight))
}

// Silhouettes shows the outlines of [Kinds].
func Silhouettes(b *draw.Batch, all sim.Set[*sim.Kind], clock float32) {
	label := paper(b, starlight, nightfall)
	figures := b.Mark()
	kinds(b, all, clock, label)
	blacken(b.Since(figures))
}

// Beds shows every plant that can be kept, in a bed of each level.
func Beds(b *draw.Batch, all sim.Set[*sim.Kind], clock float32) {
	label := paper(b, dusk, starlight)
	row(all, keepable, func(k *sim.Kind, x, width float32) {
		for i := range planters {
			Bed(b, k, nil, i+1, x, 190+222*float32(i), min(width/134, 1), clock)
		}
		b.Text(describe.Title(k).String(), x, 695, label)
	})
}

// Grafts shows each plant that can be kept: its gift, and then itself bearing every other. They are ripe at first, and every
// five seconds turn to the next of level 2, level 3, sprouts, half grown and wilted.
func Grafts(b *draw.Batch, all sim.Set[*sim.Kind], clock float32) {
	paper(b, dusk, starlight)
	poses := [...]plantPose{showOff(clock), showOff(clock), showOff(clock), stages[0].pose, stages[1].pose, stages[3].pose}
	poses[1].rank, poses[2].rank = 1, 2
	s, plants, placed := poses[int(clock/5)%len(poses)], 0, 0
	row(all, keepable, func(*sim.Kind, float32, float32) { plants++ })
	columns := 18 // and 4 rows fit for every 9 of them
	for columns*(columns*4/9) < plants*plants {
		columns++
	}
	width := sim.Width / float32(columns)
	next := func() pen {
		placed++
		return newPen(b, width*(float32((placed-1)%columns)+0.5), 1.25*width*float32((placed-1)/columns+1)).scale(width / 150)
	}
	row(all, keepable, func(stock *sim.Kind, _, _ float32) {
		next().at(0, -80).scale(2.2).put(Gift(stock))
		row(all, keepable, func(scion *sim.Kind, _, _ float32) {
			if s.graft.scion = scionLook(scion); scion != stock {
				next().plant(look.OfKind(stock), s)
			}
		})
	})
}

// Bosses shows every boss shut, open, and worn down to its last phase.
func Bosses(b *draw.Batch, all sim.Set[*sim.Kind], clock float32) {
	label := paper(b, dusk, starlight)
	row(all, func(k *sim.Kind) bool { return k.Boss() }, func(k *sim.Kind, x, width float32) {
		for i, s := range bossStates {
			s.t = clock
			newPen(b, x, 118+225*float32(i)).glancing(clock, 200).framing(look.OfKind(k).Frame, min(width, 220)).boss(look.OfKind(k), s)
		}
		b.Text(describe.Title(k).String(), x, 700, label)
	})
}

var (
	dusk       = draw.Hex(0x2F1D4F)
	bossStates = [...]flyerPose{{facing: 1, shield: 1}, {facing: 1}, {facing: 1, stage: 2, wear: 0.9}}
)

func keepable(k *sim.Kind) bool { return k.Role() != sim.NoRole }

func isPlant(k *sim.Kind) bool { return look.OfKind(k).Form == look.Plant }

// paper lays a sheet's ground, and returns the style of its labels.
func paper(b *draw.Batch, ground, ink draw.Color) draw.Style {
	b.Rect(draw.Rect{W: sim.Width, H: sim.Height}, ground)
	return draw.Style{Size: 12, Color: ink, Align: draw.Centre}
}

// row spreads the chosen kinds evenly across the field.
func row(all sim.Set[*sim.Kind], chosen func(*sim.Kind) bool, show func(k *sim.Kind, x, width float32)) {
	const margin = 8
	var count, placed float32
	for k := range all.All() {
		count += curve.If(chosen(k))
	}
	width := (sim.Width - 2*margin) / count
	for k := range all.All() {
		if chosen(k) {
			placed++
			show(k, margin+width*(placed-0.5), width)
		}
	}
}

func kinds(b *draw.Batch, all sim.Set[*sim.Kind], clock float32, label draw.Style) {
	row(all, func(k *sim.Kind) bool { return !isPlant(k) && !k.Boss() }, func(k *sim.Kind, x, width float32) {
		Portrait(b, k, x, 76, width, clock)
		b.Text(describe.Title(k).String(), x, 148, label)
	})
	row(all, isPlant, func(k *sim.Kind, x, width float32) {
		for i, stage := range stages {
			p := newPen(b, x, [...]float32{240, 372, 540, 672}[i]).scale(min(width/128, 0.86))
			p.gaze, stage.pose.t = mgl32.Vec2{sim.Width / 2, 0}, clock+look.Phase(k.String())
			p.plant(look.OfKind(k), stage.pose)
		}
		b.Text(describe.Title(k).String(), x, 700, label)
	})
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
