// Package menu is the way into the game: the splash, the main menu, the credits and the choice of a mode or a code.
package menu

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/almanac"
	"duskbloom/game/internal/screen/options"
	"duskbloom/game/internal/screen/records"
	"duskbloom/game/internal/screen/watch"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	logoY     = 128
	logoScale = 0.86
)

// menu is the main menu, in front of the living garden.
type menu struct{ screen.Base }

// Routes are the ways back from the other screens.
var Routes = screen.Routes{Menu: Show, Modes: func(d *screen.Director) { Show(d); d.Open(NewModes(d)) }, Dropped: watch.Dropped}

// Show leaves the round, if there is one, for the main menu.
func Show(d *screen.Director) {
	d.Session.Leave()
	d.Show(menu{}, screen.Backdrop(d))
}

func (menu) Name() string { return "menu" }

func (menu) Update(d *screen.Director) {
	const quit = 3
	column := ui.Column(ui.Around(screen.Middle, 262, 280, 54), 12)
	if d.UI.Button(column.Next(), "Play") {
		d.Open(NewModes(d))
		OfferTutorial(d)
	}
	if d.UI.Button(column.Next(), "Options") {
		d.Open(options.New(options.TabGeneral))
	}
	if d.UI.Button(column.Next(), "Credits") {
		d.Open(NewCredits())
	}
	if d.UI.Button(column.Next(), "Quit") {
		d.Quit = true
	}
	if d.UI.Press(ui.Widget{Rect: ui.Around(140, 686, 210, 44), Label: "Almanac", Icon: art.IconStar}) {
		almanac.Open(d, "gardener")
	}
	if d.UI.Press(ui.Widget{Rect: ui.Around(sim.Width-140, 686, 210, 44), Label: "Best scores", Icon: art.IconTrophy}) {
		d.Open(records.NewScores(d))
	}
	if d.UI.Press(ui.Widget{Rect: ui.Around(sim.Width-370, 686, 210, 44), Label: "Progress", Icon: art.IconRosette}) {
		d.Open(records.NewProgress(d.Session, records.TabLadder))
	}
	if d.UI.Back() { // there is nothing further back, and one Escape too many must not end the game
		d.UI.Focus(quit)
	}
}

func (menu) Background(d *screen.Director, b *draw.Batch) {
	art.Logo(b, screen.Middle, logoY, logoScale, d.Clock)
}
