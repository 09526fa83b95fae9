package menu

import (
	"cmp"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/render/draw"
)

// modeNotes is what the mode screen says beside its cards: how the options differ from the
// standard, and the daily's town or hand, to be read before the one try that counts.
type modeNotes struct {
	unusual []string
	daily   string
	town    string
	hand    play.HandList
}

func newModeNotes(s *session.Session, now sim.Options) (n modeNotes) {
	daily := s.Options(sim.ModeDusk, true)
	w := sim.New(daily, s.RulesFor(daily))
	if w.Town() == nil {
		n.hand = play.NewHandList(w)
	} else { // and its card is yet to be chosen
		n.town = text.Format("{town}: {rule}", text.Msg("town", describe.CardTitle(w.Town())), text.Str("rule", describe.TownRule(w.Town(), w.Rules)))
	}
	differences := text.Dots(describe.OtherEdition(daily.Edition, sim.LatestEdition), text.If(s.CustomRules, "a rules file"),
		describe.WithPacks(s.Rules.PackNames()),
		text.If(now.Difficulty != sim.Normal && !s.Eased(), "{#in a row of small phrases}{difficulty:lower}", describe.DifficultyArg(now.Difficulty)), describe.Departures(now))
	yours, assists := text.Format("Your options: {options}.", text.Str("options", differences)), describe.Departures(daily)
	switch {
	case differences == "" && len(n.hand) == 0:
		n.daily = text.Format("Today's daily has the standard rules")
	case differences == "":
		n.daily = text.Format("Today's daily has the standard rules, and these cards")
	case assists == "":
		n.daily = text.Sentences(yours, text.Format("The daily ignores them"))
	default:
		n.daily = text.Sentences(yours, text.Format("The daily uses only the assists, and has separate scores for them: {assists}", text.Str("assists", assists)))
	}
	if differences != "" {
		n.unusual = []string{text.Sentences(yours, text.Format("Best scores are counted separately for these."))}
	}
	if s.Eased() {
		n.unusual = append(n.unusual, text.Format("You start on easy. Change that below whenever you like."))
	}
	if now.Players == 2 {
		n.unusual = append(n.unusual, text.Format("One of you gardens with the keys or a pad. The other aims with the mouse or a right stick."))
	}
	return n
}

// dailyFooter gives the date, and the streak or else the day's score.
func dailyFooter(s *session.Session) string {
	tried, played := s.TodaysDaily()
	streak := text.If(s.Streak() > 1 || !played && s.Streak() > 0, "streak of {days}", text.Int("days", s.Streak()))
	return text.Dots(text.DayAndMonth(s.Now().UTC()), cmp.Or(streak, text.If(played, describe.Plainly, text.Int("number", tried.Points))))
}

// offerAnotherTry is the daily for a player whose first try is spent.
func offerAnotherTry(d *screen.Director, first save.Score, fresh func(*screen.Director)) {
	screen.Ask(d, "You have played today's daily",
		text.Sentences(
			text.Plural{"Your first try made {count} point.", "Your first try made {count} points."}.Format(first.Points),
			text.Format("Later tries go in a separate table. A new daily comes at midnight UTC.")),
		screen.Answer{Label: "Try again", Do: fresh}, screen.Answer{Label: "Copy result", Do: func(d *screen.Director) { d.Copy(describe.DailyLine(d.Session.DailyStory(first))) }})
}

const notesTop = 522

// draw sets the title and the options' notes above the cards, and the daily's beneath them.
func (n *modeNotes) draw(b *draw.Batch, onDaily bool) {
	const pitch = 22
	y := 60 - 0.6*pitch*float32(len(n.unusual))
	b.Text(text.Format("Choose your evening"), screen.Middle, y, ui.Title)
	for i, line := range n.unusual {
		ui.Fit(b, line, screen.Middle, y+40+pitch*float32(i), 1160, ui.Sized(ui.Caption, 18))
	}
	if onDaily {
		n.drawDaily(b)
	}
}

func (n *modeNotes) drawDaily(b *draw.Batch) {
	plate := draw.Rect{X: screen.Middle - 584, Y: notesTop, W: 1168, H: 39 + 88*float32(min(1, len(n.hand)))}
	if n.town != "" {
		plate.H += 30
	}
	ui.Plate(b, plate, ui.Night.Fade(0.94))
	ui.Fit(b, n.daily, screen.Middle, plate.Y+20, plate.W-24, ui.Centred(ui.Sized(ui.Heading, 18)))
	ui.Fit(b, n.town, screen.Middle, plate.Y+48, plate.W-24, ui.Centred(ui.Sized(ui.Body, 18)))
	row := ui.Row(screen.Middle, plate.Y+80, (plate.W-24)/float32(max(3, len(n.hand))), 80, 0, len(n.hand))
	for _, held := range n.hand {
		r := row.Next()
		cards.Token(b, held.Card, r.X+34, r.Y+36, 54, 0)
		ui.Fit(b, held.Title, r.X+72, r.Y+12, r.W-82, ui.Sized(ui.Label, 19))
		b.Text(held.Text, r.X+72, r.Y+37, b.Atlas.Squeeze(held.Text, 52, ui.Wrapped(ui.Sized(ui.Body, 17), r.W-82)))
	}
}
