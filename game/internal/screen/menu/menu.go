// Package menu is the way into the game: the splash, the main menu, the credits and the choice of a mode or a code.
package menu

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/almanac"
	"duskbloom/game/internal/screen/journey"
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
type menu struct {
	screen.Base
	waiting string // what Continue takes up, if anything
}

// Routes are the ways back from the other screens.
var Routes = screen.Routes{
	Menu: Show, Modes: func(d *screen.Director) { showModes(d) }, Season: func(d *screen.Director) { showModes(d).pickSeason(d) },
	Map: journey.Map, LevelOver: journey.Over, Dropped: watch.Dropped,
}

func showModes(d *screen.Director) *modes {
	Show(d)
	m := newModes(d)
	d.Open(m)
	return m
}

// Show leaves the round, if there is one, for the main menu.
func Show(d *screen.Director) {
	d.Session.Leave()
	d.Show(menu{waiting: waiting(d)}, screen.Backdrop(d))
}

func (menu) Name() string { return "menu" }

func (menu) Reword(d *screen.Director) { d.Top().Screen = menu{waiting: waiting(d)} }

func (m menu) Update(d *screen.Director) {
	column := ui.Column(ui.Around(screen.Middle, 262, 280, 54), 12)
	if m.waiting != "" && d.UI.Press(ui.Widget{Rect: column.Next(), Label: "Continue", Text: m.waiting}) {
		carryOn(d)
		return
	}
	switch pressed := d.UI.Button(column.Next(), "Play"); {
	case pressed && d.Session.IsNew():
		journey.Continue(d)
	case pressed:
		d.Open(NewModes(d))
	}
	if d.UI.Button(column.Next(), "Options") {
		d.Open(options.New(d, options.TabGeneral))
	}
	if d.UI.Button(column.Next(), "Credits") {
		d.Open(NewCredits())
	}
	quit := len(d.UI.Widgets)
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

func (m menu) Draw(d *screen.Director, b *draw.Batch) {
	if m.waiting == "" {
		return
	}
	button := d.UI.Widgets[0].Rect
	_, y := button.Centre()
	style := ui.Fitted(b.Atlas, m.waiting, 420, ui.Coloured(ui.Sized(ui.Label, 19), ui.Mint))
	width, _ := b.Atlas.Measure(m.waiting, style)
	ui.Plate(b, draw.Rect{X: button.X + button.W + 12, Y: y - 18, W: width + 28, H: 36}, ui.Night.Fade(0.85))
	b.Text(m.waiting, button.X+button.W+26, y, style)
}

func (menu) Background(d *screen.Director, b *draw.Batch) {
	art.Logo(b, screen.Middle, logoY, logoScale, d.Clock)
}
