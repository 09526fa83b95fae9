package menu

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/journey"
	"duskbloom/game/internal/screen/options"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

type modeCard struct {
	title, text text.Message
	mode        sim.Mode
	daily       bool
	mascot      string
	sky         uint32
}

var modeCards = [...]modeCard{
	{"Journey", "Five towns, one new thing at a time, and why the sky falls.", sim.ModeJourney, false, "city", 0x7A4A9A},
	{"{#mode}Dusk", "One evening of garden and sky, with three medals to beat.", sim.ModeDusk, false, "gardener", 0xB0508A},
	{"{#mode}Season", "Plant a garden to feed and guard the city for {days:word} days.", sim.ModeSeason, false, "mother-comet", 0x5A2A78},
	{"{#mode}Daily", "One short season for everyone. The first try counts.", sim.ModeDusk, true, "ufo", 0x3A5AA8},
	{"{#mode}Meteors", "Only meteors, ever faster. Last as long as you can.", sim.ModeMeteors, false, "rock", 0x3C2470},
	{"{#mode}Garden", "Only the plants. Water, weed and harvest in peace.", sim.ModeGarden, false, "sunberry", 0x2C8A94},
}

var modesBar = draw.Rect{X: 250, Y: 452, W: 780, H: 60}

// modes is the choice of what to play.
type modes struct {
	screen.Base
	locked bool // seasons are not open yet

	season  *replay.Recorder // the one under way, if any
	daily   *replay.Recorder // likewise
	pitches [len(modeCards)]string
	footers [len(modeCards)]string
	notes   modeNotes
	rated   sim.Options // what the footers were worked out for, with the seed of the daily on show
}

// NewModes returns the choice of what to play.
func NewModes(d *screen.Director) screen.Screen { return newModes(d) }

func newModes(d *screen.Director) *modes {
	d.Session.Store.Refresh()
	return &modes{locked: !d.Session.SeasonsOpen(), season: d.Session.SavedSeason(), daily: d.Session.SavedDaily()}
}

func (m *modes) Reword(*screen.Director) { m.rated = sim.Options{} }

func (*modes) Name() string { return "modes" }

func (m *modes) Update(d *screen.Director) {
	cards := ui.Row(screen.Middle, 268, 196, 316, 12, len(modeCards))
	for _, card := range modeCards {
		if d.UI.Press(ui.Widget{Kind: ui.KindArea, Rect: cards.Next(), Label: card.title}) {
			m.pick(d, card)
		}
	}
	bar := ui.Row(screen.Middle, modesBar.Y+modesBar.H/2, 372, 44, 12, 2)
	options.DifficultyRow(d, bar.Next())
	options.PlayersRow(d, bar.Next())
	if screen.BackButton(d, screen.Middle-120, 686) {
		d.Back()
	}
	if d.UI.Press(ui.Widget{Rect: ui.Around(screen.Middle+100, 686, 210, 48), Label: "Enter a code", Icon: art.IconKeyboard, Disabled: !d.Session.HasCodes()}) {
		d.Open(NewCodeEntry(d))
	}
	m.rate(d)
}

func (m *modes) pickSeason(d *screen.Director) {
	m.pick(d, modeCard{mode: sim.ModeSeason})
}

// needsSeasons reports whether a card is for a season, as the daily is too.
func (c modeCard) needsSeasons() bool { return c.mode == sim.ModeSeason || c.daily }

func (m *modes) pick(d *screen.Director, card modeCard) {
	if card.mode == sim.ModeJourney {
		journey.Map(d)
		return
	}
	if card.needsSeasons() && !d.Session.SeasonsOpen() {
		explainLock(d, card)
		return
	}
	o := d.Session.Options(card.mode, card.daily) // now, since a question may stand open past midnight
	fresh := func(d *screen.Director) { play.OfferGardeners(d, o, play.Begin) }
	shown := m.rated.Seed
	d.Session.Store.Refresh() // another copy of the game may have played since the screen came up
	if m.rated = (sim.Options{}); card.mode == sim.ModeSeason {
		m.season = d.Session.SavedSeason()
	} else if card.daily {
		m.daily = d.Session.SavedDaily()
	}
	switch tried, played := d.Session.Store.FirstTry(o.Seed); {
	case card.daily && o.Seed != shown:
		d.Notices.Add(text.Format("It is past midnight UTC, and this is a new daily."))
	case card.mode == sim.ModeSeason && m.season != nil:
		play.AskToReplace(d, m.season, screen.Answer{Label: "Continue", Do: m.resume}, fresh)
	case card.daily && m.daily != nil:
		m.offerToGoOn(d, o, fresh)
	case card.daily && played:
		offerAnotherTry(d, tried, fresh)
	default:
		fresh(d)
	}
}

func (m *modes) resume(d *screen.Director) {
	if m.season, m.rated = d.Session.SavedSeason(), (sim.Options{}); m.season == nil {
		d.Notices.Add(text.Format("That season has been finished in another copy of the game."))
		return
	}
	d.Session.Continue(m.season, d.UI.Device())
	play.ShowPhase(d)
}

