// Package round runs one world in real time: it turns frames of any length into
// fixed ticks, feeds them commands, and keeps the world's view in step.
package round

import (
	"time"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
)

// LongestFrame is the most time that one frame may account for. A longer stall,
// such as a suspended laptop, is lost rather than played at once.
const LongestFrame = 250 * time.Millisecond

// A tick is due whenever this much is owed. In nanoseconds times ticks a second
// times per cent the sums are exact, so no frame rate gains or loses time.
const tickCost = int64(time.Second) * 100

// Source gives the command for each tick: a player's pilot, or a bot.
type Source interface {
	Command(*sim.World) sim.Command
}

// eager is a source that can be waiting for a tick, as a player is after a click.
type eager interface {
	Waiting(*sim.World) bool
}

// Round is a world, its view and its clock.
type Round struct {
	World    *sim.World
	View     *view.View
	Recorder *replay.Recorder // nil for a round that is not recorded
	// Witness, unless nil, is told of each tick once the view has seen it.
	Witness interface{ Ticked(*Round) }

	source Source
	eager  eager        // the source, if it is one. A type assertion in a frame would allocate now and then
	reel   *replay.Reel // in place of a source
	owed   int64        // below 0 after a tick that was played early
}

// New returns a round that is not recorded, such as an exhibit.
func New(w *sim.World, source Source) *Round {
	r := &Round{World: w, View: view.New(w.Options.Seed), source: source}
	r.eager, _ = source.(eager)
	return r
}

// Recorded returns a round that is played through a recorder.
func Recorded(recorder *replay.Recorder, source Source) *Round {
	r := New(recorder.World, source)
	r.Recorder = recorder
	if r.World.Clock > 0 && r.Running() { // it is first shown standing still, so its view must have settled
		r.View.Observe(r.World)
		for range 2 * sim.Second {
			r.View.Advance(1 / float32(sim.Second))
		}
		r.View.Cues()
	}
	return r
}

// Replayed returns a round that plays a recording.
func Replayed(reel *replay.Reel) *Round {
	r := New(reel.World, nil)
	r.reel = reel
	return r
}

// Seek winds a recording to a beat. A fresh view watches the last moments before it, in silence, so
// that trails and effects are as they would have been.
func (r *Round) Seek(to replay.Beat) {
	const runUp = replay.Beat(2 * sim.Second)
	r.reel.Seek(to - runUp)
	r.View, r.owed = r.View.Blank(r.World.Options.Seed, 0), 0
	r.Skip(int(to - r.reel.At()))
}

// Skip plays a recording on by some beats at once, in silence.
func (r *Round) Skip(beats int) {
	for ; beats > 0 && !r.reel.Done(); beats-- {
		r.Tick()
		r.View.Advance(1 / float32(sim.Second))
		r.View.Cues()
	}
}

// Advance plays the ticks that fall due in a frame, and moves the effects on.
func (r *Round) Advance(elapsed time.Duration) {
	speed := int64(r.World.Options.Speed)
	r.owed += int64(elapsed) * int64(sim.Second) * speed
	// On a fast display most frames have no tick. A click brings the next one
	// forward, to show at once, and the picture then waits for the clock.
	if r.eager != nil && elapsed > 0 && r.owed >= 0 && r.owed < tickCost && r.Running() && r.eager.Waiting(r.World) {
		r.Tick()
		r.owed -= tickCost
	}
	for ; r.owed >= tickCost; r.owed -= tickCost {
		if r.Running() {
			r.Tick()
		}
	}
	r.View.Advance(float32(elapsed.Seconds()) * float32(speed) / 100)
}

// Running reports whether time moves the world. Between days only a choice
// does, which a recording holds among its commands.
func (r *Round) Running() bool {
	if r.reel != nil {
		return !r.reel.Done()
	}
	return r.World.Phase == sim.PhasePlaying
}

// Playback reports whether the round plays a recording.
func (r *Round) Playback() bool { return r.reel != nil }

// Reel returns that recording, or nil.
func (r *Round) Reel() *replay.Reel { return r.reel }

// Tick plays one tick of the round's own commands.
func (r *Round) Tick() {
	if r.reel == nil {
		r.Step(r.source.Command(r.World))
		return
	}
	r.reel.Step()
	r.observe()
}

// Step plays one tick of the given command.
func (r *Round) Step(c sim.Command) {
	if r.Recorder != nil {
		r.Recorder.Step(c)
	} else {
		r.World.Step(c)
	}
	r.observe()
}

func (r *Round) observe() {
	if r.View.Observe(r.World); r.Witness != nil {
		r.Witness.Ticked(r)
	}
}

// Phase returns how much of the time to the next tick has passed, from 0 to 1.
func (r *Round) Phase() float32 {
	if !r.Running() {
		return 1
	}
	return float32(max(r.owed, 0)) / float32(tickCost)
}

// Asleep shows a season's land by night, with no garden and nobody to play it.
func Asleep(w *sim.World) *Round {
	r := New(w, nil)
	w.Phase, w.Events, r.View.NoGarden = sim.PhaseShop, nil, true
	r.View.Observe(w)
	return r
}
