package screen

import (
	"cmp"

	"duskbloom/audio"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// gameOver sums up a round that has ended.
type gameOver struct {
	panelled
	report *report
}

func newGameOver(s *session.Session) *gameOver {
	const sunset text.Message = "The suns have set, and the game is over."
	r, w := reportOn(s), s.Run.World
	var title, outcome text.Message
	switch mode := w.Options.Mode; {
	case mode == sim.ModeTutorial:
		title, outcome = "Well grown!", "The garden is yours. A season shows you its night market as you come to it."
	case mode == sim.ModeSeason && w.Fallen:
		title = "Game over"
	case mode == sim.ModeSeason:
		title = "The gardener rests"
	case w.Fallen:
		title, outcome = "Game over", "The city has fallen. It lasted {time}."
	case w.Phase == sim.PhasePlaying:
		title, outcome = "The watch is over", "The city stands after {time}, and the game is over."
	case !w.HasMeteors():
		title, outcome = "Night falls", sunset
	default:
		title, outcome = "The city stands!", sunset
	}
	r.title, r.outcome = title.String(), cmp.Or(text.Format(outcome, clockArg(w.Tick)), r.outcome)
	return &gameOver{report: r}
}

func (g *gameOver) shade() float32 {
	if g.report.isSeason() {
		return crowded{}.shade()
	}
	return g.panelled.shade()
}

func (*gameOver) name() string { return "gameover" }

// music lets the round's closing tune end before the menu's begins.
func (*gameOver) music(d *Director) audio.Mix {
	const jingleSeconds = 3 // left of it as the result comes up
	if d.age > jingleSeconds {
		return audio.Mix{Piece: audio.MenuMusic}
	}
	return worldMusic(d)
}

func (g *gameOver) update(d *Director) {
	d.top().unsigned = true
	leave, again := g.report.buttons()
	switch learnt := g.report.Options.Mode == sim.ModeTutorial; {
	case learnt && d.ui.Button(again, "Play a dusk"):
		start(d, sim.ModeDusk, false)
	case !learnt && d.ui.Button(again, "Play again"):
		playAgain(d)
	}
	left := d.ui.Button(leave, "Back to menu")
	if g.report.copyButton(d); left || d.ui.Back() {
		toMenu(d)
	}
}

func (g *gameOver) draw(d *Director, b *draw.Batch) { g.report.draw(d, b) }
