package screen

import (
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
}

// panelled is plain, for a screen that sets a panel in front of the garden.
type panelled struct{ plain }

func (panelled) shade() float32 { return 0.34 }

// plain is a screen's optional methods, doing nothing.
type plain struct{}

func (plain) draw(*Director, *draw.Batch)   {}
func (plain) ground(*Director, *draw.Batch) {}
func (plain) shade() float32                { return 0 }
func (plain) listen(*Director)              {}
func (plain) aim(*Director) view.Pointer    { return view.Pointer{} }
func (plain) interrupt(*Director) bool      { return false }
