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
	over, drop := n.previewed()
	previewed := s == over
	switch {
	case previewed:
		shown = drop.becomes
	case s == n.carried && over != nowhere:
		shown = drop.leaves
	case n.binding(i):
		shown.scion = nil
	}
	age := n.grown[i] / growSeconds
	awake := max(n.lit[s], n.touched[i], curve.Ramp(3, 1, age), curve.If(previewed), n.celebrated(i))
	drawPlanting(b, shown, x, 0.6*n.clock+1.3*float32(i), awake > 0.5)
	size := curve.Overshoot(age) * (1 + 0.06*n.lit[s] + 0.3*n.celebrated(i))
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

// previewed returns the bed that is shown as it would become, if there is one.
func (n *Night) previewed() (spot, *drop) {
	at, d := nowhere, &n.question.options[0].drop
	if i, overBed := n.pointed.bed(); overBed && n.pointed != n.target {
		at, d = n.pointed, &n.beds[i].drop
	} else if i, overAnswer := n.pointed.answer(); n.target != nowhere {
		if at = n.target; overAnswer {
			d = &n.question.options[i].drop
		}
	}
	if d.act == actNothing || d.act == actRefused || !n.grafting && n.entries[at].refusal != "" {
		return nowhere, nil
	}
	return at, d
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
	panel(b, r, max(n.glow(s), curve.If(s == n.carried || s == n.target)), ui.Night.Mix(deepGreen, n.touched[i]))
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
	switch d := &bed.drop; {
	case d.badge != "" && n.target == nowhere && (n.grafting || d.act == actRaise || s == n.pointed):
		badge(b, append(n.line[:0], d.badge...), x, r.Y-16-2*curve.Wave(n.clock, 1), actColours[d.act])
	case bed.scion != nil && !n.binding(i):
		tag := draw.Rect{X: r.X + 8, Y: r.Y - 23, W: r.W - 12, H: 24}
		panel(b, tag, 0, ui.Night)
		drawGift(b, bed.scion, tag.X+8, tag.Y+9)
		ui.Fit(b, bed.gave, x+14, tag.Y+12, tag.W-34, ui.Coloured(small, pink))
	}
}

// actColours tell one act from another, beside their words.
var actColours = [...]draw.Color{actPlant: ui.Mint, actRaise: ui.Gold, actReplace: coral, actSwap: ui.Lilac, actGraft: pink, actRefused: dim}

// drawGift draws the sign of a plant's gift on a roundel.
func drawGift(b *draw.Batch, scion *sim.Kind, x, y float32) {
	art.Plate(b, ui.Around(x, y, 34, 34), 17, pink)
	art.Plate(b, ui.Around(x, y, 30, 30), 15, ui.Night)
	b.Place(cast.Gift(scion), x, y, 0.8, draw.White)
}

func drawPlanting(b *draw.Batch, p planting, x, clock float32, awake bool) {
	switch {
	case p.kind == nil:
		cast.Bed(b, nil, nil, 0, x, sim.RootY, plantScale, clock)
		b.Add(draw.Sprite{Picture: art.StallTuft, X: x, Y: sim.RootY, ScaleX: 1, ScaleY: 1, Angle: 0.04 * curve.Sin(2*clock), Color: draw.White})
	case awake:
		cast.Bed(b, p.kind, p.scion, p.level, x, sim.RootY, plantScale, clock)
	default:
		cast.SleepingBed(b, p.kind, p.scion, p.level, x, sim.RootY, plantScale, clock)
	}
}
