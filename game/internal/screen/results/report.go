// Package results sets out a finished round's story, for the end of the round and for the history.
package results

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// Report is a round's story in words and figures, for the results and the history.
type Report struct {
	progress.Story
	Title, Outcome, Aside string
	Verdict               string // where the score stands
	newBest               bool
	figures               []tally
	par                   progress.Par
	prizes                prizes
	gardener              string
	setting               string
	work                  [sim.Beds]string // of each guard and helper
	credits               []string         // of each card
	Share                 string           // what can be copied, if anything
	code, codeCaption     string
	shareLabel            text.Message
}

type tally struct {
	label text.Message
	count int
	icon  string // of those that are always shown
}

// New tells a story that needs no round, as the history does.
func New(story progress.Story, record *progress.Record) *Report {
	t, o := story.Tally, story.Options
	r := &Report{Story: story, prizes: prizesOf(&story, record), setting: describe.TableTitle(o), figures: []tally{
		{"Plants harvested", t.Harvested, "sunberry"},
		{"Plants uprooted", t.Uprooted, "weed"},
		{"Plants watered", t.Watered, "gardener"},
		{"Meteors popped", t.Popped, "rock"},
		{label: "Best chain", count: t.BestChain},
		{label: "Best fruit", count: t.BestFruit},
	}}
	switch {
	case o.Mode == sim.ModeSeason:
		if r.gardener = describe.Gardener(o).String(); o.Edition.Grafts() {
			r.figures = append(r.figures, tally{label: "Best cascade", count: t.BestCascade})
		}
		r.Outcome, r.Aside = describe.SeasonOutcome(&story), describe.SeasonLosses(&story)
		if o.Daily {
			r.Share, r.shareLabel = describe.DailyLine(&story), "Copy result"
			r.setting = text.Dots(r.setting, describe.Streak(story.Streak), describe.DailyRules(o))
		} else if o.Gardener != "" {
			r.setting = text.Format("Gardener {name}", text.Str("name", r.setting))
		}
		if o.Town != "" {
			r.setting = text.Dots(describe.TownTitle(o).String(), r.setting)
		}
	case o.Daily:
		r.Share, r.shareLabel = describe.DailyLine(&story), "Copy result"
		r.Aside = text.Dots(describe.ModeTitle(o), describe.Streak(story.Streak), describe.DailyRules(o), describe.Bests(t))
	default:
		r.Aside = text.Dots(describe.Bests(t), describe.WithPacks(story.Packs))
	}
	for i, bed := range &story.Beds {
		if bed.Work.Season > 0 {
			r.work[i] = describe.DutyDone(bed.Kind, bed.Work.Season)
		} else if bed.Gifts.Season > 0 {
			r.work[i] = text.Plural{"{count} gift", "{count} gifts"}.Format(bed.Gifts.Season)
		}
	}
	for _, held := range story.Cards {
		r.credits = append(r.credits, credit(held.Season))
	}
	if code, has := progress.CodeOf(o); has {
		r.code, r.codeCaption = code.String(), text.Commas(text.Format("This season's code"), describe.WithPacks(story.Packs))
		r.Share, r.shareLabel = text.Commas(r.code, describe.WithPacks(story.Packs)), "Copy code"
	} else {
		r.codeCaption = text.If(story.Packs != nil, "Played {packs}", text.Str("packs", describe.WithPacks(story.Packs)))
	}
	return r
}

// credit says what a card added, or else how often it acted.
func credit(c sim.Credit) string {
	switch {
	case c.Points != 0:
		return describe.PointsText.Format(c.Points, text.Short("count", c.Points, 1_000_000))
	case c.Acts > 0:
		return text.Plural{"acted once", "acted {count} times"}.Format(c.Acts)
	}
	return ""
}

// OfRun tells of the round that has just been played.
func OfRun(s *session.Session) *Report {
	run, record := s.Run, s.Store.Progress()
	r := New(s.Story(), record)
	r.par = run.Par
	if next := record.Next(); len(r.prizes) == 0 && next != nil && r.Options.Gardener != "" && !r.Options.Daily && run.Pilot != nil {
		r.prizes = prizes{nextPrize(next)}
	}
	switch {
	case run.World.Tampered:
		r.Verdict = text.Format("Changed in the workbench, so it sets no score")
		r.Share = "" // neither a code nor a daily's line would be true of it
	case run.Overtaken:
		r.Verdict = text.Format("Played on in another copy, so it sets no score")
	default:
		r.Verdict, r.newBest = verdict(&r.Story, run.World.HasGarden(), run.Rank, run.Best)
	}
	return r
}

// verdict says where a score stands, given its rank and the best of the others, and whether that is a reason to cheer.
// The city's health alone is worth points, so a garden that was never picked is not.
func verdict(s *progress.Story, garden bool, rank, best int) (words string, cheer bool) {
	switch points := text.Int("points", best); {
	case rank > 1:
		return text.Format("Rank {rank}. Your best is {points}", text.Int("rank", rank), points), false
	case rank == 0 || s.Points <= best:
		return text.If(best > 0, "Your best is {points}", points), false
	case garden && s.Tally.Harvested == 0:
		return text.Format("Nothing was harvested"), false
	case best == 0:
		return text.Format("Your first score in this table"), false
	}
	return text.Format("A new best!"), true
}

// IsSeason reports whether it is a season's, which fills the field.
func (r *Report) IsSeason() bool  { return r.Options.Mode == sim.ModeSeason }
func (r *Report) hasMedals() bool { return r.par != progress.Par{} }

