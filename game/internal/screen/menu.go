package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

const (
	logoY     = 128
	logoScale = 0.86
)

// menu is the main menu, in front of the living garden.
type menu struct{ plain }

func toMenu(d *Director) {
	d.session.Leave()
	d.show(menu{}, garden(d))
}

// garden returns the round behind the menus, which a bot tends for ever. It has the land, gardener and beds of the last win.
func garden(d *Director) *round.Round {
	won := progress.Story{Options: sim.Options{Seed: 1}}
	if last := d.session.Store.Progress().LastWin(); last != nil {
		won = *last
	}
	if o := won.Options; d.backdrop == nil || d.backdropRun != won.Run {
		keeper, _ := bot.New("average", o.Seed) // a name that the package always has
		d.backdrop, d.backdropRun = round.New(sim.NewShowcase(o.Seed, o.Gardener, won.Beds, d.session.Rules), keeper), won.Run
	}
	return d.backdrop
}

func (menu) name() string { return "menu" }

func (menu) update(d *Director) {
	const quit = 3
	column := ui.Column(ui.Around(middle, 262, 280, 54), 12)
	if d.ui.Button(column.Next(), "Play") {
		d.open(newModes(d))
		offerTutorial(d)
	}
	if d.ui.Button(column.Next(), "Options") {
		d.open(newOptions())
	}
	if d.ui.Button(column.Next(), "Credits") {
		d.open(credits{})
	}
	if d.ui.Button(column.Next(), "Quit") {
		d.quit = true
	}
	if d.ui.Press(ui.Widget{Rect: ui.Around(140, 686, 210, 44), Label: "Almanac", Icon: art.IconStar}) {
		openAlmanac(d, "gardener")
	}
	if d.ui.Press(ui.Widget{Rect: ui.Around(sim.Width-140, 686, 210, 44), Label: "Best scores", Icon: art.IconTrophy}) {
		d.open(newScores(d))
	}
	if d.ui.Press(ui.Widget{Rect: ui.Around(sim.Width-370, 686, 210, 44), Label: "Progress", Icon: art.IconRosette}) {
		d.open(newProgressPage(d.session))
	}
	if d.ui.Back() { // there is nothing further back, and one Escape too many must not end the game
		d.ui.Focus(quit)
	}
}

func (menu) ground(d *Director, b *draw.Batch) { art.Logo(b, middle, logoY, logoScale, d.clock) }

// backButton adds the button that leaves a screen, and reports whether it or Escape was pressed.
func backButton(d *Director, x, y float32) bool {
	return d.ui.Press(ui.Widget{Rect: ui.Around(x, y, 170, 48), Label: "Back", Icon: art.IconBack}) || d.ui.Back()
}

// tabRow adds tabs, which must be a screen's first widgets, and returns the one now open. The pad's bumpers turn them too.
func tabRow(d *Director, y float32, names []text.Message, open int) int {
	for step, bumper := range [...]input.Button{input.PadLeftBumper, input.PadRightBumper} {
		if d.in.Pressed(bumper) {
			open = (open + 2*step - 1 + len(names)) % len(names)
			d.ui.Focus(open)
			d.ui.Play(audio.Hover, 0)
		}
	}
	row, was := ui.Row(middle, y, 196, 42, 8, len(names)), open
	for i, name := range names {
		if d.ui.Tab(row.Next(), name, i == was) {
			open = i
		}
	}
	return open
}

// titled draws a panel with a heading and a rule beneath it.
func titled(b *draw.Batch, panel draw.Rect, title string) {
	x, _ := panel.Centre()
	art.Panel(b, panel)
	ui.Fit(b, title, x, panel.Y+48, panel.W-60, ui.Title)
	ui.Divider(b, x, panel.Y+88, min(1, panel.W/420))
}
