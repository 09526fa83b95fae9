package replay

import (
	"encoding/binary"
	"slices"

	"duskbloom/game/internal/sim"
)

// Recorder steps a world and keeps its commands.
type Recorder struct {
	World *sim.World
	Bot   string // the name of the bot that is playing, if one is
	Notes

	rules *sim.Rules // that the world began with

	commands, hashes []byte
	run              sim.Command // the last command, which is not in commands yet
	runTicks         int

	full     *sim.Result    // the game as it stood when the recording reached MaxTicks
	fallback sim.Checkpoint // the last time that a season stood between days
}

// room is how many ticks a recorder has space for before it must grow: a season, with a new command in each.
const room = 30_000

// NewRecorder records a world that has not been stepped yet.
func NewRecorder(w *sim.World) *Recorder {
	r := &Recorder{World: w, rules: w.Rules}
	r.commands, r.hashes = make([]byte, 0, room*(2+clickSize)), make([]byte, 0, 4*room/hashEvery*8)
	r.markFallback()
	return r
}

// Step plays and records one tick.
func (r *Recorder) Step(cmd sim.Command) {
	w := r.World
	before := w.Tick
	if w.Step(cmd); w.Tick == before {
		return
	}
	if w.Tick <= MaxTicks {
		r.record(essence(cmd))
	}
	r.markFallback()
}

func (r *Recorder) note(cmd sim.Command) {
	if cmd != r.run {
		r.commands, r.runTicks = appendRun(r.commands, r.run, r.runTicks), 0
		r.run = cmd
	}
	r.runTicks++
}

func (r *Recorder) record(cmd sim.Command) {
	r.note(cmd)
	w := r.World
	if w.Tick%hashEvery == 0 {
		r.hashes = binary.LittleEndian.AppendUint32(r.hashes, uint32(w.Hash()))
	}
	if w.Tick == MaxTicks {
		r.full = new(w.Result())
	}
}

// Replay returns the game so far, or its first 24 hours.
func (r *Recorder) Replay() *Replay {
	return &Replay{
		Header:   r.header(),
		commands: appendRun(slices.Clone(r.commands), r.run, r.runTicks),
		hashes:   slices.Clone(r.hashes),
	}
}

func (r *Recorder) header() Header {
	w := r.World
	h := Header{
		Edition: r.rules.Edition, Pool: r.rules.Pool, Options: w.Options, Bot: r.Bot, Tampered: w.Tampered,
		Result: w.Result(), Numbers: numbersOf(r.rules), Notes: r.Notes,
	}
	if r.rules.Open {
		h.Packs = r.rules.Packs
	}
	if r.full != nil && w.Tick > MaxTicks {
		h.Result = *r.full
	}
	return h
}
