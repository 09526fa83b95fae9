package screen

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/cards"
	"duskbloom/render/draw"
)

// handList is the cards that are held, in words, for the pause menu.
type handList []handRow

type handRow struct {
	card                sim.Card
	title, text, record string
}

// newHandList lists the cards in their slots, then the gardener, and then the rungs as one.
func newHandList(w *sim.World) (list handList) {
	var gardener, ladder handList
	var rungs []string
	for _, held := range w.Hand.All() {
		row := handRow{held.Card, held.Card.Title(), held.Card.Text(w.Rules), recordOf(w, &held)}
		switch held.Card.Suit() {
		case sim.SuitGardener:
			gardener = handList{row}
		case sim.SuitRung:
			if rungs = append(rungs, row.title); len(rungs) > 1 {
				row.text += " With " + strings.Join(rungs[:len(rungs)-1], ", ") + "."
			}
			row.record = fmt.Sprint("Rung ", len(rungs))
			ladder = handList{row}
		default:
			list = append(list, row)
		}
	}
	return append(append(list, gardener...), ladder...)
}

// recordOf says what a card makes of a harvest now, and what it has done today.
func recordOf(w *sim.World, held *sim.Held) string {
	var record string
	if factor := w.Factor(held); factor > 0 {
		record = fmt.Sprintf("×%g now.  ", float64(factor)/100)
	}
	switch today := held.Today; {
	case today.Points != 0:
		return record + string(draw.AppendShort(nil, today.Points, 100_000)) + " points today"
	case today.Acts == 1:
		return record + "Acted once today"
	case today.Acts > 1:
		return record + fmt.Sprintf("Acted %d times today", today.Acts)
	}
	return strings.TrimRight(record, ". ")
}

// draw sets the list in a panel. A long one, as edition 1 can have, takes two columns and shrinks to fit.
func (list handList) draw(b *draw.Batch, textSize int) {
	const mostRows, room, margin = 7, 548, 22
	if len(list) == 0 {
		return
	}
	columns := min(2, 1+(len(list)-1)/mostRows)
	rows := (len(list) + columns - 1) / columns
	pitch := min(view.Enlarged(84, 3*textSize-200), room/float32(rows))
	panel := ui.Around(838, 366, 776, pitch*float32(rows)+2*margin)
	width, token := (panel.W-2*margin)/float32(columns), min(56, pitch-6)
	art.Panel(b, panel)
	corner := func(i int) (x, y float32) {
		return panel.X + margin + width*float32(i/rows), panel.Y + margin + pitch*float32(i%rows)
	}
	for i, row := range list {
		x, y := corner(i)
		x, y = x+token+16, y+pitch*0.2
		heading, text := ui.Sized(ui.Heading, min(view.Enlarged(22, textSize), pitch*0.3)), ui.Wrapped(ui.Sized(ui.Body, view.Enlarged(20, textSize)), width-token-24)
		b.Text(row.title, x, y, heading)
		if columns == 1 {
			b.Text(row.record, x+text.Width, y, ui.Flush(ui.Coloured(ui.Sized(ui.Label, min(text.Size, 22)), ui.Mint)))
		}
		text = ui.Squeezed(b.Atlas, row.text, pitch*0.64, text)
		b.Text(row.text, x, y+(heading.Size+text.Size)*0.6, text)
	}
	for i, row := range list { // together, since they share a page of the atlas
		x, y := corner(i)
		cards.Token(b, row.card, x+token/2+4, y+pitch*0.44, token, 0)
	}
}
