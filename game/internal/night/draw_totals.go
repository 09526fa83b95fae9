package night

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// drawLedger sets tomorrow's ration beside today's harvest.
func (n *Night) drawLedger(b *draw.Batch) {
	if !n.shows(atLedger) {
		return
	}
	r := n.places[atLedger]
	panel(b, r, n.glow(atLedger), ui.Night)
	room, left, right := min(150, r.W-14), r.X+r.W/4, r.X+r.W*3/4
	if n.grafting { // whose forecasts have the ration
		left = r.X + r.W/2
	}
	column := func(x float32, heading text.Message, points, remark string, c draw.Color) {
		ui.Fit(b, heading.String(), x, r.Y+16, room, small)
		ui.Fit(b, points, x, r.Y+43, room, ui.Sized(figure, 29))
		ui.Fit(b, remark, x, r.Y+70, room, ui.Coloured(small, c))
	}
	column(left, "Harvest today", n.harvest, n.verdict, ui.Mint.Mix(coral, curve.If(n.hungry)))
	if n.grafting {
		return
	}
	b.Rect(draw.Rect{X: r.X + r.W/2, Y: r.Y + 12, W: 1.5, H: r.H - 24}, ui.Plum)
	if n.short {
		column(right, "Due tomorrow", n.ration, text.Format("{#tomorrow's ration}grow more"), ui.Gold)
	} else {
		column(right, "Due tomorrow", n.ration, text.Format("{#tomorrow's ration}on track"), ui.Mint)
	}
}

// drawTown draws the town over its districts, each lit or empty.
func (n *Night) drawTown(b *draw.Batch) {
	if n.town == nil {
		return
	}
	r := n.places[atTown]
	panel(b, r, n.glow(atTown), ui.Night)
	cards.Emblem(b, n.town, r.X+30, r.Y+31, 46, n.clock)
	ui.Fit(b, n.entries[atTown].name.Caption, r.X+57, r.Y+31, r.W-63, ui.Sized(ui.Label, 19))
	for i, empty := range n.emptied {
		house := ui.Around(r.X+15+14*float32(i), r.Y+69, 10, 15)
		if empty {
			art.Plate(b, house, 3, coral.Fade(0.7))
			art.Plate(b, house.Inset(1.5), 2, ui.Night)
		} else {
			art.Plate(b, house, 3, ui.Gold)
		}
	}
}

// drawForecasts draws the two tomorrows, with a tick on the one that is chosen.
func (n *Night) drawForecasts(b *draw.Batch) {
	for i := range n.forecasts {
		s, f := atForecast+spot(i), &n.forecasts[i]
		if !n.shows(s) {
			continue
		}
		r, mark, fill := n.places[s], b.Mark(), ui.Night
		if f.chosen {
			fill = deepGreen
		}
		panel(b, r, n.glow(s), fill)
		_, y := r.Centre()
		art.Plate(b, ui.Around(r.X+17, y, 20, 20), 10, ui.Lilac)
		art.Plate(b, ui.Around(r.X+17, y, 16, 16), 8, ui.Night)
		b.Place(art.IconTick, r.X+19, y-2, 0.75*curve.If(f.chosen), draw.White)
		cards.DayEmblem(b, f.Weather, r.X+53, y, 42)
		left, right, upper, lower := r.X+78, r.X+r.W-10, r.Y+14, r.Y+35
		ration := ui.Flush(ui.Coloured(small, ui.Cream))
		width, _ := b.Atlas.Measure(f.ration, ration)
		b.Text(f.ration, right, upper, ration)
		b.Place(art.IconRation, right-width-12, upper-1, 0.46, draw.White)
		ui.Fit(b, describe.WeatherTitle(f.Weather).String(), left, upper, right-left-width-26, ui.Sized(ui.Label, 19))
		remark := ui.Sized(ui.Aside, smallest)
		switch {
		case f.Prize.Card != nil:
			ui.Fit(b, text.Format("Hard: win a card"), left, lower, right-left-31, ui.Coloured(remark, ui.Gold))
			cards.Token(b, f.Prize.Card, right-10, lower-1, 25, 0)
		case f.Prize.Fruit > 0:
			ui.FitBytes(b, n.format("Hard: win {pearls}", text.Int("pearls", f.Prize.Fruit)), left, lower, right-left-31, ui.Coloured(remark, ui.Gold))
			width, _ = b.Atlas.MeasureBytes(n.line, remark)
			b.Place(art.IconPearl, min(left+width+14, right-10), lower, 0.52, draw.White)
		default:
			ui.Fit(b, n.entries[s].name.Caption, left, lower, right-left, remark)
		}
		n.react(b, mark, s)
	}
}

