package records

import (
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/screen/results"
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
	pages  screen.Pages
	rowsAt int // the place of the first row's widget
}

type historyRow struct {
	*progress.Story
	name             ui.Name
	outcome, setting string
}

func newHistory(seasons []*progress.Story) (h history) {
	for i, s := range seasons {
		h.rows = append(h.rows, historyRow{s, ui.Named("Season {number}", text.Int("number", i+1)), describe.ShortOutcome(s), text.Dots(describe.TableTitle(s.Options), dateOf(s))})
	}
	h.pages = screen.NewPages(len(seasons), seasonsShown)
	return h
}

func dateOf(s *progress.Story) string { return text.Date(s.Date.Local()) }

func (h *history) shown() []historyRow { return screen.OnPage(&h.pages, h.rows) }

func (h *history) update(d *screen.Director) {
	h.pages.Turn(d, ui.Around(screen.Middle, progressPanel.Y+progressPanel.H-36, 380, 42))
	h.rowsAt = len(d.UI.Widgets)
	rows := ui.Column(draw.Rect{X: progressPanel.X + 26, Y: progressPanel.Y + 22, W: progressPanel.W - 52, H: 62}, 3)
	for _, row := range h.shown() {
		w := row.name.Area(rows.Next())
		if w.Text = row.outcome; d.UI.Press(w) {
			r := results.New(*row.Story, d.Session.Store.Progress())
			r.Title, r.Verdict = row.outcome, dateOf(row.Story)
			d.Open(&pastSeason{report: r})
		}
	}
}

func (h *history) draw(d *screen.Director, b *draw.Batch) {
	if len(h.rows) == 0 {
		cast.Portrait(b, d.Session.Rules.Kind("gardener"), screen.Middle, 330, 140, d.Clock)
		b.Text(text.Format("No season has been played yet.\nEach one will be kept here, with its garden and its cards."), screen.Middle, 446, ui.Centred(ui.Body))
	}
	for i, row := range h.shown() {
		w := &d.UI.Widgets[h.rowsAt+i]
		x, y, outcome := w.Rect.X, w.Rect.Y+w.Rect.H/2, ui.Sized(ui.Label, 20)
		ui.Plate(b, w.Rect, ui.Plum.Fade(0.55*float32(1-i%2)))
		ui.LitRow(b, w)
		if row.Won {
			outcome.Color = ui.Gold
		}
		ui.Fit(b, row.outcome, x+20, y-12, 290, outcome)
		ui.Fit(b, row.setting, x+20, y+14, 290, ui.Sized(ui.Aside, 16))
		b.Bytes(d.Short(row.Points, 100_000_000), x+440, y, ui.Flush(ui.Sized(ui.Heading, 22)))
		for j, bed := range &row.Beds {
			cast.Bed(b, bed.Kind, nil, bed.Level, x+486+44*float32(j), y+20, 0.3, d.Clock+float32(j))
		}
		for j, held := range row.Cards[:min(5, len(row.Cards))] {
			cards.Token(b, held.Card, x+952+45*float32(j), y, 42, 0)
		}
	}
}

// pastSeason shows the results of a season from the history.
type pastSeason struct {
	screen.FullPage
	report *results.Report
}

func (*pastSeason) Name() string { return "history" }

func (*pastSeason) Reload(*screen.Director) bool { return false }

func (p *pastSeason) Update(d *screen.Director) {
	left, right := p.report.Buttons()
	back := d.UI.Button(left, "{#go back}Back")
	if d.UI.Press(ui.Widget{Rect: right, Label: "Play this season", Disabled: p.report.Share == "" || !d.Session.HasCodes()}) {
		code, _ := progress.CodeOf(p.report.Options) // it has one to share
		play.AskForCode(d, code)
		return
	}
	if p.report.CopyButton(d); back || d.UI.Back() {
		d.Back()
	}
}

func (p *pastSeason) Draw(d *screen.Director, b *draw.Batch) { p.report.Draw(d, b) }
