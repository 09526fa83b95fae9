package screen

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/save"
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
	{"{#mode}Dusk", "One evening of garden and sky, with three medals to beat.", sim.ModeDusk, false, "gardener", 0xB0508A},
	{"{#mode}Season", "Plant a garden to feed and guard the city for {days:word} days.", sim.ModeSeason, false, "mother-comet", 0x5A2A78},
	{"{#mode}Daily", "One ready-made garden for everyone. The first try counts.", sim.ModeDusk, true, "ufo", 0x3A5AA8},
	{"{#mode}Meteors", "Only meteors, ever faster. Last as long as you can.", sim.ModeMeteors, false, "rock", 0x3C2470},
	{"{#mode}Garden", "Only the plants. Water, weed and harvest in peace.", sim.ModeGarden, false, "sunberry", 0x2C8A94},
}

var (
	modesBar    = draw.Rect{X: 250, Y: 452, W: 780, H: 60}
	playerNames = []text.Message{"{#players}One", "{#players}Two"}
)

// modes is the choice of what to play.
type modes struct {
	plain
	season  *replay.Recorder // the one under way, if any
	pitches [len(modeCards)]string
	footers [len(modeCards)]string
	notes   modeNotes
	rated   sim.Options // what the footers were worked out for, with the seed of the daily on show
}

func newModes(d *Director) *modes {
	d.session.Store.Refresh()
	return &modes{season: d.session.SavedSeason()}
}

func offerTutorial(d *Director) {
	if d.settings.TutorialOffered {
		return
	}
	d.settings.TutorialOffered = true
	ask(d, "First time here?", text.Format("The tutorial shows you round the garden in about two minutes. You cannot fail."),
		answer{"Play the tutorial", func(d *Director) { start(d, sim.ModeTutorial, false) }}, answer{label: "Not now"})
}

func (*modes) name() string { return "modes" }

func (m *modes) update(d *Director) {
	cards := ui.Row(middle, 268, 216, 316, 22, len(modeCards))
	for _, card := range modeCards {
		if d.ui.Press(ui.Widget{Kind: ui.KindArea, Rect: cards.Next(), Label: card.title}) {
			m.pick(d, card)
		}
	}
	bar := ui.Row(middle, modesBar.Y+modesBar.H/2, 372, 44, 12, 2)
	difficultyRow(d, bar.Next())
	playersRow(d, bar.Next())
	if backButton(d, middle-230, 686) {
		d.back()
	}
	if d.ui.Press(ui.Widget{Rect: ui.Around(middle-20, 686, 190, 48), Label: "Tutorial", Icon: art.IconPlay}) {
		start(d, sim.ModeTutorial, false)
	}
	if d.ui.Press(ui.Widget{Rect: ui.Around(middle+210, 686, 210, 48), Label: "Enter a code", Icon: art.IconKeyboard, Disabled: !d.session.HasCodes()}) {
		d.open(newCodeEntry(d))
	}
	m.rate(d)
}

func (m *modes) pick(d *Director, card modeCard) {
	o := d.session.Options(card.mode, card.daily) // now, since a question may stand open past midnight
	fresh := func(d *Director) { offerGardeners(d, o, begin) }
	shown := m.rated.Seed
	d.session.Store.Refresh() // another copy of the game may have played since the screen came up
	if m.rated = (sim.Options{}); card.mode == sim.ModeSeason {
		m.season = d.session.SavedSeason()
	}
	switch tried, played := d.session.Store.FirstTry(o.Seed); {
	case card.daily && o.Seed != shown:
		d.Notices.Add(text.Format("It is past midnight UTC, and this is a new daily."))
	case card.mode == sim.ModeSeason && m.season != nil:
		askToReplace(d, m.season, answer{"Continue", m.resume}, fresh)
	case card.daily && played:
		offerAnotherTry(d, tried, fresh)
	default:
		fresh(d)
	}
}

// askToReplace asks before a new season takes the place of the saved one.
func askToReplace(d *Director, saved *replay.Recorder, keep answer, fresh func(*Director)) {
	w := saved.World
	ask(d, "A season is under way", text.Sentences(standing(w), text.Format("A new season would take its place.")),
		keep, answer{"New season", func(d *Director) { d.session.GiveUp(saved); fresh(d) }})
}