func (n *Night) drawBosses(b *draw.Batch) {
	for i := range n.bosses {
		s, boss := atBoss+spot(i), &n.bosses[i]
		if !n.shows(s) {
			continue
		}
		r, mark, fill, when := n.places[s], b.Mark(), ui.Night, ui.Sized(ui.Aside, smallest)
		if boss.tomorrow {
			fill, when = ui.Night.Mix(draw.Hex(0xA02830), 0.7+0.2*curve.Wave(n.clock, 2)), ui.Sized(ui.Heading, smallest)
		}
		panel(b, r, n.glow(s), fill)
		cast.Portrait(b, boss.kind, r.X+26, r.Y+r.H/2, 44, n.clock)
		room := r.W - 62
		if boss.prize != nil {
			room -= 37
			cards.Token(b, boss.prize, r.X+r.W-21, r.Y+r.H/2, 34, 0)
		}
		ui.Fit(b, boss.when, r.X+54, r.Y+12, room, when)
		ui.Fit(b, n.entries[s].name.Caption, r.X+54, r.Y+30, room, ui.Sized(ui.Label, smallest))
		if boss.past {
			b.Since(mark).Light(dim.Mix(draw.White, n.lit[s]))
			b.Place(art.IconTick, r.X+r.W-22, r.Y+r.H/2, 0.6, draw.White)
		}
	}
}

func (n *Night) drawPurse(b *draw.Batch) {
	r := n.places[atPurse]
	x, _ := r.Centre()
	panel(b, r, n.glow(atPurse), ui.Night)
	beat := curve.Exp(-8*n.paid) * curve.If(n.payment != 0)
	b.Place(art.IconPearl, r.X+0.24*r.W, r.Y+32, 1.1+0.3*beat, draw.White)
	ui.Number(b, n.pearls, r.X+0.653*r.W, r.Y+34, ui.Coloured(ui.Sized(figure, 38+8*beat), ui.Gold))
	style := small
	switch recent := n.paid < 1.2; {
	case recent && n.payment > 0:
		n.line, style.Color = text.Plural{"+{count} pearl", "+{count} pearls"}.Append(n.line[:0], n.payment), ui.Mint
	case recent && n.payment < 0:
		n.line, style.Color = text.Plural{"-{count} pearl", "-{count} pearls"}.Append(n.line[:0], -n.payment), coral
	case n.interest > 0:
		n.format("+{pearls} if saved", text.Int("pearls", n.interest))
	default:
		n.format("Pearls")
	}
	ui.FitBytes(b, n.line, x, r.Y+69, r.W-12, style)
}

// drawHand draws the gardener, the keepsakes and the five slots, each over what it earned today.
func (n *Night) drawHand(b *draw.Batch) {
	if !n.dealsInCards && n.gardener == nil && n.keepsakes == nil {
		return
	}
	r := n.hand
	if !n.dealsInCards {
		r.W = n.places[atSlot].X - r.X - 4
	}
	panel(b, r, 0, ui.Night)
	for s := range spotCount {
		if _, slot := s.slot(); (slot || s == atGardener || s == atKeepsakes) && n.shows(s) && n.glow(s) > 0.01 {
			mark := b.Mark()
			panel(b, n.places[s], 1, ui.Plum)
			b.Since(mark).Fade(n.glow(s))
		}
	}
	x, y := n.places[atGardener].Centre()
	if n.gardener != nil {
		cards.Token(b, n.gardener, x, y, 56, 0.4*n.lit[atGardener])
	}
	n.drawKeepsakes(b)
	if n.dealsInCards {
		b.Rect(draw.Rect{X: n.places[atSlot].X - 5, Y: y - 28, W: 1.5, H: 56}, ui.Plum)
		n.drawSlots(b)
	}
}

// drawKeepsakes draws the newest few in a pile.
func (n *Night) drawKeepsakes(b *draw.Batch) {
	pile := n.keepsakes[:min(3, len(n.keepsakes))]
	x, y := n.places[atKeepsakes].Centre()
	for i, card := range slices.Backward(pile) {
		depth := float32(i) - float32(len(pile)-1)/2
		cards.Token(b, card, x+7*depth, y-15*depth, 56-6*float32(len(pile)), 0.4*n.lit[atKeepsakes])
	}
}

func (n *Night) drawSlots(b *draw.Batch) {
	for i := range n.slots {
		s, slot := atSlot+spot(i), &n.slots[i]
		x, _ := n.places[s].Centre()
		flight := n.taken[i] / flightSeconds
		switch {
		case slot.shut:
			b.Place(art.IconLock, x, slotY, 0.8, dim)
		case slot.card != nil && flight < 1:
			from, t := n.places[n.came[i]], curve.Smooth(flight)
			cards.Token(b, nil, x, slotY, 56, 0)
			cards.Token(b, slot.card, curve.Lerp(from.X+from.W/2, x, t), curve.Lerp(from.Y+60, slotY, t*t), curve.Lerp(120, 56, t), 1)
		default:
			cards.Token(b, slot.card, x, slotY, 56, max(0.4*n.lit[s], curve.Ramp(2, 1, flight)))
		}
		switch {
		case s == n.carried:
			badge(b, n.format("Sell?"), x, slotY+41, coral)
		case slot.idle:
			ui.Fit(b, text.Format("{#a card}unused"), x, slotY+41, 64, ui.Coloured(small, coral))
		default:
			ui.Fit(b, slot.earned, x, slotY+41, 64, small)
		}
	}
}
