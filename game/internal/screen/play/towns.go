package play

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/render/draw"
)

// townChoice is the row of towns on the gardeners' screen. Its zero value is no row.
type townChoice struct {
	towns []townFace
	first int // the place of the first one's widget
	shown int // whose words are beneath the row
}

type townFace struct {
	card      *sim.Card
	open, won bool
	text      string
}

// newTownChoice offers the town that the season has been given, too: a chosen seed's may not be open yet.
func newTownChoice(s *session.Session, given *sim.Card) (c townChoice) {
	for _, town := range s.Towns() {
		face := townFace{town, s.Open(town) || town == given, s.Store.Progress().WonIn(town), describe.TownRule(town, s.Rules)}
		if !face.open {
			face.text = howToOpen(s, town)
		}
		c.towns = append(c.towns, face)
	}
	return c
}

// update lets a closed town take the focus, so that keys and pads can read how it is opened.
func (c *townChoice) update(d *screen.Director, chosen *string) {
	if c.towns == nil {
		return
	}
	const gap = 8
	middle, _ := townsPanel.Centre()
	size := min(68, (townsPanel.W-40)/float32(len(c.towns))-gap)
	row, pointed := ui.Row(middle, townsPanel.Y+48, size, size, gap, len(c.towns)), -1
	c.first = len(d.UI.Widgets)
	for i, town := range c.towns {
		w := ui.Widget{Kind: ui.KindArea, Rect: row.Next(), Label: describe.CardTitle(town.card), Text: text.If(!town.open, "{#not open yet}Locked")}
		if town.card.Name == *chosen {
			w.Value, w.Text, c.shown = 1, text.Format("{#a gardener or a town}Chosen"), i
		}
		if d.UI.Press(w) && town.open {
			*chosen = town.card.Name
		}
		if d.UI.Widgets[c.first+i].Glow > 0.5 {
			pointed = i
		}
	}
	if pointed >= 0 {
		c.shown = pointed
	}
}

func (c *townChoice) draw(d *screen.Director, b *draw.Batch) {
	if c.towns == nil {
		return
	}
	art.Panel(b, townsPanel)
	for i, town := range c.towns {
		w := &d.UI.Widgets[c.first+i]
		x, y := w.Rect.Centre()
		art.Plate(b, w.Rect, w.Rect.W/2, ui.Gold.Fade(max(w.Eased, 0.4*w.Glow)))
		mark := b.Mark()
		if cards.Token(b, town.card, x, y, w.Rect.W-8, w.Glow); !town.open {
			b.Since(mark).Light(screen.Unlit)
			b.Place(art.IconLock, x+18, y+16, 0.7, draw.White)
		} else if town.won {
			b.Place(art.IconTrophy, x+22, y+20, 0.6, draw.White)
		}
	}
	middle, _ := townsPanel.Centre()
	town := &c.towns[c.shown]
	ui.Fit(b, describe.CardTitle(town.card).String(), middle, townsPanel.Y+98, townsPanel.W-40, ui.Centred(ui.Sized(ui.Heading, 22)))
	b.Text(town.text, middle, townsPanel.Y+122, b.Atlas.Squeeze(town.text, 42, ui.Centred(ui.Wrapped(ui.Sized(ui.Body, 17), townsPanel.W-40))))
}
