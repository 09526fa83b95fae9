package results

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/render/draw"
)

// prizes is what a round has opened, or else the next thing to try.
type prizes []prize

type prize struct {
	card        *sim.Card // that it opens, if any
	title, text string
	ahead       bool // it is still to be won
}

func prizesOf(story *progress.Story, record *progress.Record) (list prizes) {
	feats, rung := record.Earned(story)
	if rung > 0 && story.Options.Gardener != "" {
		which := text.Format("Rung {rung} of {rungs}, when {gardener} is your gardener",
			text.Int("rung", rung), text.Int("rungs", len(record.Content.Rungs())), text.Msg("gardener", describe.CardTitle(record.Content.Card(story.Options.Gardener))))
		list = prizes{{card: record.Content.Rungs()[rung-1], title: text.Format("A harder season to try"), text: which}}
	}
	most := 2
	if story.Options.Mode == sim.ModeSeason {
		most = 3
	}
	for i, f := range feats {
		if left := feats[i:]; len(list) == most-1 && len(left) > 1 {
			return append(list, restOf(left))
		}
		p := prize{card: f.Opens, title: text.Format("Feat: {feat}", describe.FeatArg(f)), text: describe.FeatText(f)}
		if p.card != nil && !record.Reached(p.card) {
			p.title = describe.AboutCard(p.card, "New card: {card}", "New gardener: {card}", "New town: {card}")
			p.text = cmp.Or(describe.SeedReward(f), text.Format("Won by the feat “{feat}”", describe.FeatArg(f)))
		}
		list = append(list, p)
	}
	return list
}

// restOf gathers the feats for which there is no room.
func restOf(feats []*progress.Feat) prize {
	var opened []string
	for _, f := range feats {
		if f.Opens != nil {
			opened = append(opened, describe.CardTitle(f.Opens).String())
		}
	}
	p := prize{title: text.Plural{"{count} more feat", "{count} more feats"}.Format(len(feats)), text: text.Format("See Progress, on the menu")}
	if len(opened) > 0 && len(opened) < 3 {
		p.text = text.Format("They open {cards}", text.Str("cards", text.List(opened...)))
	}
	return p
}

func nextPrize(f *progress.Feat) prize {
	title := text.Format("A feat to try: {feat}", describe.FeatArg(f))
	return prize{card: f.Opens, title: title, text: text.Sentences(describe.FeatText(f), describe.FeatReward(f)), ahead: true}
}

// draw sets the prizes in a row of a given width about y.
func (list prizes) draw(d *screen.Director, b *draw.Batch, y, width float32) {
	const gap = 12
	count := float32(len(list))
	row := ui.Row(screen.Middle, y, min(380, (width-gap*(count-1))/count), 54, gap, len(list))
	for i, p := range list {
		r, rim, mark := row.Next(), ui.Gold, b.Mark()
		if p.ahead {
			needs, _ := b.Atlas.Measure(p.text, ui.Sized(ui.Body, 16))
			r, rim = ui.Around(screen.Middle, y, max(r.W, needs+76), r.H), ui.Lilac.Fade(0.4)
		}
		screen.Outlined(b, r, rim, ui.Plum)
		FeatIcon(b, p.card, r.X+30, y)
		ui.Fit(b, p.title, r.X+60, y-11, r.W-70, ui.Sized(ui.Heading, 19))
		ui.Fit(b, p.text, r.X+60, y+13, r.W-70, ui.Sized(ui.Body, 16))
		screen.SlideIn(d, b, mark, 14+4*i)
	}
}

// FeatIcon pictures a feat by what it opens, or else as a rosette.
func FeatIcon(b *draw.Batch, opens *sim.Card, x, y float32) {
	if opens == nil {
		b.Place(art.IconRosette, x, y, 1, draw.White)
		return
	}
	cards.Token(b, opens, x, y, 44, 0)
}
