package menu

import (
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// credits names what the game is made with.
type credits struct{ screen.Panel }

var (
	creditsPanel = draw.Rect{X: 250, Y: 36, W: 780, H: 564}
	creditLines  = [...]struct{ what, who text.Message }{
		{"Game, art and music", "The Duskbloom project"},
		{"{#programming}Language", "{#programming language}Go"},
		{"Window and graphics", "GLFW, go-gl and mathgl"},
		{"Sound", "faiface/beep and Oto"},
		{"Typefaces", "Comfortaa, by Johan Aakerlund; the Go fonts"},
		{"Asian typefaces", "Motoya L Maruberi, NanumSquareRound, Noto Sans CJK"},
		{"Translations", "AI models; no native speaker has checked them"},
		{"Files", "BurntSushi/toml, flock, fsnotify and go-internal"},
		{"Art baked with", "librsvg and klauspost/compress"},
	}
)

// NewCredits returns the credits.
func NewCredits() screen.Screen { return credits{} }

func (credits) Name() string { return "credits" }

func (credits) Update(d *screen.Director) {
	if screen.BackButton(d, screen.Middle, creditsPanel.Y+creditsPanel.H-48) {
		d.Back()
	}
}

func (credits) Draw(_ *screen.Director, b *draw.Batch) {
	screen.TitledPanel(b, creditsPanel, text.Format("Credits"))
	const gutter = 520
	for i, line := range creditLines {
		y := creditsPanel.Y + 132 + 39*float32(i)
		ui.Fit(b, line.what.String(), gutter-14, y, gutter-creditsPanel.X-40, ui.Flush(ui.Coloured(ui.Body, ui.Lilac)))
		ui.Fit(b, line.who.String(), gutter+14, y, creditsPanel.X+creditsPanel.W-gutter-44, ui.Body)
	}
}