// offerToGoOn is the daily for a player who has left one unfinished, today or before.
func (m *modes) offerToGoOn(d *screen.Director, today sim.Options, fresh func(*screen.Director)) {
	saved := m.daily
	instead := screen.Answer{Label: "Today's daily", Do: func(d *screen.Director) { d.Session.GiveUp(saved); fresh(d) }}
	loss := text.Format("It is from an earlier date, and today's would replace it.")
	if saved.World.Options.Seed == today.Seed {
		instead.Label, loss = "Try again", text.Format("Another try would end this one, and go in a separate table.")
	}
	screen.Ask(d, "A daily is under way", text.Sentences(play.SavedPlace(saved.World), loss), screen.Answer{Label: "Continue", Do: m.resumeDaily}, instead)
}

func (m *modes) resumeDaily(d *screen.Director) {
	if m.daily, m.rated = d.Session.SavedDaily(), (sim.Options{}); m.daily == nil {
		d.Notices.Add(text.Format("That daily has been finished in another copy of the game."))
		return
	}
	d.Session.Continue(m.daily, d.UI.Device())
	play.ShowPhase(d)
}

func continueText(w *sim.World) string {
	if w.Phase == sim.PhasePlaying {
		return text.Format("Continue day {day}", text.Int("day", w.Day))
	}
	return text.Format("Continue night {day}", text.Int("day", w.Day))
}

// rate says how the present options differ from the standard, and writes each card's best score under them, whatever it was aimed with.
func (m *modes) rate(d *screen.Director) {
	now := d.Settings.Options(sim.ModeDusk, progress.DailySeed(d.Session.Now()))
	if now.Difficulty = d.Session.Difficulty(); now == m.rated {
		return
	}
	m.rated, m.notes = now, newModeNotes(d.Session, now)
	for i, card := range modeCards {
		m.pitches[i] = text.Format(card.text, text.Int("days", d.Session.Rules.Season.Days()))
		o, best := d.Session.Options(card.mode, card.daily), 0
		for o.Aim = range sim.AimGamepad + 1 {
			if scores := d.Session.Store.Scores(save.TableOf(o)); len(scores) > 0 {
				best = max(best, scores[0].Points)
			}
		}
		if card.daily && o.Mode == sim.ModeDusk {
			m.pitches[i] = text.Format("One ready-made garden for everyone. The first try counts.")
		}
		switch {
		case card.mode == sim.ModeJourney:
			earned, all := d.Session.Store.Progress().Stars(d.Session.Packs.Book.Journey().Levels...)
			m.footers[i] = text.Plural{"{earned} of {count} star", "{earned} of {count} stars"}.Format(all, text.Int("earned", earned))
		case card.needsSeasons() && m.locked:
			m.footers[i] = text.Format("After the first town")
		case card.mode == sim.ModeSeason && m.season != nil:
			m.footers[i] = continueText(m.season.World)
		case card.daily && m.daily != nil:
			m.footers[i] = continueText(m.daily.World)
		case card.daily:
			m.footers[i] = dailyFooter(d.Session)
		case best > 0:
			m.footers[i] = text.Format("Best {points}", text.Int("points", best))
		default:
			m.footers[i] = ""
		}
	}
}

func (m *modes) Draw(d *screen.Director, b *draw.Batch) {
	onDaily := false
	for i, card := range modeCards {
		w, mark := &d.UI.Widgets[i], b.Mark()
		x, _ := w.Rect.Centre()
		onDaily = onDaily || card.daily && w.Glow > 0.5
		art.Card(b, w.Rect, max(w.Glow, curve.If(w.Focused && !d.UI.Hovering())))
		screen.CardBackdrop(b, x, w.Rect.Y+86, card.sky, w.Glow)
		cast.Portrait(b, d.Session.Rules.Kind(card.mascot), x, w.Rect.Y+88, 116, d.Clock)
		if card.needsSeasons() && m.locked {
			b.Since(mark).Light(screen.Unlit.Mix(draw.White, 0.4))
			b.Place(art.IconLock, x, w.Rect.Y+88, 1.6, draw.White)
		}
		ui.Fit(b, w.Caption, x, w.Rect.Y+178, w.Rect.W-28, ui.Centred(ui.Sized(ui.Heading, 28)))
		room := 108 - 30*curve.If(m.footers[i] != "")
		b.Text(m.pitches[i], x, w.Rect.Y+212, b.Atlas.Squeeze(m.pitches[i], room, ui.Centred(ui.Wrapped(d.Enlarged(ui.Sized(ui.Body, 18)), w.Rect.W-30))))
		ui.Fit(b, m.footers[i], x, w.Rect.Y+292, w.Rect.W-40, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint)))
		screen.SlideIn(d, b, mark, i)
		w.Lift(b, mark)
	}
	ui.Plate(b, modesBar.Inset(-2), ui.Lilac.Fade(0.5))
	ui.Plate(b, modesBar, ui.Night)
	m.notes.draw(b, onDaily)
}
