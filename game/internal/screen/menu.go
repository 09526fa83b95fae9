package screen

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	logoY     = 128
	logoScale = 0.86
)

// menu is the main menu, in front of the living garden.
type menu struct{ plain }

func toMenu(d *Director) {
	if run := d.session.Run; run != nil && run.World.Phase == sim.PhaseWon && !run.Playback() {
		showGarden(d, run.World.Options.Seed, run.World.Options.Gardener, run.World.Beds)
	}
	d.session.Leave()
	d.show(menu{}, garden(d))
}

// garden returns the round behind the menus, which a bot tends for ever.
func garden(d *Director) *round.Round {
	if d.backdrop == nil {
		showGarden(d, 1, sim.NoCard, [sim.Beds]sim.Bed{})
	}
	return d.backdrop
}

// showGarden puts a garden behind the menus, in the landscape of its seed. Beds that are not kept grow wild.
func showGarden(d *Director, seed uint64, gardener sim.Card, beds [sim.Beds]sim.Bed) {
	keeper, _ := bot.New("average", seed) // a name that the package always has
	d.backdrop = round.New(sim.NewShowcase(seed, gardener, beds, d.session.Rules), keeper)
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
		openAlmanac(d, sim.KindGardener)
	}
	if d.ui.Press(ui.Widget{Rect: ui.Around(sim.Width-140, 686, 210, 44), Label: "Best scores", Icon: art.IconTrophy}) {
		d.open(newScores(d))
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

// titled draws a panel with a heading and a rule beneath it.
func titled(b *draw.Batch, panel draw.Rect, title string) {
	x, _ := panel.Centre()
	art.Panel(b, panel)
	ui.Fit(b, title, x, panel.Y+48, panel.W-60, ui.Title)
	ui.Divider(b, x, panel.Y+88, min(1, panel.W/420))
}
