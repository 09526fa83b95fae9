package screen

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// report is a round's story in words and figures, for the results and the history.
type report struct {
	progress.Story
	title, outcome, aside string
	verdict               string // where the score stands
	newBest               bool
	figures               []tally
	par                   progress.Par
	prizes                prizes
	setting               string
	work                  [sim.Beds]string // of each guard and helper
	share                 string           // what can be copied, if anything
	shareLabel            text.Message
}

type tally struct {
	label text.Message
	count int
	icon  string // of those that are always shown
}

// newReport tells a story that needs no round, as the history does.
func newReport(story progress.Story, record *progress.Record) *report {
	t, o := story.Tally, story.Options
	r := &report{Story: story, prizes: prizesOf(&story, record), setting: tableTitle(o), figures: []tally{
		{"Plants harvested", t.Harvested, "sunberry"},
		{"Plants uprooted", t.Uprooted, "weed"},
		{"Plants watered", t.Watered, "gardener"},
		{"Meteors popped", t.Popped, "rock"},
		{label: "Best chain", count: t.BestChain},
		{label: "Best fruit", count: t.BestFruit},
	}}
	switch {
	case o.Mode == sim.ModeSeason:
		r.outcome, r.aside = seasonOutcome(&story), seasonLosses(&story)
		if o.Gardener != "" {
			r.setting = text.Format("Gardener {name}", text.Str("name", r.setting))
		}
	case o.Daily:
		r.share, r.shareLabel = dailyLine(&story), "Copy result"
		r.aside = text.Dots(modeTitle(o), streakText(story.Streak), describeDaily(o), bests(t))
	default:
		r.aside = bests(t)
	}
	for i, bed := range &story.Beds {
		if bed.Work.Season > 0 {
			r.work[i] = describe.DutyDone(bed.Kind, bed.Work.Season)
		}
	}
	if code, has := progress.CodeOf(o); has {
		r.share, r.shareLabel = code.String(), "Copy code"
	}
	return r
}

// reportOn tells of the round that has just been played.
func reportOn(s *session.Session) *report {
	run, record := s.Run, s.Store.Progress()
	r := newReport(s.Story(), record)
	r.par = run.Par
	if next := record.Next(); len(r.prizes) == 0 && next != nil && r.Options.Gardener != "" && run.Pilot != nil {
		r.prizes = prizes{nextPrize(next)}
	}
	switch {
	case run.World.Tampered:
		r.verdict = text.Format("Changed in the workbench, so it sets no score")
		r.share = "" // neither a code nor a daily's line would be true of it
	case run.Overtaken:
		r.verdict = text.Format("Played on in another copy, so it sets no score")
	case run.Rank == 1 && r.Points > 0:
		r.verdict, r.newBest = text.Format("A new best!"), true
	case run.Rank > 1:
		r.verdict = text.Format("Rank {rank}. Your best is {points}", text.Int("rank", run.Rank), text.Int("points", run.Best))
	case run.Best > 0:
		r.verdict = text.Format("Your best is {points}", text.Int("points", run.Best))
	}
	return r
}

func (r *report) isSeason() bool  { return r.Options.Mode == sim.ModeSeason }
func (r *report) hasMedals() bool { return r.par != progress.Par{} }

// The heights of the parts of a round's panel.
const (
	roundHead   = 432
	medalsRow   = 70
	prizesRow   = 66
	buttonsRow  = 86
	buttonsLine = 688 // below a panel that fills the field
)

func (r *report) panel() draw.Rect {
	if r.isSeason() {
		return seasonPanel
	}
	return ui.Around(middle, 360, 800, roundHead+medalsRow*curve.If(r.hasMedals())+prizesRow*curve.If(len(r.prizes) > 0)+buttonsRow)
}

// buttons returns the places of a screen's two buttons. Call copyButton after adding them.
func (r *report) buttons() (left, right draw.Rect) {
	row := r.buttonRow()
	return row.Next(), row.Next()
}

func (r *report) buttonRow() ui.Stack {
	panel := r.panel()
	switch {
	case r.isSeason():
		return ui.Row(middle, buttonsLine, 250, 48, 30, 2)
	case r.share != "":
		return ui.Row(middle, panel.Y+panel.H-50, 226, 52, 26, 3)
	}
	return ui.Row(middle, panel.Y+panel.H-50, 260, 52, 36, 2)
}

