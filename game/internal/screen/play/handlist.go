package play

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// HandList is the cards that are held, in words, for the pause menu.
type HandList []handRow

type handRow struct {
	Card                *sim.Card
	Title, Text, record string
}

// NewHandList lists the cards in their slots, then the gardener, and then the rungs as one.
func NewHandList(w *sim.World) (list HandList) {
	var gardener, ladder HandList
	var rungs []string
	for _, held := range w.Hand.All() {
		row := handRow{held.Card, describe.CardTitle(held.Card).String(), describe.CardText(held.Card, w.Rules), recordOf(w, &held)}
		switch held.Card.Suit() {
		case sim.SuitGardener:
			gardener = HandList{row}
		case sim.SuitRung:
			if rungs = append(rungs, row.Title); len(rungs) > 1 {
				row.Text = text.Sentences(row.Text, text.Format("With {rungs}.", text.Str("rungs", text.Commas(rungs[:len(rungs)-1]...))))
			}
			row.record = screen.RungName(len(rungs)).Caption
			ladder = HandList{row}
		default:
			list = append(list, row)
		}
	}
	return append(append(list, gardener...), ladder...)
}

// recordOf says what a card makes of a harvest now, and what it has done today.
func recordOf(w *sim.World, held *sim.Held) string {
	var did string
	if today := held.Today; today.Points != 0 {
		did = text.Plural{"{count} point today", "{count} points today"}.Format(today.Points, text.Short("count", today.Points, 100_000))
	} else if today.Acts > 0 {
		did = text.Plural{"Acted once today", "Acted {count} times today"}.Format(today.Acts)
	}
	percent := w.Factor(held)
	switch factor := text.Str("factor", describe.Factor(percent)); {
	case percent <= 0:
		return did
	case did == "":
		return text.Format("{factor} now", factor)
	default:
		return text.Format("{factor} now.  {today}", factor, text.Str("today", did))
	}
}

// draw sets the list in a panel. A long one, as edition 1 can have, takes two columns and shrinks to fit.
func (list HandList) draw(b *draw.Batch, textSize int) {
	const mostRows, room, margin = 7, 548, 22
	if len(list) == 0 {
		return
	}
	columns := min(2, 1+(len(list)-1)/mostRows)
	rows := (len(list) + columns - 1) / columns
	pitch := min(paint.Enlarged(84, 3*textSize-200), room/float32(rows))
	panel := ui.Around(838, 366, 776, pitch*float32(rows)+2*margin)
	width, token := (panel.W-2*margin)/float32(columns), min(56, pitch-6)
	art.Panel(b, panel)
	corner := func(i int) (x, y float32) {
		return panel.X + margin + width*float32(i/rows), panel.Y + margin + pitch*float32(i%rows)
	}
	for i, row := range list {
		x, y := corner(i)
		x, y = x+token+16, y+pitch*0.2
		heading, body := ui.Sized(ui.Heading, min(paint.Enlarged(22, textSize), pitch*0.3)), ui.Wrapped(ui.Sized(ui.Body, paint.Enlarged(20, textSize)), width-token-24)
		heading = ui.Fitted(b.Atlas, row.Title, body.Width*float32(columns)/2, heading)
		b.Text(row.Title, x, y, heading)
		if named, _ := b.Atlas.Measure(row.Title, heading); columns == 1 {
			ui.Fit(b, row.record, x+body.Width, y, body.Width-named-16, ui.Flush(ui.Coloured(ui.Sized(ui.Label, min(body.Size, 22)), ui.Mint)))
		}
		body = b.Atlas.Squeeze(row.Text, pitch*0.64, body)
		b.Text(row.Text, x, y+(heading.Size+body.Size)*0.6, body)
	}
	for i, row := range list { // together, since they share a page of the atlas
		x, y := corner(i)
		cards.Token(b, row.Card, x+token/2+4, y+pitch*0.44, token, 0)
	}
}
