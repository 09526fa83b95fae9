package screen

import (
	"cmp"
	"fmt"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

type modeCard struct {
	title, text string
	mode        sim.Mode
	daily       bool
	mascot      sim.Kind
	sky         uint32
}

var modeCards = [...]modeCard{
	{"Dusk", "One evening. Grow the garden and guard the city.", sim.ModeDusk, false, sim.KindGardener, 0xB0508A},
	{"Season", "Seven days, a shop each night, and the mother comet.", sim.ModeSeason, false, sim.KindMotherComet, 0x5A2A78},
	{"Daily", "One dusk that is the same for everyone today.", sim.ModeDusk, true, sim.KindUFO, 0x3A5AA8},
	{"Meteors", "Only meteors, ever faster. Last as long as you can.", sim.ModeMeteors, false, sim.KindRock, 0x3C2470},
	{"Garden", "Only the plants. Water, weed and harvest in peace.", sim.ModeGarden, false, sim.KindSunberry, 0x2C8A94},
}

var (
	modesBar        = draw.Rect{X: 250, Y: 452, W: 780, H: 60}
	difficultyNames = []string{"Easy", "Normal", "Hard"}
	playerNames     = []string{"One", "Two"}
)

// modes is the choice of what to play.
type modes struct {
	plain
	season  *replay.Recorder // the one under way, if any
	footers [len(modeCards)]string
	rated   sim.Options // what the footers were worked out for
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
	ask(d, "First time here?", "The tutorial shows you round the garden in about two minutes. You cannot fail.",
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
	if backButton(d, middle-110, 686) {
		d.back()
	}
	if d.ui.Press(ui.Widget{Rect: ui.Around(middle+110, 686, 190, 48), Label: "Tutorial", Icon: art.IconPlay}) {
		start(d, sim.ModeTutorial, false)
	}
	m.rate(d)
}

func (m *modes) pick(d *Director, card modeCard) {
	fresh := func(d *Director) { start(d, card.mode, card.daily) }
	if card.mode == sim.ModeSeason { // another copy of the game may have played since the screen came up
		m.season, m.rated = d.session.SavedSeason(), sim.Options{}
	}
	if card.mode != sim.ModeSeason || m.season == nil {
		fresh(d)
		return
	}
	w := m.season.World
	ask(d, "A season is under way",
		fmt.Sprintf("You are on %s with %s points. A new season would take its place.", dayOf(w), draw.AppendNumber(nil, w.Score)),
		answer{"Continue", m.resume}, answer{"New season", func(d *Director) { d.session.GiveUp(m.season); fresh(d) }})
}

func (m *modes) resume(d *Director) {
	d.session.Continue(cmp.Or(d.session.SavedSeason(), m.season), d.ui.Device())
	follow(d)
}

// dayOf says where a saved season stands.
func dayOf(w *sim.World) string {
	if w.Phase == sim.PhasePlaying {
		return fmt.Sprint("day ", w.Day)
	}
	return fmt.Sprint("night ", w.Day)
}

// rate writes each card's best score under the present options, whatever it was aimed with.
func (m *modes) rate(d *Director) {
	now := d.settings.Options(sim.ModeDusk, 0)
	if now.Difficulty = d.session.Difficulty(); now == m.rated {
		return
	}
	m.rated = now
	for i, card := range modeCards {
		o, best := d.session.Options(card.mode, card.daily), 0
		for o.Aim = range sim.AimGamepad + 1 {
			if scores := d.session.Store.Scores(save.TableOf(o)); len(scores) > 0 {
				best = max(best, scores[0].Points)
			}
		}
		switch {
		case card.mode == sim.ModeSeason && m.season != nil:
			m.footers[i] = "Continue " + dayOf(m.season.World)
		case best > 0:
			m.footers[i] = fmt.Sprintf("Best %s", draw.AppendNumber(nil, best))
		default:
			m.footers[i] = ""
		}
	}
}

func (m *modes) draw(d *Director, b *draw.Batch) {
	b.Text("Choose your evening", middle, 60, ui.Title)
	for i, card := range modeCards {
		w, mark := &d.ui.Widgets[i], b.Mark()
		x, _ := w.Rect.Centre()
		art.Card(b, w.Rect, w.Glow)
		b.Place(art.CardSky, x, w.Rect.Y+86, 1, draw.Hex(card.sky))
		b.Place(art.CardGlow, x, w.Rect.Y+86, 1, ui.Gold.Fade(0.35+0.35*w.Glow))
		b.Place(art.CardLand, x, w.Rect.Y+86, 1, draw.White)
		cast.Portrait(b, card.mascot, x, w.Rect.Y+88, 116, d.clock)
		b.Text(card.title, x, w.Rect.Y+178, ui.Centred(ui.Sized(ui.Heading, 28)))
		b.Text(card.text, x, w.Rect.Y+212, ui.Centred(ui.Wrapped(ui.Sized(ui.Body, 18), w.Rect.W-30)))
		ui.Fit(b, m.footers[i], x, w.Rect.Y+292, w.Rect.W-40, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint)))
		deal(d, b, mark, i)
		w.Lift(b, mark)
	}
	ui.Plate(b, modesBar.Inset(-2), ui.Lilac.Fade(0.5))
	ui.Plate(b, modesBar, ui.Night)
	if d.settings.Players == 2 {
		b.Text("One of you gardens with the keys or a pad. The other aims with the mouse or a right stick.", middle, 536, ui.Sized(ui.Caption, 19))
	}
}

// deal makes what was drawn since mark rise into place a moment after the card before it.
func deal(d *Director, b *draw.Batch, mark, place int) {
	t := (d.age - 0.05*float32(place)) / 0.35
	b.Since(mark).Move(0, 40*(1-curve.Overshoot(t))).Fade(curve.Arrive(t))
}
