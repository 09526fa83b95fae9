package night

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/faces"
	"duskbloom/render/draw"
)

func (n *Night) drawQuestion(b *draw.Batch) {
	mark := b.Mark()
	switch n.question.topic {
	case noQuestion:
		return
	case aboutBed:
		for i := range n.question.options {
			if n.shows(atAnswer + spot(i)) {
				n.drawOption(b, i)
			}
		}
	default:
		n.drawCaller(b)
	}
	come := curve.Arrive(n.askedAge / askSeconds)
	b.Since(mark).Move(0, 20*(1-come)).Fade(come)
}

// drawCaller draws a caller or a prize: its picture, two lines, and the answers.
func (n *Night) drawCaller(b *draw.Batch) {
	q, r := &n.question, callerPanel
	panel(b, r, 0, ui.Night)
	x, y := r.X+140, r.Y+r.H/2
	b.Add(draw.Sprite{Picture: art.PropRays, X: x, Y: y, ScaleX: 1.1, ScaleY: 1.1, Angle: 0.1 * n.clock, Color: ui.Gold.Fade(0.2 + 0.3*curve.If(q.topic == aboutPrize))})
	if q.topic == aboutCaller {
		faces.Draw(b, q.card.String(), faces.Plain, n.spoken < 1, x, y, 210, n.clock)
	} else {
		cards.Emblem(b, q.card, x, y, 190*curve.Overshoot(n.askedAge/growSeconds), n.clock)
	}
	left, room := answerPlace(0).X, r.W-304
	ui.Fit(b, q.title, left, r.Y+34, room, ui.Sized(ui.Heading, 30))
	y = paragraph(b, q.speech, left, r.Y+62, 56, ui.Wrapped(ui.Sized(ui.Aside, 21), room))
	paragraph(b, q.terms, left, y+14, r.Y+r.H-90-y, ui.Wrapped(ui.Sized(ui.Label, 24), room))
	for s := atAnswer; s < atAnswer+answerCount; s++ {
		if n.shows(s) && n.working {
			n.drawButton(b, s, 0)
		}
	}
}

// paragraph draws text down from a top edge, in no more than a height, and returns its bottom edge.
func paragraph(b *draw.Batch, words string, x, top, most float32, style draw.Style) (bottom float32) {
	if words == "" {
		return top
	}
	style = b.Atlas.Squeeze(words, most, style)
	_, height := b.Atlas.Measure(words, style)
	b.Text(words, x, top+style.LineHeight()/2, style)
	return top + height
}

// drawOption draws one thing that could be done to a planted bed: what it would become, what it would do, and what it costs.
func (n *Night) drawOption(b *draw.Batch, i int) {
	s, o := atAnswer+spot(i), &n.question.options[i]
	e, r, mark := &n.entries[s], n.places[s], b.Mark()
	panel(b, r, n.lit[s], ui.Night)
	picture, size := float32(120), float32(19)
	if o.act == actGraft {
		picture, size = 230, 22
		b.Stretch(art.LightGlow, ui.Around(r.X+picture/2, r.Y+r.H/2, picture, picture), cast.Accent(o.becomes.scion).Fade(0.3).Additive())
	}
	x, y := r.X+picture/2+4, r.Y+r.H/2
	if e.command.Choice == sim.ChooseSwap {
		b.Place(art.IconSwap, x, y-20, 2, draw.White)
	} else {
		cast.Pair(b, o.becomes.kind, o.becomes.scion, x, y-20*curve.If(o.act != actGraft), picture-4, n.clock)
	}
	left, room, foot := r.X+picture+8, r.W-picture-24, r.Y+r.H-58
	ui.Fit(b, o.title, left, r.Y+28, room, ui.Sized(ui.Heading, size+4))
	remarks := ui.Wrapped(ui.Coloured(ui.Sized(ui.Label, 18), coral), room)
	_, cost := b.Atlas.Measure(o.cost, remarks)
	y = paragraph(b, o.text, left, r.Y+50, foot-r.Y-56-cost*curve.If(o.cost != "")-24*curve.If(o.warning != ""), ui.Wrapped(ui.Sized(ui.Body, size), room))
	y = paragraph(b, o.cost, left, y+4, cost, remarks)
	if o.warning != "" {
		b.Place(art.IconWarning, left+11, y+15, 0.62, draw.White)
		ui.Fit(b, o.warning, left+28, y+16, room-28, ui.Coloured(ui.Sized(ui.Label, 18), ui.Gold))
	}

	button := draw.Rect{X: left, Y: foot + 4, W: min(room, 240), H: 44}
	art.Plate(b, button.Inset(-2), 14, actColours[o.act])
	art.Plate(b, button, 12, ui.Plum.Mix(actColours[o.act], 0.1+0.2*n.lit[s]))
	ui.Fit(b, e.name.Caption, button.X+18, button.Y+22, button.W-96, ui.Label)
	n.price(b, e.price, button.X+button.W-36, button.Y+22)
	if e.refusal != "" && o.act == actGraft {
		ui.Fit(b, e.refusal, button.X+button.W+14, button.Y+22, room-button.W-14, ui.Coloured(ui.Sized(ui.Label, 19), coral))
	} else if e.refusal != "" {
		b.Since(mark).Light(dim.Mix(draw.White, 0.3))
	}
	n.react(b, mark, s)
}

