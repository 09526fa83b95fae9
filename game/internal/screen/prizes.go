package screen

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/render/draw"
)

// prizes is what a round has opened, or else the next thing to try.
type prizes []prize

type prize struct {
	card        sim.Card // that it opens, if any
	title, text string
	ahead       bool // it is still to be won
}

func prizesOf(story *progress.Story, record *progress.Record) (list prizes) {
	feats, rung := record.Earned(story)
	if rung > 0 && story.Options.Gardener != sim.NoCard {
		text := fmt.Sprintf("Rung %d of %d, when %s is your gardener", rung, len(sim.Rungs()), story.Options.Gardener.Title())
		list = prizes{{card: sim.Rungs()[rung-1], title: "A harder season to try", text: text}}
	}
	most := 2
	if story.Options.Mode == sim.ModeSeason {
		most = 3
	}
	for i, f := range feats {
		if left := feats[i:]; len(list) == most-1 && len(left) > 1 {
			return append(list, restOf(left))
		}
		p := prize{card: f.Opens(), title: "Feat: " + f.Title, text: f.Text()}
		if p.card != sim.NoCard {
			p.title, p.text = "New "+sortOf(p.card)+": "+f.Opens().Title(), "Won by the feat “"+f.Title+"”"
		}
		list = append(list, p)
	}
	return list
}

// restOf gathers the feats for which there is no room.
func restOf(feats []*progress.Feat) prize {
	var opened []string
	for _, f := range feats {
		if f.Opens() != sim.NoCard {
			opened = append(opened, f.Opens().Title())
		}
	}
	p := prize{title: fmt.Sprint(len(feats), " more feats"), text: "See Progress, on the menu"}
	if len(opened) > 0 && len(opened) < 3 {
		p.text = "They unlock " + strings.Join(opened, " and ")
	}
	return p
}

func nextPrize(f *progress.Feat) prize {
	return prize{card: f.Opens(), title: "A feat to try: " + f.Title, text: f.Text() + opensText(f), ahead: true}
}

// opensText says what a feat opens, as a sentence to follow another.
func opensText(f *progress.Feat) string {
	return phrase(f.Opens() != sim.NoCard, " It unlocks the ", sortOf(f.Opens()), " ", f.Opens().Title(), ".")
}

func sortOf(c sim.Card) string {
	if c.Suit() == sim.SuitGardener {
		return "gardener"
	}
	return "card"
}

// draw sets the prizes in a row of a given width about y.
func (list prizes) draw(d *Director, b *draw.Batch, y, width float32) {
	const gap = 12
	count := float32(len(list))
	row := ui.Row(middle, y, min(380, (width-gap*(count-1))/count), 54, gap, len(list))
	for i, p := range list {
		r, rim, mark := row.Next(), ui.Gold, b.Mark()
		if p.ahead {
			text, _ := b.Atlas.Measure(p.text, ui.Sized(ui.Body, 16))
			r, rim = ui.Around(middle, y, max(r.W, text+76), r.H), ui.Lilac.Fade(0.4)
		}
		outlined(b, r, rim, ui.Plum)
		featIcon(b, p.card, r.X+30, y)
		ui.Fit(b, p.title, r.X+60, y-11, r.W-70, ui.Sized(ui.Heading, 19))
		ui.Fit(b, p.text, r.X+60, y+13, r.W-70, ui.Sized(ui.Body, 16))
		deal(d, b, mark, 14+4*i)
	}
}

// featIcon pictures a feat by what it opens, or else as a rosette.
func featIcon(b *draw.Batch, opens sim.Card, x, y float32) {
	if opens == sim.NoCard {
		b.Place(art.IconRosette, x, y, 1, draw.White)
		return
	}
	cards.Token(b, opens, x, y, 44, 0)
}
