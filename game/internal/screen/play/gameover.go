package play

import (
	"cmp"

	"duskbloom/audio"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/results"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// gameOver sums up a round that has ended.
type gameOver struct {
	screen.Panel
	report *results.Report
}

func newGameOver(s *session.Session) *gameOver {
	const sunset text.Message = "The suns have set, and the game is over."
	r, w := results.OfRun(s), s.Run.World
	var title, outcome text.Message
	switch mode := w.Options.Mode; {
	case mode == sim.ModeTutorial:
		title, outcome = "Well grown!", "The garden is yours, and the journey goes on from here."
	case mode == sim.ModeSeason && (w.Fallen || w.Unbroken):
		title = "Game over"
	case mode == sim.ModeSeason && w.Options.Daily:
		title = "The daily is won"
	case mode == sim.ModeSeason:
		title = "The gardener rests"
	case w.Fallen:
		title, outcome = "Game over", "The city has fallen. It lasted {time}."
	case w.Phase == sim.PhasePlaying:
		title, outcome = "The round is over", "The city stands after {time}, and the game is over."
	case !w.HasMeteors():
		title, outcome = "Night falls", sunset
	default:
		title, outcome = "The city stands!", sunset
	}
	r.Title, r.Outcome = title.String(), cmp.Or(text.Format(outcome, describe.ClockArg(w.Tick)), r.Outcome)
	return &gameOver{report: r}
}

func (g *gameOver) Shade() float32 {
	if g.report.IsSeason() {
		return screen.FullPage{}.Shade()
	}
	return g.Panel.Shade()
}

func (*gameOver) Name() string { return "gameover" }

func (g *gameOver) Reword(d *screen.Director) {
	if tellsAgain(d.Session) {
		*g = *newGameOver(d.Session)
	}
}

// tellsAgain reports whether a round's report can be written afresh: not once the packs that it names have changed.
func tellsAgain(s *session.Session) bool {
	played := s.Run.World.Rules.Fingerprint
	return played == 0 || played == s.Rules.Fingerprint
}

// Music lets the round's closing tune end before the menu's begins.
func (*gameOver) Music(d *screen.Director) audio.Mix {
	const jingleSeconds = 3 // left of it as the result comes up
	if d.Age > jingleSeconds {
		return audio.Mix{Piece: audio.MenuMusic}
	}
	return screen.WorldMusic(d)
}

func (g *gameOver) Update(d *screen.Director) {
	d.Top().NoSigns = true
	leave, again := g.report.Buttons()
	switch learnt := g.report.Options.Mode == sim.ModeTutorial; {
	case learnt && d.UI.Button(again, "Journey"):
		d.Routes.Map(d)
	case !learnt && d.UI.Button(again, "Play again"):
		playAgain(d)
	}
	left := d.UI.Button(leave, "Back to menu")
	if g.report.CopyButton(d); left || d.UI.Back() {
		d.Routes.Menu(d)
	}
}

func (g *gameOver) Draw(d *screen.Director, b *draw.Batch) { g.report.Draw(d, b) }
