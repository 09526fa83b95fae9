// Package view turns a world into sprites, and its events into particles and sound cues.
// It only reads the world: nothing here can change how a round plays out.
package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// Pointer is where the player aims, in the field.
type Pointer struct {
	X, Y    float32
	Active  bool // it is in the field and no widget has it
	Reticle bool // draw a reticle: it is moved by keys or a stick, so the system's cursor is not there
}

// View presents one world. Make a new one for each round.
type View struct {
	NoShake, NoFlashes bool

	atlas     *draw.Atlas
	seed      uint64
	clock     float32
	particles *draw.Particles
	hover     sim.Target
}

// New returns a view whose effects are scattered by seed.
func New(atlas *draw.Atlas, seed uint64) *View {
	return &View{atlas: atlas, seed: seed, particles: draw.NewParticles(4096)}
}

// Observe answers the events of the tick that w has just played. Call it after every step.
func (v *View) Observe(*sim.World) {}

// Advance moves the effects on. Call it once a frame, but not while the game is paused.
func (v *View) Advance(seconds float32) {
	v.clock += seconds
	v.particles.Advance(seconds)
}

// Draw adds the world to list, as it is when phase (0 to 1) of the time to the next tick has passed.
func (v *View) Draw(list *draw.List, w *sim.World, phase float32, pointer Pointer) {
	list.Sky = draw.Sky{On: true, Day: w.Day, Hour: w.DayProgress(), Clock: v.clock}
	list.Particles = v.particles
	v.hover = sim.Target{Bed: sim.NoBed}
	if pointer.Active {
		v.hover = w.Pick(int(pointer.X), int(pointer.Y), sim.BlendOf(phase))
	}
}

// Hover returns what was under the pointer in the last picture drawn.
func (v *View) Hover() sim.Target { return v.hover }

// DrawHUD adds the points, the clock, the city's health and the banners to list.
func (v *View) DrawHUD(*draw.List, *sim.World) {}

// Cues returns the sounds asked for since the last call. The slice is reused.
func (v *View) Cues() []audio.Cue { return nil }

// Music returns the piece and the layers that suit w. Volumes and pausing are left to the caller.
func Music(w *sim.World) audio.Mix { return audio.Mix{Piece: audio.PlayMusic, Day: w.Day} }

// Effect is one of the particle effects.
type Effect uint8

// EffectCount is the number of effects.
const EffectCount Effect = 1

func (e Effect) String() string { return "pop" }

// Fire sets off an effect at a point of the field.
func (v *View) Fire(Effect, float32, float32) {}
