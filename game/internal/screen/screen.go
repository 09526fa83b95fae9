package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
	"duskbloom/render/draw"
)

// A screen is one thing that the player can be looking at. Most embed plain,
// and have only the first three methods of their own.
type screen interface {
	name() string
	// update answers input, by way of the screen's widgets.
	update(*Director)
	// draw paints what lies beneath the widgets, and slides in with them.
	draw(*Director, *draw.Batch)

	// ground paints what stays put meanwhile.
	ground(*Director, *draw.Batch)
	// shade is how much the world is dimmed, from 0 to 1, to stand back from the screen.
	shade() float32
	// listen sees the input before any widget does.
	listen(*Director)
	// aim returns where the player aims at the world.
	aim(*Director) view.Pointer
	// interrupt tells the screen that the player was called away, and reports whether it paused.
	interrupt(*Director) bool
	// handsOn reports whether a person is in the midst of play.
	handsOn(*Director) bool
	// prompt returns the advice on show, for the trace.
	prompt(*Director) string
	// music returns what plays, before the player's volumes.
	music(*Director) audio.Mix
}

// panelled is plain, for a screen that sets a panel in front of the garden.
type panelled struct{ plain }

func (panelled) shade() float32 { return 0.34 }

// crowded is plain, for a screen with lettering out to the edges of the field.
type crowded struct{ plain }

func (crowded) shade() float32 { return 0.6 }

// plain is a screen's optional methods, doing nothing.
type plain struct{}

func (plain) draw(*Director, *draw.Batch)   {}
func (plain) ground(*Director, *draw.Batch) {}
func (plain) shade() float32                { return 0 }
func (plain) listen(*Director)              {}
func (plain) aim(*Director) view.Pointer    { return view.Pointer{} }
func (plain) interrupt(*Director) bool      { return false }
func (plain) handsOn(*Director) bool        { return false }
func (plain) prompt(*Director) string       { return "" }

// music is the world's, muffled while that stands still, and then silent.
func (plain) music(d *Director) audio.Mix {
	const asleepAfter = 1.5 // seconds without input
	mix, frozen := worldMusic(d), d.top().frozen
	mix.Muffled = mix.Muffled || frozen && mix.Piece != audio.MenuMusic
	mix.Asleep = frozen && d.calm > asleepAfter
	return mix
}

// worldMusic is that of the round on show. An exhibit or the backdrop has the menu's.
func worldMusic(d *Director) audio.Mix {
	if w := d.Round().World; w.Options.Mode < sim.ModeExhibit {
		return view.Music(w)
	}
	return audio.Mix{Piece: audio.MenuMusic}
}
