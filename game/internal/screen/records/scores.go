// Package records is the screens about past play: best scores, progress and history.
package records

import (
	"cmp"
	"slices"
	"strconv"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/watch"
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

// categories sort the tables by what was played. The last holds only the latest rounds.
var categories = [...]text.Message{
	describe.Mode(sim.ModeDusk), describe.Mode(sim.ModeSeason), "{#mode}Daily", describe.Mode(sim.ModeMeteors), describe.Mode(sim.ModeGarden), "{#rounds}Latest",
}

const (
	dailyCategory  = 2
	latestCategory = len(categories) - 1
)

func categoryOf(t save.Table) int {
	if t.Daily {
		return dailyCategory
	}
	return map[sim.Mode]int{sim.ModeSeason: 1, sim.ModeMeteors: 3, sim.ModeGarden: 4}[t.Mode]
}

// scores shows a table of scores beside the list of its category. Choosing a score plays its replay.
type scores struct {
	screen.Panel
	tables         [len(categories)][]save.Table
	category, open int
	first          int // of the tables that are listed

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

// NewScores returns the best scores, open at the table last played.
func NewScores(d *screen.Director) screen.Screen {
	d.Session.Store.Refresh()
	s := &scores{category: latestCategory}
	for i, table := range d.Session.Store.Tables() {
		category := categoryOf(table)
		if s.tables[category] = append(s.tables[category], table); i == 0 {
			s.category = category
		}
	}
	if len(d.Session.Store.Latest()) > 0 {
		s.tables[latestCategory] = make([]save.Table, 1)
	}
	if dailies := s.tables[dailyCategory]; len(dailies) > 0 {
		last := dailies[0]
		slices.SortStableFunc(dailies, func(a, b save.Table) int { return cmp.Compare(b.Seed, a.Seed) })
		if s.category == dailyCategory {
			s.open = slices.Index(dailies, last)
		}
	}
	s.turnTo(d, s.category, s.open)
	return s
}

// turnTo opens a table, and lists it among its neighbours.
func (s *scores) turnTo(d *screen.Director, category, open int) {
	tables := s.tables[category]
	s.category, s.open, s.rows, s.listed = category, max(0, min(open, len(tables)-1)), nil, nil
	s.first = s.open / tablesShown * tablesShown
	for i := s.first; i < min(len(tables), s.first+tablesShown); i++ {
		o, list := sim.Options(tables[i]), d.Session.Store.Latest()
		entry := listedTable{title: text.Format("Latest rounds"), rules: text.Format("The last few rounds, however they went")}
		if category != latestCategory {
			list, entry = d.Session.Store.Scores(tables[i]), listedTable{title: describe.TableTitle(o), rules: describe.TableRules(o)}
		}
		if entry.name = ui.Named("{#of scores}Table {number}", text.Int("number", i+1)); category != latestCategory && len(list) > 0 {
			entry.best = list[0].Points
		}
		if s.listed = append(s.listed, entry); i == s.open {
			s.page, s.rows = entry, scoreRows(list, category == latestCategory)
		}
	}
}

func scoreRows(list []save.Score, mixed bool) (rows []scoreRow) {
	for i, score := range list {
		row := scoreRow{Score: score, name: ui.Named("Score {rank}", text.Int("rank", i+1)), outcome: outcome(score), date: text.Date(score.Date.Local())}
		code, coded := progress.CodeOf(score.Options)
		switch o := score.Options; {
		case mixed:
			row.outcome = text.Commas(describe.ModeTitle(o), row.outcome)
		case o.Chosen && coded:
			row.outcome = text.Commas(row.outcome, code.String())
		case o.Chosen && !o.Daily:
			row.outcome = text.Commas(row.outcome, text.Format("{#random number}seed {seed}", text.Str("seed", strconv.FormatUint(o.Seed, 10))))
		}
		rows = append(rows, row)
	}
	return rows
}

// step opens the next table or the one before, going on to other categories.
func (s *scores) step(d *screen.Director, by int) {
	category, open := s.category, s.open+by
	for open < 0 || open >= len(s.tables[category]) {
		if category, open = (category+by+len(categories))%len(categories), 0; by < 0 {
			open = len(s.tables[category]) - 1
		}
	}
	s.turnTo(d, category, open)
}

func (*scores) Name() string { return "scores" }

func (s *scores) Reword(d *screen.Director) { s.turnTo(d, s.category, s.open) }

func (s *scores) Update(d *screen.Director) {
	if len(s.tables[latestCategory]) == 0 {
		if screen.BackButton(d, screen.Middle, 686) {
			d.Back()
		}
		return
	}
	// The widgets that are always there come first, so that the focus stays put when the table changes.
	x, _ := scoresPanel.Centre()
	titles := [...]string{"", s.page.title, ""} // the pager only says which way to step
	if by := d.UI.Pager(ui.Around(x, scoresPanel.Y+40, 620, 44), "{#of scores}Table", 1, titles[:]) - 1; by != 0 {
		s.step(d, by)
	}
	s.updateCategories(d)
	if screen.BackButton(d, screen.Middle, 688) {
		d.Back()
		return
	}
	s.updateFinder(d)
	list := ui.Column(draw.Rect{X: tablesPanel.X + 20, Y: tablesPanel.Y + 20, W: tablesPanel.W - 40, H: 55}, 2)
	for i := range s.listed {
		w := s.listed[i].name.Area(list.Next())
		if w.Text = s.listed[i].title; d.UI.Choice(w, s.first+i == s.open) {
			s.turnTo(d, s.category, s.first+i)
		}
	}
	s.rowsAt = len(d.UI.Widgets)
	rows := ui.Column(draw.Rect{X: scoresPanel.X + 28, Y: scoresPanel.Y + 114, W: scoresPanel.W - 56, H: 39}, 2)
	for i := range s.rows {
		row := &s.rows[i]
		w := row.name.Area(rows.Next())
		if w.Disabled = row.Replay == ""; d.UI.Press(w) {
			watch.Score(d, row.Score)
		}
	}
}

func (s *scores) updateCategories(d *screen.Director) {
	count := 0
	for _, tables := range s.tables {
		count += min(1, len(tables))
	}
	tabs := ui.Row(screen.Middle, tablesPanel.Y-22, 180, 42, 8, count)
	for category, tables := range s.tables {
		if len(tables) > 0 && d.UI.Tab(tabs.Next(), categories[category], category == s.category) {
			s.turnTo(d, category, 0)
		}
	}
}

// updateFinder moves through a category that is longer than its list: by a page, or far along a track.
func (s *scores) updateFinder(d *screen.Director) {
	count := len(s.tables[s.category])
	if count <= tablesShown {
		return
	}
	const strides = 30 // presses from end to end
	y, to := tablesPanel.Y+tablesPanel.H-36, s.open
	if d.UI.Press(ui.Widget{Kind: ui.KindIcon, Rect: ui.Around(tablesPanel.X+44, y, 46, 46), Label: "Previous page", Icon: art.SkinArrow, Leftward: true}) {
		to = s.first - tablesShown
	}
	if d.UI.Press(ui.Widget{Kind: ui.KindIcon, Rect: ui.Around(tablesPanel.X+96, y, 46, 46), Label: "Next page", Icon: art.SkinArrow}) {
		to = s.first + tablesShown
	}
	track := draw.Rect{X: tablesPanel.X + 124, Y: y - 22, W: tablesPanel.W - 140, H: 44}
	scrub := d.UI.Scrubber(track, "{#verb}Find", "", float32(s.open)/float32(count-1))
	if to += scrub.Step*max(tablesShown, count/strides) - tablesShown*int(max(-1, min(d.Input.Wheel, 1))); scrub.Pointed {
		to = int(scrub.To*float32(count-1) + 0.5)
	}
	if to = max(0, min(to, count-1)); to != s.open {
		s.turnTo(d, s.category, to)
	}
}

func (s *scores) Draw(d *screen.Director, b *draw.Batch) {
	b.Text(text.Format("Best scores"), screen.Middle, 34, ui.Sized(ui.Title, 40))
	if len(s.listed) == 0 {
		art.Panel(b, ui.Around(screen.Middle, 300, 560, 300))
		cast.Portrait(b, d.Session.Rules.Kind("gardener"), screen.Middle, 250, 140, d.Clock)
		b.Text(text.Format("Nothing has been harvested yet.\nPlay a round, and it will be here to watch again."), screen.Middle, 366, ui.Centred(ui.Body))
		return
	}
	art.Panel(b, tablesPanel)
	for i := range s.listed {
		s.drawListed(b, &d.UI.Widgets[s.rowsAt-len(s.listed)+i], i)
	}
	art.Panel(b, scoresPanel)
	x, _ := scoresPanel.Centre()
	ui.Fit(b, s.page.rules, x, scoresPanel.Y+78, scoresPanel.W-60, ui.Centred(ui.Aside))
	ui.Divider(b, x, scoresPanel.Y+101, 1)
	for i := range s.rows {
		s.rows[i].draw(b, &d.UI.Widgets[s.rowsAt+i], i)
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
		ui.Number(b, entry.best, r.X+r.W-12, r.Y+18, ui.Flush(ui.Coloured(ui.Sized(ui.Label, min(17, 140/screen.Digits(entry.best))), ui.Mint)))
	}
}

func (row *scoreRow) draw(b *draw.Batch, w *ui.Widget, i int) {
	x, y := w.Rect.X, w.Rect.Y+w.Rect.H/2
	ui.Plate(b, w.Rect, ui.Plum.Fade(0.55*float32(1-i%2)))
	ui.LitRow(b, w)
	ui.Number(b, i+1, x+42, y, ui.Flush(ui.Coloured(ui.Body, ui.Lilac)))
	ui.Number(b, row.Points, x+186, y, ui.Flush(ui.Sized(ui.Heading, min(24, 190/screen.Digits(row.Points)))))
	ui.Fit(b, row.outcome, x+210, y, 280, ui.Sized(ui.Body, 19))
	ui.Fit(b, row.date, x+616, y, 122, ui.Flush(ui.Sized(ui.Body, 17)))
	if !w.Disabled {
		b.Place(art.IconPlay, x+642, y, 0.5, draw.White)
		ui.Fit(b, text.Format("{#a replay}Watch"), x+658, y, w.Rect.W-664, ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint))
	}
}

func outcome(s save.Score) string {
	season, day := s.Options.Mode == sim.ModeSeason, text.Int("day", s.Day)
	switch {
	case s.Unranked && season:
		return text.Format("day {day}, not ranked", day)
	case s.Unranked:
		return text.Format("not ranked")
	case season && s.Day > s.Options.SeasonDays():
		return text.Format("won, and on to day {day}", day)
	case season && s.Cause == sim.Finale:
		return text.Format("lost to the boss")
	case season && !s.Won():
		return text.Format("fell on day {day}", day)
	case season:
		return text.Format("won")
	case s.Options.Mode == sim.ModeMeteors && s.Ticks > 0:
		return text.Plural{"{count} popped in {time}"}.Format(s.Tally.Popped, describe.ClockArg(s.Ticks))
	case s.Options.Mode == sim.ModeMeteors:
		return text.Plural{"{count} popped"}.Format(s.Tally.Popped)
	case s.Fallen:
		return text.Format("the city fell")
	}
	return text.Plural{"{count} harvested"}.Format(s.Tally.Harvested)
}
