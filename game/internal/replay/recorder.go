package replay

import (
	"encoding/binary"
	"maps"
	"slices"

	"duskbloom/game/internal/sim"
)

// Recorder steps a world and keeps its commands.
type Recorder struct {
	World *sim.World
	Bot   string // the name of the bot that is playing, if one is

	rules        *sim.Rules         // that the world began with, or was resumed with
	rulesVersion int                // that the recording began with,
	numbers      map[string]float64 // and its numbers

	commands, hashes []byte
	run              sim.Command // the last command, which is not in commands yet
	runTicks         int

	full    *sim.Result // the game as it stood when the recording reached MaxTicks
	morning mark
}

// room is how many ticks a recorder has space for before it must grow: a season, with a new command in each.
const room = 30_000

// NewRecorder records a world that has not been stepped yet.
func NewRecorder(w *sim.World) *Recorder {
	r := &Recorder{World: w, rules: w.Rules, rulesVersion: sim.Version, numbers: numbersOf(w.Rules)}
	r.reserve()
	r.markMorning()
	return r
}

func (r *Recorder) reserve() {
	r.commands = slices.Grow(r.commands, room*(2+clickSize))
	r.hashes = slices.Grow(r.hashes, 4*room/hashEvery*8)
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
	r.markMorning()
}

func (r *Recorder) record(cmd sim.Command) {
	if cmd != r.run {
		r.endRun()
		r.run = cmd
	}
	r.runTicks++
	w := r.World
	if w.Tick%hashEvery == 0 {
		r.hashes = binary.LittleEndian.AppendUint32(r.hashes, uint32(w.Hash()))
	}
	if w.Tick == MaxTicks {
		r.full = new(w.Result())
	}
}

func (r *Recorder) endRun() {
	r.commands, r.runTicks = appendRun(r.commands, r.run, r.runTicks), 0
}

// Replay returns the game so far, or its first 24 hours.
func (r *Recorder) Replay() *Replay {
	return &Replay{
		Header:   r.header(r.World),
		commands: appendRun(slices.Clone(r.commands), r.run, r.runTicks),
		hashes:   slices.Clone(r.hashes),
	}
}

func (r *Recorder) header(w *sim.World) Header {
	h := Header{
		RulesVersion: r.rulesVersion, Options: w.Options, Bot: r.Bot, Tampered: r.World.Tampered,
		Result: w.Result(), Numbers: maps.Clone(r.numbers),
	}
	if r.full != nil && w.Tick > MaxTicks {
		h.Result = *r.full
	}
	return h
}
