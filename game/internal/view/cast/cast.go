// Package cast draws the game's objects, each put together from parts and kept moving by springs.
package cast

import (
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// Troupe draws the objects of one world. The zero Troupe is ready to use.
type Troupe struct{}

// Observe answers the tick that w has just played. Call it after every step.
func (t *Troupe) Observe(*sim.World) {}

// Advance moves the springs on.
func (t *Troupe) Advance(float32) {}

// Watch turns every idle eye to a point of the field.
func (t *Troupe) Watch(_, _ float32) {}

// Plant draws a bed's plant. Call it for empty beds too: a picked plant takes a moment to go.
func (t *Troupe) Plant(_ *draw.Batch, _ int, _ *sim.Plant, _ draw.Color) {}

// Meteor draws m at x, y.
func (t *Troupe) Meteor(_ *draw.Batch, _ *sim.Meteor, _, _ float32, _ draw.Color) {}

// Creature draws c at x, y.
func (t *Troupe) Creature(_ *draw.Batch, _ *sim.Creature, _, _ float32, _ draw.Color) {}

// Gardener draws g with its feet at x.
func (t *Troupe) Gardener(_ *draw.Batch, _ *sim.Gardener, _ float32, _ draw.Color) {}

// Spout returns where water leaves the can.
func (t *Troupe) Spout() (x, y float32) { return 0, 0 }

// PlantTop returns the y of the top of p.
func PlantTop(p *sim.Plant) float32 { return sim.RootY - 55 - 110*p.Growth() }

// Accent returns the colour that stands for a kind.
func Accent(sim.Kind) draw.Color { return draw.White }

// Fruit returns what a plant of this kind yields, about 36 units across.
func Fruit(sim.Kind) draw.Picture { return draw.Disc }

// Portrait draws a kind, alive, in a square of the given size centred on x, y.
func Portrait(_ *draw.Batch, _ sim.Kind, _, _, _, _ float32) {}

// Sheet fills the field with every kind and every stage of every plant, in colour or as silhouettes.
func Sheet(_ *draw.Batch, _ float32, _ bool) {}
