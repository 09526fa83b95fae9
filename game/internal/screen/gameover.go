package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// gameOver sums up a round that has ended.
type gameOver struct {
	panelled
	report *report
}

func newGameOver(s *session.Session) *gameOver {
	const sunset = "The suns have set, and the game is over."
	r, w := reportOn(s), s.Run.World
	lasted := string(appendClock(nil, w.Tick))
	switch mode := w.Options.Mode; {
	case mode == sim.ModeTutorial:
		r.title, r.outcome = "Well grown!", "The garden is yours. A season shows you its night market as you come to it."
	case mode == sim.ModeSeason && w.Fallen:
		r.title = "Game over"
	case mode == sim.ModeSeason:
		r.title = "The gardener rests"
	case w.Fallen:
		r.title, r.outcome = "Game over", "The city has fallen. It lasted "+lasted+"."
	case w.Phase == sim.PhasePlaying:
		r.title, r.outcome = "The watch is over", "The city stands after "+lasted+", and the game is over."
	case !w.HasMeteors():
		r.title, r.outcome = "Night falls", sunset
	default:
		r.title, r.outcome = "The city stands!", sunset
	}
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
