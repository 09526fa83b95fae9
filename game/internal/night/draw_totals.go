package night

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// drawLedger sets tomorrow's ration beside today's harvest.
func (n *Night) drawLedger(b *draw.Batch) {
	r := places[atLedger]
	panel(b, r, n.glow(atLedger), ui.Night)
	const room = 150
	left, right := r.X+r.W/4, r.X+r.W*3/4
	column := func(x float32, heading text.Message, points, remark string, c draw.Color) {
		ui.Fit(b, heading.String(), x, r.Y+16, room, small)
		ui.Fit(b, points, x, r.Y+43, room, ui.Sized(figure, 29))
		ui.Fit(b, remark, x, r.Y+70, room, ui.Coloured(small, c))
	}
	column(left, "Harvest today", n.harvest, n.verdict, ui.Mint.Mix(coral, curve.If(n.hungry)))
	b.Rect(draw.Rect{X: r.X + r.W/2, Y: r.Y + 12, W: 1.5, H: r.H - 24}, ui.Plum)
	if n.short {
		column(right, "Due tomorrow", n.ration, text.Format("grow more"), ui.Gold)
	} else {
		column(right, "Due tomorrow", n.ration, text.Format("within reach"), ui.Mint)
	}
}

func (n *Night) drawBosses(b *draw.Batch) {
	for i := range n.bosses {
		s, boss := atBoss+spot(i), &n.bosses[i]
		r, mark, fill, when := places[s], b.Mark(), ui.Night, ui.Sized(ui.Aside, smallest)
		if boss.tomorrow {
			fill, when = ui.Night.Mix(draw.Hex(0xA02830), 0.7+0.2*curve.Wave(n.clock, 2)), ui.Sized(ui.Heading, smallest)
		}
		panel(b, r, n.glow(s), fill)
		cast.Portrait(b, boss.kind, r.X+26, r.Y+r.H/2, 44, n.clock)
		ui.Fit(b, boss.when, r.X+54, r.Y+12, r.W-62, when)
		ui.Fit(b, n.entries[s].name.Caption, r.X+54, r.Y+30, r.W-62, ui.Sized(ui.Label, smallest))
		if boss.past {
			b.Since(mark).Light(dim.Mix(draw.White, n.lit[s]))
			b.Place(art.IconTick, r.X+r.W-22, r.Y+r.H/2, 0.6, draw.White)
		}
	}
}

func (n *Night) drawPurse(b *draw.Batch) {
	r := places[atPurse]
	x, _ := r.Centre()
	panel(b, r, n.glow(atPurse), ui.Night)
	beat := curve.Exp(-8*n.paid) * curve.If(n.payment != 0)
	b.Place(art.IconPearl, r.X+36, r.Y+32, 1.1+0.3*beat, draw.White)
	b.Number(n.fruit, r.X+98, r.Y+34, ui.Coloured(ui.Sized(figure, 38+8*beat), ui.Gold))
	style := small
	switch recent := n.paid < 1.2; {
	case recent && n.payment > 0:
		n.line, style.Color = text.Plural{"+{count} fruit"}.Append(n.line[:0], n.payment), ui.Mint
	case recent && n.payment < 0:
		n.line, style.Color = text.Plural{"-{count} fruit"}.Append(n.line[:0], -n.payment), coral
	case n.interest > 0:
		n.format("+{fruit} if saved", text.Int("fruit", n.interest))
	default:
		n.format("Fruit")
	}
	ui.FitBytes(b, n.line, x, r.Y+69, r.W-12, style)
}

// drawHand draws the gardener and the five slots, each over what it earned today.
func (n *Night) drawHand(b *draw.Batch) {
	panel(b, handPanel, 0, ui.Night)
	for s := range n.spots {
		if _, slot := s.slot(); (slot || s == atGardener) && n.glow(s) > 0.01 {
			mark := b.Mark()
			panel(b, places[s], 1, ui.Plum)
			b.Since(mark).Fade(n.glow(s))
		}
	}
	x, y := places[atGardener].Centre()
	cards.Token(b, n.gardener, x, y, 56, 0.4*n.lit[atGardener])
	b.Rect(draw.Rect{X: places[atSlot].X - 5, Y: y - 28, W: 1.5, H: 56}, ui.Plum)
	for i := range n.slots {
		s, slot := atSlot+spot(i), &n.slots[i]
		x, _ := places[s].Centre()
		flight := n.taken[i] / flightSeconds
		switch {
		case slot.shut:
			b.Place(art.IconLock, x, slotY, 0.8, dim)
		case slot.card != nil && flight < 1:
			from, t := places[n.came[i]], curve.Smooth(flight)
			cards.Token(b, nil, x, slotY, 56, 0)
			cards.Token(b, slot.card, curve.Lerp(from.X+from.W/2, x, t), curve.Lerp(from.Y+60, slotY, t*t), curve.Lerp(120, 56, t), 1)
		default:
			cards.Token(b, slot.card, x, slotY, 56, max(0.4*n.lit[s], curve.Ramp(2, 1, flight)))
		}
		if s == n.carried {
			badge(b, n.format("Sell?"), x, slotY+41, coral)
		} else {
			ui.Fit(b, slot.earned, x, slotY+41, 64, small)
		}
	}
}