func (r *report) copyButton(d *Director) {
	row := r.buttonRow()
	row.Next()
	row.Next()
	if r.share != "" && d.ui.Press(ui.Widget{Rect: row.Next(), Label: r.shareLabel, Text: r.share, Icon: art.IconCopy}) {
		d.copy(r.share)
	}
}

func (r *report) draw(d *Director, b *draw.Batch) {
	if r.isSeason() {
		r.drawSeason(d, b)
		return
	}
	panel := r.panel()
	titled(b, panel, r.title)
	ui.Fit(b, r.outcome, middle, panel.Y+120, panel.W-60, ui.Centred(ui.Body))
	r.drawScore(d, b, panel.Y+170, 66)
	row := ui.Row(middle, panel.Y+332, 170, 108, 10, 4)
	for i, figure := range r.figures[:4] {
		tile, mark := row.Next(), b.Mark()
		x, _ := tile.Centre()
		ui.Plate(b, tile, ui.Plum.Fade(0.8))
		cast.Portrait(b, d.session.Rules.Kind(figure.icon), x-40, tile.Y+40, 60, d.clock)
		b.Number(figure.count, x+34, tile.Y+42, ui.Centred(ui.Sized(ui.Heading, min(36, 46-10*digits(figure.count)/2))))
		ui.Fit(b, figure.label.String(), x, tile.Y+88, tile.W-8, ui.Centred(ui.Sized(ui.Body, 17)))
		deal(d, b, mark, 2+2*i)
	}
	ui.Fit(b, r.aside, middle, panel.Y+410, panel.W-60, ui.Centred(ui.Aside))
	y := panel.Y + roundHead
	if r.hasMedals() {
		r.drawMedals(d, b, y+medalsRow/2)
		y += medalsRow
	}
	r.prizes.draw(d, b, y+prizesRow/2, panel.W-60)
}

// drawScore counts the points up, and says where they stand.
func (r *report) drawScore(d *Director, b *draw.Batch, y, size float32) {
	counting := float64(curve.Arrive(d.age / 0.9))
	b.Number(int(float64(r.Points)*counting), middle, y, ui.Coloured(ui.Sized(ui.Title, min(size, 440/digits(r.Points))), ui.Cream))
	y += size/2 + 16
	b.Text(text.Format("Points earned"), middle, y, ui.Centred(ui.Aside))
	ui.Fit(b, r.verdict, middle, y+28, 340, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 19), ui.Mint)))
	for _, side := range [...]float32{-1, 1} {
		if r.newBest {
			b.Place(art.IconTrophy, middle+side*82, y+28, 0.62+0.05*curve.Wave(d.clock, 1.2), draw.White)
		}
	}
}

var medalIcons = [progress.Gold]draw.Picture{art.IconBronze, art.IconSilver, art.IconGold}

func (r *report) drawMedals(d *Director, b *draw.Batch, y float32) {
	row := ui.Row(middle, y, 230, 56, 10, len(medalIcons))
	for i, icon := range medalIcons {
		tile, mark := row.Next(), b.Mark()
		won, best := progress.Medal(i) < r.Medal, progress.Medal(i+1) == r.Medal
		outlined(b, tile, ui.Gold.Fade(curve.If(best)), ui.Plum.Fade(0.4+0.6*curve.If(won)))
		size := 0.8 + curve.If(won)*(0.25+0.5*curve.Hump((d.age-0.8-0.25*float32(i))/0.4))
		b.Place(icon, tile.X+32, y, size, draw.White.Fade(0.4+0.6*curve.If(won)))
		style := ui.Sized(ui.Aside, min(19, 120/digits(r.par[i])))
		if won {
			style.Color, style.Weight = ui.Gold, draw.Bold
		}
		b.Bytes(d.format(describe.MedalMarks[i], text.Int("points", r.par[i])), tile.X+60, y, style)
		deal(d, b, mark, 10+i)
	}
}

// outlined draws a plate with a rim.
func outlined(b *draw.Batch, r draw.Rect, rim, fill draw.Color) {
	ui.Plate(b, r.Inset(-2), rim)
	ui.Plate(b, r, fill)
}

func digits(n int) (count float32) {
	for count = 1; n >= 10; n /= 10 {
		count++
	}
	return count
}