// The heights of the parts of a round's panel.
const (
	roundHead  = 432
	medalsRow  = 70
	prizesRow  = 66
	buttonsRow = 86
)

func (r *Report) panel() draw.Rect {
	if r.IsSeason() {
		return seasonPanel
	}
	return ui.Around(screen.Middle, 360, 800, roundHead+medalsRow*curve.If(r.hasMedals())+prizesRow*curve.If(len(r.prizes) > 0)+buttonsRow)
}

// Buttons returns the places of a screen's two buttons. Call copyButton after adding them.
func (r *Report) Buttons() (left, right draw.Rect) {
	row := r.buttonRow()
	return row.Next(), row.Next()
}

func (r *Report) buttonRow() ui.Stack {
	panel := r.panel()
	switch {
	case r.IsSeason():
		return ui.Row(screen.Middle, screen.ButtonsLine, 250, 48, 30, 2)
	case r.Share != "":
		return ui.Row(screen.Middle, panel.Y+panel.H-50, 226, 52, 26, 3)
	}
	return ui.Row(screen.Middle, panel.Y+panel.H-50, 260, 52, 36, 2)
}

// CopyButton adds the button that copies a code or a result, if there is one.
func (r *Report) CopyButton(d *screen.Director) {
	row := r.buttonRow()
	row.Next()
	row.Next()
	if r.Share != "" && d.UI.Press(ui.Widget{Rect: row.Next(), Label: r.shareLabel, Text: r.Share, Icon: art.IconCopy}) {
		d.Copy(r.Share)
	}
}

// Draw paints the report.
func (r *Report) Draw(d *screen.Director, b *draw.Batch) {
	if r.IsSeason() {
		r.drawSeason(d, b)
		return
	}
	panel := r.panel()
	screen.TitledPanel(b, panel, r.Title)
	ui.Fit(b, r.Outcome, screen.Middle, panel.Y+120, panel.W-60, ui.Centred(ui.Body))
	r.drawScore(d, b, panel.Y+170, 66)
	row := ui.Row(screen.Middle, panel.Y+332, 170, 108, 10, 4)
	for i, figure := range r.figures[:4] {
		tile, mark := row.Next(), b.Mark()
		x, _ := tile.Centre()
		ui.Plate(b, tile, ui.Plum.Fade(0.8))
		cast.Portrait(b, d.Session.Rules.Kind(figure.icon), x-40, tile.Y+40, 60, d.Clock)
		ui.Number(b, figure.count, x+34, tile.Y+42, ui.Centred(ui.Sized(ui.Heading, min(36, 46-10*screen.Digits(figure.count)/2))))
		ui.Fit(b, figure.label.String(), x, tile.Y+88, tile.W-8, ui.Centred(ui.Sized(ui.Body, 17)))
		screen.SlideIn(d, b, mark, 2+2*i)
	}
	ui.Fit(b, r.Aside, screen.Middle, panel.Y+410, panel.W-60, ui.Centred(ui.Aside))
	y := panel.Y + roundHead
	if r.hasMedals() {
		r.drawMedals(d, b, y+medalsRow/2)
		y += medalsRow
	}
	r.prizes.draw(d, b, y+prizesRow/2, panel.W-60)
}

// drawScore counts the points up, and says where they stand.
func (r *Report) drawScore(d *screen.Director, b *draw.Batch, y, size float32) {
	counting := float64(curve.Arrive(d.Age / 0.9))
	ui.Number(b, int(float64(r.Points)*counting), screen.Middle, y, ui.Coloured(ui.Sized(ui.Title, min(size, 440/screen.Digits(r.Points))), ui.Cream))
	y += size/2 + 16
	b.Text(text.Format("Points earned"), screen.Middle, y, ui.Centred(ui.Aside))
	ui.Fit(b, r.Verdict, screen.Middle, y+28, 340, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 19), ui.Mint)))
	for _, side := range [...]float32{-1, 1} {
		if r.newBest {
			b.Place(art.IconTrophy, screen.Middle+side*82, y+28, 0.62+0.05*curve.Wave(d.Clock, 1.2), draw.White)
		}
	}
}

var medalIcons = [progress.Gold]draw.Picture{art.IconBronze, art.IconSilver, art.IconGold}

func (r *Report) drawMedals(d *screen.Director, b *draw.Batch, y float32) {
	row := ui.Row(screen.Middle, y, 230, 56, 10, len(medalIcons))
	for i, icon := range medalIcons {
		tile, mark := row.Next(), b.Mark()
		won, best := progress.Medal(i) < r.Medal, progress.Medal(i+1) == r.Medal
		screen.Outlined(b, tile, ui.Gold.Fade(curve.If(best)), ui.Plum.Fade(0.4+0.6*curve.If(won)))
		size := 0.8 + curve.If(won)*(0.25+0.5*curve.Hump((d.Age-0.8-0.25*float32(i))/0.4))
		b.Place(icon, tile.X+32, y, size, draw.White.Fade(0.4+0.6*curve.If(won)))
		style := ui.Sized(ui.Aside, min(19, 120/screen.Digits(r.par[i])))
		if won {
			style.Color, style.Weight = ui.Gold, draw.Bold
		}
		ui.FitBytes(b, d.Format(describe.MedalMarks[i], text.Int("points", r.par[i])), tile.X+60, y, tile.W-68, style)
		screen.SlideIn(d, b, mark, 10+i)
	}
}
