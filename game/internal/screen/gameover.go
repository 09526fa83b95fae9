package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

var resultPanel = ui.Around(middle, 360, 680, 500)

// gameOver sums up a round that has ended.
type gameOver struct {
	panelled
	title, outcome string
	learnt         bool // it was the tutorial
}

func newGameOver(w *sim.World) *gameOver {
	const sunset = "The suns have set, and the game is over."
	switch {
	case w.Options.Mode == sim.ModeTutorial:
		return &gameOver{title: "Well grown!", outcome: "That is all there is to know. The garden is yours.", learnt: true}
	case w.Fallen:
		return &gameOver{title: "Game over", outcome: "The city has fallen."}
	case w.Phase == sim.PhasePlaying:
		return &gameOver{title: "The watch is over", outcome: "The city stands, and the game is over."}
	case w.Options.Mode == sim.ModeSeason:
		return &gameOver{title: "The gardener rests", outcome: "The season is won, and the game is over."}
	case !w.HasMeteors():
		return &gameOver{title: "Night falls", outcome: sunset}
	}
	return &gameOver{title: "The city stands!", outcome: sunset}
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
	row := ui.Row(middle, resultPanel.Y+resultPanel.H-54, 260, 54, 36, 2)
	leave, again := row.Next(), row.Next()
	switch {
	case g.learnt && d.ui.Button(again, "Play a dusk"):
		start(d, sim.ModeDusk, false)
	case !g.learnt && d.ui.Button(again, "Play again"):
		playAgain(d)
	}
	if d.ui.Button(leave, "Back to menu") || d.ui.Back() {
		toMenu(d)
	}
}

func (g *gameOver) draw(d *Director, b *draw.Batch) {
	s := d.session.Run
	drawResult(d, b, s.World, g.title, g.outcome)
	y := resultPanel.Y + 254
	verdict := ui.Centred(ui.Coloured(ui.Sized(ui.Label, 19), ui.Mint))
	switch {
	case s.World.Tampered:
		b.Text("Changed in the workbench, so it sets no score", middle, y, ui.Centred(ui.Aside))
	case s.Rank == 1 && s.World.Score > 0:
		b.Text("A new best!", middle, y, verdict)
		for _, side := range [...]float32{-1, 1} {
			b.Place(art.IconTrophy, middle+side*82, y, 0.62+0.05*curve.Wave(d.clock, 1.2), draw.White)
		}
	case s.Best > 0:
		b.Bytes(d.counted("Your best is ", s.Best, ""), middle, y, verdict)
	}
}

// drawResult draws a world's points, counting up, and its tallies.
func drawResult(d *Director, b *draw.Batch, w *sim.World, title, outcome string) {
	titled(b, resultPanel, title)
	top := resultPanel.Y
	b.Text(outcome, middle, top+122, ui.Centred(ui.Body))
	counting := float64(curve.Arrive(d.age / 0.9))
	b.Number(int(float64(w.Score)*counting), middle, top+172, ui.Coloured(ui.Sized(ui.Title, 66), ui.Cream))
	b.Text("Points earned", middle, top+224, ui.Centred(ui.Aside))

	figures := [...]struct {
		label string
		count int
		icon  sim.Kind
	}{
		{"Plants harvested", w.Tally.Harvested, sim.KindSunberry},
		{"Plants uprooted", w.Tally.Uprooted, sim.KindWeed},
		{"Plants watered", w.Tally.Watered, sim.KindGardener},
		{"Meteors popped", w.Tally.Popped, sim.KindRock},
	}
	row := ui.Row(middle, top+336, 150, 116, 10, len(figures))
	for i, figure := range figures {
		r, mark := row.Next(), b.Mark()
		x, _ := r.Centre()
		ui.Plate(b, r, ui.Plum.Fade(0.8))
		cast.Portrait(b, figure.icon, x-36, r.Y+44, 60, d.clock)
		b.Number(figure.count, x+32, r.Y+46, ui.Centred(ui.Sized(ui.Heading, min(36, 46-10*digits(figure.count)/2))))
		ui.Fit(b, figure.label, x, r.Y+95, r.W-12, ui.Centred(ui.Sized(ui.Body, 17)))
		deal(d, b, mark, 2+2*i)
	}
}

func digits(n int) (count float32) {
	for count = 1; n >= 10; n /= 10 {
		count++
	}
	return count
}