// celebrated returns how far a bed that has just been grafted stands out, from 0 to 1.
func (n *Night) celebrated(bed int) float32 {
	return curve.If(bed == n.graftedBed) * curve.Overshoot((n.grafted-bindSeconds)/0.3) * curve.If(n.grafted > bindSeconds) * curve.Ease(graftSeconds, graftSeconds-0.4, n.grafted)
}

// drawCeremony flies a new scion to its stock, binds it in rings of its colour, and names the pair. It holds nothing up.
func (n *Night) drawCeremony(b *draw.Batch) {
	if n.grafted >= graftSeconds {
		return
	}
	bed := &n.beds[n.graftedBed]
	x, y, accent := sim.BedX(n.graftedBed).Float(), float32(sim.RootY-70), cast.Accent(bed.scion)
	if t := n.grafted / bindSeconds; t < 1 {
		fromX, fromY := n.places[n.graftedFrom].Centre()
		cast.Portrait(b, bed.scion, curve.Lerp(fromX, x, t), curve.Lerp(fromY, y, t*t)-70*curve.Hump(t), curve.Lerp(130, 60, t), n.clock)
		return
	}
	age := n.grafted - bindSeconds
	for ring := range 3 {
		if t := (age - 0.12*float32(ring)) / 0.7; t > 0 && t < 1 {
			size := 0.6 + 2.6*curve.Arrive(t)
			b.Place(art.LightHoop, x, y, size, accent.Mix(draw.White, 0.3).Fade(1-t).Additive())
		}
	}
	for petal := range 12 {
		if t := age / 1.2; t < 1 {
			angle, out := float32(petal)*0.5236+age, 120*curve.Arrive(t)
			picture, scale := art.BitStar, float32(1.6)
			if petal%2 == 0 {
				picture, scale = cast.Gift(bed.scion), 0.9
			}
			b.Place(picture, x+out*curve.Sin(angle), y-out*curve.Cos(angle)+40*t*t, scale*(1-t*t), draw.White)
		}
	}
	mark := b.Mark()
	name := n.format("{scion} on {stock}", text.Msg("scion", describe.Title(bed.scion)), text.Msg("stock", describe.Title(bed.kind)))
	style := ui.Sized(ui.Title, 28)
	width, _ := b.Atlas.MeasureBytes(name, style)
	r := ui.Around(min(max(x, n.note.X+width/2+20), n.note.X+n.note.W-width/2-20), n.noteRect(b.Atlas).Y+n.noteRect(b.Atlas).H+28, width+40, 44)
	panel(b, r, 1, ui.Plum)
	b.Bytes(name, r.X+r.W/2, r.Y+r.H/2, style)
	b.Since(mark).Fade(curve.Unit(n.celebrated(n.graftedBed)))
}

// drawPrizePearls has the stallkeeper toss a hard day's pearls into the purse.
func (n *Night) drawPrizePearls(b *draw.Batch) {
	toX, toY := n.places[atPurse].Centre()
	for i := range min(n.prizePearls, 12) {
		if t := (n.stallAge - 0.6 - 0.08*float32(i)) / 0.8; t > 0 && t < 1 && n.question.topic == noQuestion {
			x, y := curve.Lerp(n.note.X+40, toX-30, t), curve.Lerp(n.note.Y+n.note.H+30, toY-10, curve.Arrive(t))
			b.Place(art.IconPearl, x, y, 0.8+0.5*curve.Hump(t), draw.White)
		}
	}
}
