package screen

import (
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const seasonsShown = 7

// history lists past seasons with their builds, the latest first.
type history struct {
	rows   []historyRow
	pages  []string
	page   int
	rowsAt int // the place of the first row's widget
}

type historyRow struct {
	*progress.Story
	name             ui.Name
	outcome, setting string
}

func newHistory(seasons []*progress.Story) (h history) {
	for i, s := range seasons {
		h.rows = append(h.rows, historyRow{s, ui.Named("Season {number}", text.Int("number", i+1)), shortOutcome(s), text.Dots(tableTitle(s.Options), dateOf(s))})
		if i%seasonsShown == 0 {
			h.pages = append(h.pages, text.Format("{first} to {last} of {all}",
				text.Int("first", i+1), text.Int("last", min(i+seasonsShown, len(seasons))), text.Int("all", len(seasons))))
		}
	}
	return h
}

func dateOf(s *progress.Story) string { return text.Date(s.Date.Local()) }

func (h *history) shown() []historyRow {
	return h.rows[h.page*seasonsShown : min(len(h.rows), (h.page+1)*seasonsShown)]
}

func (h *history) update(d *Director) {
	if len(h.pages) > 1 {
		h.page = d.ui.Pager(ui.Around(middle, progressPanel.Y+progressPanel.H-36, 380, 42), "Page", h.page, h.pages)
	}
	h.rowsAt = len(d.ui.Widgets)
	rows := ui.Column(draw.Rect{X: progressPanel.X + 26, Y: progressPanel.Y + 22, W: progressPanel.W - 52, H: 62}, 3)
	for _, row := range h.shown() {
		w := row.name.Area(rows.Next())
		if w.Text = row.outcome; d.ui.Press(w) {
			r := newReport(*row.Story, d.session.Store.Progress())
			r.title, r.verdict = row.outcome, dateOf(row.Story)
			d.open(&pastSeason{report: r})
		}
	}
}

func (h *history) draw(d *Director, b *draw.Batch) {
	if len(h.rows) == 0 {
		cast.Portrait(b, d.session.Rules.Kind("gardener"), middle, 330, 140, d.clock)
		b.Text(text.Format("No season has been played yet.\nEach one will be kept here, with its garden and its cards."), middle, 446, ui.Centred(ui.Body))
	}
	for i, row := range h.shown() {
		w := &d.ui.Widgets[h.rowsAt+i]
		x, y, outcome := w.Rect.X, w.Rect.Y+w.Rect.H/2, ui.Sized(ui.Label, 20)
		ui.Plate(b, w.Rect, ui.Plum.Fade(0.55*float32(1-i%2)))
		ui.LitRow(b, w)
		if row.Won {
			outcome.Color = ui.Gold
		}
		b.Text(row.outcome, x+20, y-12, outcome)
		ui.Fit(b, row.setting, x+20, y+14, 290, ui.Sized(ui.Aside, 16))
		b.Bytes(d.short(row.Points, 100_000_000), x+440, y, ui.Flush(ui.Sized(ui.Heading, 22)))
		for j, bed := range &row.Beds {
			cast.Bed(b, bed.Kind, bed.Level, x+486+44*float32(j), y+20, 0.3, d.clock+float32(j))
		}
		for j, held := range row.Cards[:min(5, len(row.Cards))] {
			cards.Token(b, held.Card, x+952+45*float32(j), y, 42, 0)
		}
	}
}

// pastSeason shows the results of a season from the history.
type pastSeason struct {
	crowded
	report *report
}

func (*pastSeason) name() string { return "history" }

func (p *pastSeason) update(d *Director) {
	left, right := p.report.buttons()
	back := d.ui.Button(left, "Back")
	if d.ui.Press(ui.Widget{Rect: right, Label: "Play this season", Disabled: p.report.share == "" || !d.session.HasCodes()}) {
		code, _ := progress.CodeOf(p.report.Options) // it has one to share
		playCode(d, code)
		return
	}
	if p.report.copyButton(d); back || d.ui.Back() {
		d.back()
	}
}

func (p *pastSeason) draw(d *Director, b *draw.Batch) { p.report.draw(d, b) }
