package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// RungName is "Rung 3".
func RungName(rung int) ui.Name { return ui.Named("Rung {rung}", text.Int("rung", rung)) }

// Unlit dims a picture of something that is not had yet.
var Unlit = draw.Hex(0x5A5284)

// BackButton adds the button that leaves a screen, and reports whether it or Escape was pressed.
func BackButton(d *Director, x, y float32) bool {
	return d.UI.Press(ui.Widget{Rect: ui.Around(x, y, 170, 48), Label: "{#go back}Back", Icon: art.IconBack}) || d.UI.Back()
}

// TabRow adds tabs, which must be a screen's first widgets, and returns the one now open. The pad's bumpers turn them too.
func TabRow(d *Director, y float32, names []text.Message, open int) int {
	for step, bumper := range [...]input.Button{input.PadLeftBumper, input.PadRightBumper} {
		if d.Input.Pressed(bumper) {
			open = (open + 2*step - 1 + len(names)) % len(names)
			d.UI.Focus(open)
			d.UI.Play(audio.Hover, 0)
		}
	}
	row, was := ui.Row(Middle, y, min(196, 900/float32(len(names))-8), 42, 8, len(names)), open
	for i, name := range names {
		if d.UI.Tab(row.Next(), name, i == was) {
			open = i
		}
	}
	return open
}

// TitledPanel draws a panel with a heading and a rule beneath it.
func TitledPanel(b *draw.Batch, panel draw.Rect, title string) {
	x, _ := panel.Centre()
	art.Panel(b, panel)
	ui.Fit(b, title, x, panel.Y+48, panel.W-60, ui.Title)
	ui.Divider(b, x, panel.Y+88, min(1, panel.W/420))
}

// CardBackdrop draws the sky and land in the window of a card.
func CardBackdrop(b *draw.Batch, x, y float32, sky uint32, glow float32) {
	b.Place(art.CardSky, x, y, 1, draw.Hex(sky))
	b.Place(art.CardGlow, x, y, 1, ui.Gold.Fade(0.35+0.35*glow))
	b.Place(art.CardLand, x, y, 1, draw.White)
}

// SlideIn makes what was drawn since mark rise into place a moment after the card before it.
func SlideIn(d *Director, b *draw.Batch, mark, place int) {
	t := (d.Age - 0.05*float32(place)) / 0.35
	b.Since(mark).Move(0, 40*(1-curve.Overshoot(t))).Fade(curve.Arrive(t))
}

// ButtonsLine is the height of the buttons below a panel that fills the field.
const ButtonsLine = 688

// Outlined draws a plate with a rim.
func Outlined(b *draw.Batch, r draw.Rect, rim, fill draw.Color) {
	ui.Plate(b, r.Inset(-2), rim)
	ui.Plate(b, r, fill)
}

// Digits counts the figures of a number.
func Digits(n int) (count float32) {
	for count = 1; n >= 10; n /= 10 {
		count++
	}
	return count
}