func (m *modes) resume(d *Director) {
	if m.season, m.rated = d.session.SavedSeason(), (sim.Options{}); m.season == nil {
		d.Notices.Add(text.Format("That season has been finished in another copy of the game."))
		return
	}
	d.session.Continue(m.season, d.ui.Device())
	follow(d)
}

// standing says where a saved season stands.
func standing(w *sim.World) string {
	where := text.Plural{"You are on night {day} with {count} point.", "You are on night {day} with {count} points."}
	if w.Phase == sim.PhasePlaying {
		where = text.Plural{"You are on day {day} with {count} point.", "You are on day {day} with {count} points."}
	}
	return where.Format(w.Score, text.Int("day", w.Day))
}

func continueText(w *sim.World) string {
	if w.Phase == sim.PhasePlaying {
		return text.Format("Continue day {day}", text.Int("day", w.Day))
	}
	return text.Format("Continue night {day}", text.Int("day", w.Day))
}

// rate says how the present options differ from the standard, and writes each card's best score under them, whatever it was aimed with.
func (m *modes) rate(d *Director) {
	now := d.settings.Options(sim.ModeDusk, progress.DailySeed(d.session.Now()))
	if now.Difficulty = d.session.Difficulty(); now == m.rated {
		return
	}
	m.rated, m.notes = now, newModeNotes(d.session, now)
	for i, card := range modeCards {
		m.pitches[i] = text.Format(card.text, text.Int("days", d.session.Rules.Season.Days()))
		o, best := d.session.Options(card.mode, card.daily), 0
		for o.Aim = range sim.AimGamepad + 1 {
			if scores := d.session.Store.Scores(save.TableOf(o)); len(scores) > 0 {
				best = max(best, scores[0].Points)
			}
		}
		switch {
		case card.mode == sim.ModeSeason && m.season != nil:
			m.footers[i] = continueText(m.season.World)
		case card.daily:
			m.footers[i] = dailyFooter(d.session)
		case best > 0:
			m.footers[i] = text.Format("Best {points}", text.Int("points", best))
		default:
			m.footers[i] = ""
		}
	}
}

func (m *modes) draw(d *Director, b *draw.Batch) {
	onDaily := false
	for i, card := range modeCards {
		w, mark := &d.ui.Widgets[i], b.Mark()
		x, _ := w.Rect.Centre()
		onDaily = onDaily || card.daily && w.Glow > 0.5
		art.Card(b, w.Rect, max(w.Glow, curve.If(w.Focused && !d.ui.Hovering())))
		cardScene(b, x, w.Rect.Y+86, card.sky, w.Glow)
		cast.Portrait(b, d.session.Rules.Kind(card.mascot), x, w.Rect.Y+88, 116, d.clock)
		b.Text(w.Caption, x, w.Rect.Y+178, ui.Centred(ui.Sized(ui.Heading, 28)))
		room := 108 - 30*curve.If(m.footers[i] != "")
		b.Text(m.pitches[i], x, w.Rect.Y+212, ui.Squeezed(b.Atlas, m.pitches[i], room, ui.Centred(ui.Wrapped(d.enlarged(ui.Sized(ui.Body, 18)), w.Rect.W-30))))
		ui.Fit(b, m.footers[i], x, w.Rect.Y+292, w.Rect.W-40, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint)))
		deal(d, b, mark, i)
		w.Lift(b, mark)
	}
	ui.Plate(b, modesBar.Inset(-2), ui.Lilac.Fade(0.5))
	ui.Plate(b, modesBar, ui.Night)
	m.notes.draw(b, onDaily)
}

// cardScene draws the sky and land in the window of a card.
func cardScene(b *draw.Batch, x, y float32, sky uint32, glow float32) {
	b.Place(art.CardSky, x, y, 1, draw.Hex(sky))
	b.Place(art.CardGlow, x, y, 1, ui.Gold.Fade(0.35+0.35*glow))
	b.Place(art.CardLand, x, y, 1, draw.White)
}

// deal makes what was drawn since mark rise into place a moment after the card before it.
func deal(d *Director, b *draw.Batch, mark, place int) {
	t := (d.age - 0.05*float32(place)) / 0.35
	b.Since(mark).Move(0, 40*(1-curve.Overshoot(t))).Fade(curve.Arrive(t))
}
