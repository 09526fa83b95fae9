package night

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// plantScale keeps the tallest plant under the note and the advice.
const plantScale = 0.74

var moonlight = draw.Hex(0xB8B4E4)

func (n *Night) drawGarden(b *draw.Batch) {
	for i := range n.beds {
		n.drawLight(b, i)
	}
	for i := range n.beds {
		n.drawBed(b, i)
	}
	for i := range n.beds {
		n.drawPlaque(b, i)
	}
}

// drawLight shines on a bed that is pointed at, or that the thing pointed at would touch.
func (n *Night) drawLight(b *draw.Batch, i int) {
	x, lit := sim.BedX(i).Float(), n.lit[atBed+spot(i)]
	if level := max(lit, n.touched[i]); level > 0.01 {
		c := ui.Mint.Mix(ui.Gold, lit).Fade(level).Additive()
		b.Stretch(art.LightGlow, ui.Around(x, sim.RootY-50, 190, 290), c.Fade(0.28))
		b.Add(draw.Sprite{Picture: art.LightHoop, X: x, Y: sim.RootY + 8, ScaleX: 1.9, ScaleY: 0.55, Color: c})
	}
}

func (n *Night) drawBed(b *draw.Batch, i int) {
	s, shown := atBed+spot(i), n.beds[i].planting
	x, mark := sim.BedX(i).Float()+n.slid[i], b.Mark()
	_, overBed := n.pointed.bed()
	previewed := n.portable(n.carried) && s == n.pointed && n.entries[s].refusal == "" && s != n.carried
	switch {
	case previewed:
		shown = n.beds[i].preview
	case s == n.carried && overBed:
		shown = n.beds[n.pointed-atBed].planting
	}
	age := n.grown[i] / growSeconds
	awake := max(n.lit[s], n.touched[i], curve.Ramp(3, 1, age))
	drawPlanting(b, shown, x, 0.6*n.clock+1.3*float32(i), awake > 0.5)
	size := curve.Overshoot(age) * (1 + 0.06*n.lit[s])
	g := b.Since(mark).Scale(x, sim.RootY, size, size*(1-0.08*n.pushed[s])).Light(moonlight.Mix(draw.White, awake))
	if previewed || s == n.carried {
		g.Move(0, -12-3*curve.Wave(n.clock, 1.2))
	} else if shown.kind != nil {
		n.drawSnore(b, x, i, 1-awake)
	}
	if age > 0 && age < 2 && n.clock > 2*growSeconds {
		for spark := range 8 {
			angle, out := float32(spark-4)*0.4+0.2, curve.Arrive(age/2)
			b.Place(art.BitStar, x+80*out*curve.Sin(angle), sim.RootY-30-110*out*curve.Cos(angle), 1.6*(1-age/2), ui.Gold)
		}
	}
}

func (n *Night) drawSnore(b *draw.Batch, x float32, i int, level float32) {
	if life := curve.Fract(n.clock/7+0.37*float32(i)) * 2.5; life < 1 {
		b.Place(art.PropSnore, x+38+8*life, sim.RootY-104-22*life, 0.45+0.15*life, draw.White.Fade(0.8*level*curve.Hump(life)))
	}
}

// drawPlaque names a bed, and says what it earned or did today.
func (n *Night) drawPlaque(b *draw.Batch, i int) {
	s, bed := atBed+spot(i), &n.beds[i]
	x, name := sim.BedX(i).Float(), describe.Role(sim.NoRole)
	r := ui.Around(x, plaqueY, sim.BedWidth-4, 50)
	if !n.working {
		r.Y -= r.H // clear of a replay's timeline
	}
	style := small
	if bed.kind != nil {
		name, style.Color = describe.Title(bed.kind), ui.Cream
		style.Spacing = -0.03
	}
	panel(b, r, max(n.glow(s), curve.If(s == n.carried)), ui.Night.Mix(draw.Hex(0x17504E), n.touched[i]))
	ui.Fit(b, name.String(), x, r.Y+15, r.W-8, style)
	earned := ui.Coloured(small, ui.Lilac)
	if bed.best {
		earned.Color = ui.Gold
	}
	if width, _ := b.Atlas.Measure(bed.earned, earned); width > 0 {
		b.Place(art.IconRation, x-width/2-2, r.Y+35, 0.46, draw.White)
		b.Text(bed.earned, x+11, r.Y+36, earned)
	} else if bed.kind != nil {
		ui.Fit(b, bed.duty, x, r.Y+36, r.W-8, small)
	}
	if bed.badge != "" {
		c := ui.Gold
		if bed.preview.kind != bed.kind {
			c = coral
		}
		if c == ui.Gold || s == n.pointed {
			badge(b, append(n.line[:0], bed.badge...), x, r.Y-16-2*curve.Wave(n.clock, 1), c)
		}
	}
}

func drawPlanting(b *draw.Batch, p planting, x, clock float32, awake bool) {
	switch {
	case p.kind == nil:
		cast.Bed(b, nil, nil, 0, x, sim.RootY, plantScale, clock)
		b.Add(draw.Sprite{Picture: art.StallTuft, X: x, Y: sim.RootY, ScaleX: 1, ScaleY: 1, Angle: 0.04 * curve.Sin(2*clock), Color: draw.White})
	case awake:
		cast.Bed(b, p.kind, nil, p.level, x, sim.RootY, plantScale, clock)
	default:
		cast.SleepingBed(b, p.kind, nil, p.level, x, sim.RootY, plantScale, clock)
	}
}
