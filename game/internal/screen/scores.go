package screen

import (
	"cmp"
	"slices"
	"strconv"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const tablesShown = 8

var (
	tablesPanel = draw.Rect{X: 30, Y: 112, W: 400, H: 544}
	scoresPanel = draw.Rect{X: 442, Y: 112, W: 808, H: 544}
)

// shelves sort the tables by what was played. The last holds only the latest rounds.
var shelves = [...]text.Message{
	describe.Mode(sim.ModeDusk), describe.Mode(sim.ModeSeason), "{#mode}Daily", describe.Mode(sim.ModeMeteors), describe.Mode(sim.ModeGarden), "Latest",
}

const (
	dailyShelf  = 2
	latestShelf = len(shelves) - 1
)

func shelfOf(t save.Table) int {
	if t.Daily {
		return dailyShelf
	}
	return map[sim.Mode]int{sim.ModeSeason: 1, sim.ModeMeteors: 3, sim.ModeGarden: 4}[t.Mode]
}

// scores shows a table of scores beside the list of its shelf. Choosing a score plays its replay.
type scores struct {
	panelled
	tables      [len(shelves)][]save.Table
	shelf, open int
	first       int // of the tables that are listed

	listed []listedTable // only these and the page are put into words, however many tables there are
	page   listedTable
	rows   []scoreRow
	rowsAt int // the place of the first row's widget; the list's follow the rows
}

type listedTable struct {
	name         ui.Name
	title, rules string
	best         int
}

type scoreRow struct {
	save.Score
	name          ui.Name
	outcome, date string
}

func newScores(d *Director) *scores {
	d.session.Store.Refresh()
	s := &scores{shelf: latestShelf}
	for i, table := range d.session.Store.Tables() {
		shelf := shelfOf(table)
		if s.tables[shelf] = append(s.tables[shelf], table); i == 0 {
			s.shelf = shelf
		}
	}
	if len(d.session.Store.Latest()) > 0 {
		s.tables[latestShelf] = make([]save.Table, 1)
	}
	if dailies := s.tables[dailyShelf]; len(dailies) > 0 {
		last := dailies[0]
		slices.SortStableFunc(dailies, func(a, b save.Table) int { return cmp.Compare(b.Seed, a.Seed) })
		if s.shelf == dailyShelf {
			s.open = slices.Index(dailies, last)
		}
	}
	s.turnTo(d, s.shelf, s.open)
	return s
}

// turnTo opens a table, and lists it among its neighbours.
func (s *scores) turnTo(d *Director, shelf, open int) {
	tables := s.tables[shelf]
	s.shelf, s.open, s.rows, s.listed = shelf, max(0, min(open, len(tables)-1)), nil, nil
	s.first = s.open / tablesShown * tablesShown
	for i := s.first; i < min(len(tables), s.first+tablesShown); i++ {
		o, list := sim.Options(tables[i]), d.session.Store.Latest()
		entry := listedTable{title: text.Format("Latest rounds"), rules: text.Format("The last few rounds, however they went")}
		if shelf != latestShelf {
			list, entry = d.session.Store.Scores(tables[i]), listedTable{title: tableTitle(o), rules: tableRules(o)}
		}
		if entry.name = ui.Named("Table {number}", text.Int("number", i+1)); shelf != latestShelf && len(list) > 0 {
			entry.best = list[0].Points
		}
		if s.listed = append(s.listed, entry); i == s.open {
			s.page, s.rows = entry, scoreRows(list, shelf == latestShelf)
		}
	}
}

func scoreRows(list []save.Score, mixed bool) (rows []scoreRow) {
	for i, score := range list {
		row := scoreRow{Score: score, name: ui.Named("Score {rank}", text.Int("rank", i+1)), outcome: outcome(score), date: text.Date(score.Date.Local())}
		code, coded := progress.CodeOf(score.Options)
		switch o := score.Options; {
		case mixed:
			row.outcome = text.Commas(modeTitle(o), row.outcome)
		case o.Chosen && coded:
			row.outcome = text.Commas(row.outcome, code.String())
		case o.Chosen && !o.Daily:
			row.outcome = text.Commas(row.outcome, text.Format("{#random number}seed {seed}", text.Str("seed", strconv.FormatUint(o.Seed, 10))))
		}
		rows = append(rows, row)
	}
	return rows
}

// step opens the next table or the one before, going on to other shelves.
func (s *scores) step(d *Director, by int) {
	shelf, open := s.shelf, s.open+by
	for open < 0 || open >= len(s.tables[shelf]) {
		if shelf, open = (shelf+by+len(shelves))%len(shelves), 0; by < 0 {
			open = len(s.tables[shelf]) - 1
		}
	}
	s.turnTo(d, shelf, open)
}

func (*scores) name() string { return "scores" }

func (s *scores) update(d *Director) {
	if len(s.tables[latestShelf]) == 0 {
		if backButton(d, middle, 686) {
			d.back()
		}
		return
	}
	// The widgets that are always there come first, so that the focus stays put when the table changes.
	x, _ := scoresPanel.Centre()
	titles := [...]string{"", s.page.title, ""} // the pager only says which way to step
	if by := d.ui.Pager(ui.Around(x, scoresPanel.Y+40, 620, 44), "Table", 1, titles[:]) - 1; by != 0 {
		s.step(d, by)
	}
	s.updateShelves(d)
	if backButton(d, middle, 688) {
		d.back()
		return
	}
	s.updateFinder(d)
	list := ui.Column(draw.Rect{X: tablesPanel.X + 20, Y: tablesPanel.Y + 20, W: tablesPanel.W - 40, H: 55}, 2)
	for i := range s.listed {
		w := s.listed[i].name.Area(list.Next())
		if w.Text = s.listed[i].title; d.ui.Choice(w, s.first+i == s.open) {
			s.turnTo(d, s.shelf, s.first+i)
		}
	}
	s.rowsAt = len(d.ui.Widgets)
	rows := ui.Column(draw.Rect{X: scoresPanel.X + 28, Y: scoresPanel.Y + 114, W: scoresPanel.W - 56, H: 39}, 2)
	for i := range s.rows {
		row := &s.rows[i]
		w := row.name.Area(rows.Next())
		if w.Disabled = row.Replay == ""; d.ui.Press(w) {
			watchScore(d, row.Score)
		}
	}
}

func (s *scores) updateShelves(d *Director) {
	count := 0
	for _, tables := range s.tables {
		count += min(1, len(tables))
	}
	tabs := ui.Row(middle, tablesPanel.Y-22, 180, 42, 8, count)
	for shelf, tables := range s.tables {
		if len(tables) > 0 && d.ui.Tab(tabs.Next(), shelves[shelf], shelf == s.shelf) {
			s.turnTo(d, shelf, 0)
		}
	}
}

// updateFinder moves through a shelf that is longer than its list: by a page, or far along a track.
func (s *scores) updateFinder(d *Director) {
	count := len(s.tables[s.shelf])
	if count <= tablesShown {
		return
	}
	const strides = 30 // presses from end to end
	y, to := tablesPanel.Y+tablesPanel.H-36, s.open
	if d.ui.Press(ui.Widget{Kind: ui.KindIcon, Rect: ui.Around(tablesPanel.X+44, y, 46, 46), Label: "Previous page", Icon: art.SkinArrow, Leftward: true}) {
		to = s.first - tablesShown
	}
	if d.ui.Press(ui.Widget{Kind: ui.KindIcon, Rect: ui.Around(tablesPanel.X+96, y, 46, 46), Label: "Next page", Icon: art.SkinArrow}) {
		to = s.first + tablesShown
	}
	track := draw.Rect{X: tablesPanel.X + 124, Y: y - 22, W: tablesPanel.W - 140, H: 44}
	scrub := d.ui.Scrubber(track, "Find", "", float32(s.open)/float32(count-1))
	if to += scrub.Step*max(tablesShown, count/strides) - tablesShown*int(max(-1, min(d.in.Wheel, 1))); scrub.Pointed {
		to = int(scrub.To*float32(count-1) + 0.5)
	}
	if to = max(0, min(to, count-1)); to != s.open {
		s.turnTo(d, s.shelf, to)
	}
}

func (s *scores) draw(d *Director, b *draw.Batch) {
	b.Text(text.Format("Best scores"), middle, 34, ui.Sized(ui.Title, 40))
	if len(s.listed) == 0 {
		art.Panel(b, ui.Around(middle, 300, 560, 300))
		cast.Portrait(b, d.session.Rules.Kind("gardener"), middle, 250, 140, d.clock)
		b.Text(text.Format("Nothing has been harvested yet.\nPlay a round, and it will be here to watch again."), middle, 366, ui.Centred(ui.Body))
		return
	}
	art.Panel(b, tablesPanel)
	for i := range s.listed {
		s.drawListed(b, &d.ui.Widgets[s.rowsAt-len(s.listed)+i], i)
	}
	art.Panel(b, scoresPanel)
	x, _ := scoresPanel.Centre()
	ui.Fit(b, s.page.rules, x, scoresPanel.Y+78, scoresPanel.W-60, ui.Centred(ui.Aside))
	ui.Divider(b, x, scoresPanel.Y+101, 1)
	for i := range s.rows {
		s.rows[i].draw(b, &d.ui.Widgets[s.rowsAt+i], i)
	}
}

func (s *scores) drawListed(b *draw.Batch, w *ui.Widget, i int) {
	entry, r, title := &s.listed[i], w.Rect, ui.Sized(ui.Label, 18)
	if s.first+i == s.open {
		ui.Plate(b, r, ui.Plum)
		title.Color = ui.Gold
	}
	ui.LitRow(b, w)
	ui.Fit(b, entry.title, r.X+18, r.Y+18, r.W-126, title)
	ui.Fit(b, entry.rules, r.X+18, r.Y+40, r.W-30, ui.Sized(ui.Aside, 15))
	if entry.best > 0 {
		b.Number(entry.best, r.X+r.W-12, r.Y+18, ui.Flush(ui.Coloured(ui.Sized(ui.Label, min(17, 140/digits(entry.best))), ui.Mint)))
	}
}

func (row *scoreRow) draw(b *draw.Batch, w *ui.Widget, i int) {
	x, y := w.Rect.X, w.Rect.Y+w.Rect.H/2
	ui.Plate(b, w.Rect, ui.Plum.Fade(0.55*float32(1-i%2)))
	ui.LitRow(b, w)
	b.Number(i+1, x+42, y, ui.Flush(ui.Coloured(ui.Body, ui.Lilac)))
	b.Number(row.Points, x+186, y, ui.Flush(ui.Sized(ui.Heading, min(24, 190/digits(row.Points)))))
	ui.Fit(b, row.outcome, x+210, y, 292, ui.Sized(ui.Body, 19))
	b.Text(row.date, x+630, y, ui.Flush(ui.Sized(ui.Body, 17)))
	if !w.Disabled {
		b.Place(art.IconPlay, x+660, y, 0.5, draw.White)
		b.Text(text.Format("Watch"), x+676, y, ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint))
	}
}
