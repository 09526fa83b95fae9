package workbench

import (
	"math"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
)

func drawHitAreas(b *draw.Batch, stage Stage) {
	w := stage.World
	drawBedAreas(b, w)
	for i := range w.Meteors {
		m := &w.Meteors[i]
		x, y := stage.View.Place(&m.Body)
		for _, side := range [...]float32{-sim.Width, 0, sim.Width} {
			area(b, x+side, y, m.Radius.Float(), panel.Good)
			if w.HasGarden() {
				ring(b, x+side, y, w.BlastRadius().Float(), panel.Amber.Fade(0.5))
			}
		}
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; w.HitRadius(c) > 0 {
			x, y := stage.View.Place(&c.Body)
			area(b, x, y, w.HitRadius(c).Float(), panel.Good)
		}
	}
}

// drawBedAreas feels for the beds' edges with the rules' own picking, so that it cannot disagree with a click.
func drawBedAreas(b *draw.Batch, w *sim.World) {
	bare := *w
	bare.Meteors, bare.Creatures = nil, nil
	ground := func(x, y int) bool { return bare.Pick(x, y, 0).Ground }
	climb := func(x int) int {
		top := sim.Height
		for ground(x, top-1) {
			top--
		}
		return top
	}
	for bed := range sim.Beds {
		left, middle := bed*sim.BedWidth, sim.BedX(bed).Int()
		soil, crown := climb(left), climb(middle)
		if soil < sim.Height {
			box(b, left, soil, left+sim.BedWidth, sim.Height, panel.Accent)
		}
		if crown < soil {
			for !ground(left, crown) {
				left++
			}
			box(b, left, crown, 2*middle-left, soil+1, panel.Accent)
		}
	}
}

func drawRanges(b *draw.Batch, w *sim.World) {
	const head = sim.RootY - sim.PlantHeight
	for i := range w.Plants {
		p, rules := &w.Plants[i], w.Rules
		if !p.Alive() {
			continue
		}
		// A defender works only while it is ripe.
		colour := panel.Good
		if p.Kind.Family() == sim.FamilyParasite {
			colour = panel.Bad
		} else if p.State != sim.Ripe {
			colour = colour.Fade(0.6)
		}
		x, name, reach := sim.BedX(p.Bed).Int(), p.Kind.String(), w.Reach(p.Kind, p.Level)
		crownX, crownY := p.Crown().Float()
		switch p.Kind.Traits().Behaviour {
		case sim.Shoot:
			area(b, crownX, crownY, reach.Float(), colour)
			panel.Tag(b, name, crownX, crownY-reach.Float(), colour)
		case sim.Bounce:
			box(b, x-reach.Int(), head-12, x+reach.Int(), head, colour)
			panel.Tag(b, name, crownX, head-22, colour)
		case sim.Slow:
			box(b, x-reach.Int(), 0, x+reach.Int(), sim.ImpactY, colour)
			panel.Tag(b, name, crownX, sim.SkyTop+24, colour)
		case sim.Choke:
			bracket(b, p, rules.Value(&p.Kind.Thing, "beds"), colour)
		case sim.Graze:
			bracket(b, p, rules.Value(&p.Kind.Thing, "beds"), colour)
			if bite := sim.Fix(w.CardNumber("carnivore_reach")); bite > 0 {
				area(b, crownX, crownY, bite.Float(), colour)
			}
		default:
			if beds := w.ReachInBeds(p.Kind, p.Level); beds > 0 {
				bracket(b, p, beds, colour)
			}
		}
	}
	if w.HasGarden() {
		bed := sim.BedAt(w.Gardener.Pos.X)
		box(b, bed*sim.BedWidth, head, (bed+1)*sim.BedWidth, sim.FeetY, draw.White)
		panel.Tag(b, "reach", sim.BedX(bed).Float(), head+10, draw.White)
	}
}

// bracket marks the beds within a plant's reach. Neighbours take different lanes.
func bracket(b *draw.Batch, p *sim.Plant, beds int, c draw.Color) {
	const lanes, pitch = 5, 10
	y := sim.FeetY + 6 + p.Bed%lanes*pitch
	box(b, max(p.Bed-beds, 0)*sim.BedWidth+4, y, min(p.Bed+beds+1, sim.Beds)*sim.BedWidth-4, y+pitch-3, c)
	x := sim.BedX(p.Bed).Float()
	panel.Tag(b, p.Kind.String(), x, float32(y)+pitch/2-1, c)
}

func box(b *draw.Batch, left, top, right, bottom int, c draw.Color) {
	r := draw.Rect{X: float32(left), Y: float32(top), W: float32(right - left), H: float32(bottom - top)}
	b.Rect(r, c.Fade(0.1))
	b.Frame(r, 1.5, c)
}

func area(b *draw.Batch, x, y, radius float32, c draw.Color) {
	b.Circle(x, y, radius, c.Fade(0.12))
	ring(b, x, y, radius, c)
}

func ring(b *draw.Batch, x, y, radius float32, c draw.Color) {
	if x+radius < 0 || x-radius > sim.Width {
		return
	}
	sides := 20 + int(radius/6)
	fromX, fromY := x+radius, y
	for i := 1; i <= sides; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		toX, toY := x+radius*float32(cos), y+radius*float32(sin)
		b.Line(fromX, fromY, toX, toY, 2, c)
		fromX, fromY = toX, toY
	}
}
