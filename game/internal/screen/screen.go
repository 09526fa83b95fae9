package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/sfx"
	"duskbloom/render/draw"
)

// A Screen is one thing that the player can be looking at. Most embed Base,
// and have only the first three methods of their own.
type Screen interface {
	Name() string
	// Update answers input, by way of the screen's widgets.
	Update(*Director)
	// Draw paints what lies beneath the widgets, and slides in with them.
	Draw(*Director, *draw.Batch)

	// Background paints what stays put meanwhile.
	Background(*Director, *draw.Batch)
	// Shade is how much the world is dimmed, from 0 to 1, to stand back from the screen.
	Shade() float32
	// Intercept sees the input before any widget does.
	Intercept(*Director)
	// Aim returns where the player aims at the world.
	Aim(*Director) view.Pointer
	// Interrupt tells the screen that the player was called away, and reports whether it paused.
	Interrupt(*Director) bool
	// Playing reports whether a person is in the midst of play.
	Playing(*Director) bool
	// Prompt returns the advice on show, for the trace.
	Prompt(*Director) string
	// Reload tells the screen that the packs have changed, and reports whether it can stay open. It is on top meanwhile.
	Reload(*Director) bool
	// Reword has the screen put into words again whatever it keeps, since the language or the packs have changed. It is on top meanwhile.
	Reword(*Director)
	// Music returns what plays, before the player's volumes.
	Music(*Director) audio.Mix
}

// Panel is Base, for a screen that sets a panel in front of the garden.
type Panel struct{ Base }

// FullPage is Base, for a screen with lettering out to the edges of the field.
type FullPage struct{ Base }

// Base is a screen's optional methods, doing nothing.
type Base struct{}

//revive:disable:exported Screen explains these.

func (Panel) Shade() float32                   { return 0.34 }
func (FullPage) Shade() float32                { return 0.6 }
func (Base) Draw(*Director, *draw.Batch)       {}
func (Base) Background(*Director, *draw.Batch) {}
func (Base) Shade() float32                    { return 0 }
func (Base) Intercept(*Director)               {}
func (Base) Aim(*Director) view.Pointer        { return view.Pointer{} }
func (Base) Interrupt(*Director) bool          { return false }
func (Base) Playing(*Director) bool            { return false }
func (Base) Reload(*Director) bool             { return true }
func (Base) Reword(*Director)                  {}
func (Base) Prompt(*Director) string           { return "" }

//revive:enable:exported

// Music is the world's, muffled while that stands still, and then silent.
func (Base) Music(d *Director) audio.Mix {
	const asleepAfter = 1.5 // seconds without input
	mix, frozen := WorldMusic(d), d.Top().Frozen
	mix.Muffled = mix.Muffled || frozen && mix.Piece != audio.MenuMusic
	mix.Asleep = frozen && d.Idle > asleepAfter
	return mix
}

// WorldMusic is that of the round on show. An exhibit or the backdrop has the menu's.
func WorldMusic(d *Director) audio.Mix {
	if w := d.Round().World; w.Options.Mode < sim.ModeExhibit {
		return sfx.Music(w)
	}
	return audio.Mix{Piece: audio.MenuMusic}
}
