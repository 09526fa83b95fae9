package screen

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

var scoresPanel = draw.Rect{X: 190, Y: 84, W: 900, H: 566}

// scores shows one table of scores at a time. Choosing a row plays its replay.
type scores struct {
	panelled
	titles []string
	pages  []scorePage
	open   int
}

type scorePage struct {
	rules string // what its rounds were played under
	rows  []scoreRow
}

type scoreRow struct {
	save.Score
	label, outcome, date string
}

func newScores(d *Director) *scores {
	d.session.Store.Refresh()
	s := &scores{}
	for _, table := range d.session.Store.Tables() {
		o := sim.Options(table)
		s.add(modeTitle(o)+", "+o.Difficulty.String(), describe(o), d.session.Store.Scores(table), false)
	}
	if latest := d.session.Store.Latest(); len(latest) > 0 {
		s.add("Latest rounds", "The last few rounds, however they went", latest, true)
	}
	return s
}

func (s *scores) add(title, rules string, list []save.Score, mixed bool) {
	page := scorePage{rules: rules}
	for i, score := range list {
		row := scoreRow{Score: score, label: fmt.Sprint("Score ", i+1), outcome: outcome(score), date: score.Date.Local().Format("2 Jan 2006")}
		if mixed {
			row.outcome = modeTitle(score.Options) + ", " + row.outcome
		}
		page.rows = append(page.rows, row)
	}
	s.titles, s.pages = append(s.titles, title), append(s.pages, page)
}

func modeTitle(o sim.Options) string {
	if o.Daily {
		return fmt.Sprintf("Daily %d-%02d-%02d", o.Seed/10000, o.Seed/100%100, o.Seed%100)
	}
	name := o.Mode.String()
	return strings.ToUpper(name[:1]) + name[1:]
}

// describe lists what sets a table apart, beyond its mode and difficulty.
func describe(o sim.Options) string {
	usual, parts := sim.DefaultOptions(o.Mode, o.Seed), []string{"Aimed by " + o.Aim.String()}
	note := func(differs bool, text string) {
		if differs {
			parts = append(parts, text)
		}
	}
	note(o.Players == 2, "two players")
	note(o.CityHealth != usual.CityHealth, fmt.Sprint("city health ", o.CityHealth))
	note(o.Speed != usual.Speed, fmt.Sprint("speed ", o.Speed, "%"))
	note(o.RoundSeconds != usual.RoundSeconds, fmt.Sprint(o.RoundSeconds, " s rounds"))
	note(o.AutoWater, "auto-water")
	note(o.Unfallable, "city cannot fall")
	return strings.Join(parts, " · ")
}

func outcome(s save.Score) string {
	switch {
	case s.Unranked:
		return "not ranked"
	case s.Options.Mode == sim.ModeSeason && s.Fallen:
		return fmt.Sprint("fell on day ", s.Day)
	case s.Options.Mode == sim.ModeSeason:
		return fmt.Sprintf("won, %d days", s.Day)
	case s.Options.Mode == sim.ModeMeteors:
		return fmt.Sprint(s.Tally.Popped, " popped")
	case s.Fallen:
		return "the city fell"
	}
	return fmt.Sprint(s.Tally.Harvested, " harvested")
}

func (*scores) name() string { return "scores" }

func (s *scores) update(d *Director) {
	if len(s.pages) > 0 {
		s.open = d.ui.Pager(ui.Around(middle, scoresPanel.Y+44, 480, 48), "Table", s.open, s.titles)
		rows := ui.Column(draw.Rect{X: scoresPanel.X + 40, Y: scoresPanel.Y + 128, W: scoresPanel.W - 80, H: 40}, 2)
		for i := range s.pages[s.open].rows {
			row := &s.pages[s.open].rows[i]
			if d.ui.Press(ui.Widget{Kind: ui.KindArea, Rect: rows.Next(), Label: row.label, Disabled: row.Replay == ""}) {
				watchScore(d, row.Score)
			}
		}
	}
	if backButton(d, middle, 686) {
		d.back()
	}
}

func (s *scores) draw(d *Director, b *draw.Batch) {
	b.Text("Best scores", middle, 44, ui.Title)
	if len(s.pages) == 0 {
		art.Panel(b, ui.Around(middle, 300, 560, 300))
		cast.Portrait(b, sim.KindGardener, middle, 250, 140, d.clock)
		b.Text("Nothing has been harvested yet.\nPlay a round, and it will be here to watch again.", middle, 366, ui.Centred(ui.Body))
		return
	}
	art.Panel(b, scoresPanel)
	page := &s.pages[s.open]
	ui.Fit(b, page.rules, middle, scoresPanel.Y+86, scoresPanel.W-80, ui.Centred(ui.Aside))
	ui.Divider(b, middle, scoresPanel.Y+112, 1)
	for i := range min(len(page.rows), len(d.ui.Widgets)-2) {
		row, w := &page.rows[i], &d.ui.Widgets[1+i]
		x, y := w.Rect.X, w.Rect.Y+w.Rect.H/2
		ui.Plate(b, w.Rect, ui.Plum.Fade(0.55*float32(1-i%2)))
		ui.LitRow(b, w)
		b.Number(i+1, x+50, y, ui.Flush(ui.Coloured(ui.Body, ui.Lilac)))
		b.Number(row.Points, x+210, y, ui.Flush(ui.Sized(ui.Heading, 24)))
		ui.Fit(b, row.outcome, x+246, y, 290, ui.Body)
		b.Text(row.date, x+670, y, ui.Flush(ui.Sized(ui.Body, 18)))
		if !w.Disabled {
			b.Place(art.IconPlay, x+716, y, 0.5, draw.White)
			b.Text("Watch", x+734, y, ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint))
		}
	}
}
