package screen

import (
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// credits names what the game is made with.
type credits struct{ panelled }

var (
	creditsPanel = draw.Rect{X: 250, Y: 36, W: 780, H: 486}
	creditLines  = [...]struct{ what, who text.Message }{
		{"Game, art and music", "The Duskbloom project"},
		{"{#programming}Language", "{#programming language}Go"},
		{"Window and graphics", "GLFW, go-gl and mathgl"},
		{"Sound", "faiface/beep and Oto"},
		{"Typefaces", "Comfortaa, by Johan Aakerlund; the Go fonts"},
		{"Files", "BurntSushi/toml, gofrs/flock, rogpeppe/go-internal"},
		{"Art baked with", "librsvg and klauspost/compress"},
	}
)

func (credits) name() string { return "credits" }

func (credits) update(d *Director) {
	if backButton(d, middle, creditsPanel.Y+creditsPanel.H-48) {
		d.back()
	}
}

func (credits) draw(_ *Director, b *draw.Batch) {
	titled(b, creditsPanel, text.Format("Credits"))
	const gutter = 520
	for i, line := range creditLines {
		y := creditsPanel.Y + 132 + 39*float32(i)
		b.Text(line.what.String(), gutter-14, y, ui.Flush(ui.Coloured(ui.Body, ui.Lilac)))
		b.Text(line.who.String(), gutter+14, y, ui.Body)
	}
}
