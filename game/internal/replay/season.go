package replay

import (
	"encoding/json"
	"errors"
	"fmt"

	"duskbloom/game/internal/sim"
)

func (r *Recorder) markFallback() {
	if r.World.BetweenDays() {
		r.fallback = r.World.Checkpoint()
	}
}

// Snapshot saves a season as it stands in this very tick: its recording, and its last checkpoint.
func (r *Recorder) Snapshot() ([]byte, error) {
	if r.World.Options.Mode != sim.ModeSeason || r.World.Phase == sim.PhaseOver {
		return nil, errors.New("only a season in progress can be saved")
	}
	state, err := json.Marshal(&r.fallback)
	if err != nil {
		return nil, err
	}
	return r.Replay().pack(seasonFile, state), nil
}

// CopyTo makes another recorder a copy that may be saved while this one plays on. It must not be stepped: the two
// share what has been recorded, which only ever grows. Once the copy has a world, this allocates nothing.
func (r *Recorder) CopyTo(other *Recorder) {
	world := other.World
	if world == nil {
		world = new(sim.World)
	}
	r.World.CopyTo(world)
	*other = *r
	other.World = world
}

// SeasonHeader reads what a saved season says of itself, without playing it.
func SeasonHeader(data []byte) (*Header, error) {
	sofar, _, err := unpack(seasonFile, data)
	if err != nil {
		return nil, err
	}
	return &sofar.Header, nil
}

// Resume carries on a saved season by the rules that it began with, by playing its recording again. Where the
// recording does not lead to the saved state, as after a debugging tool or 24 hours, it goes on from the checkpoint.
func Resume(data []byte) (*Recorder, error) {
	sofar, saved, err := unpack(seasonFile, data)
	if err != nil {
		return nil, err
	}
	rules, err := sofar.rules()
	if err != nil {
		return nil, err
	}
	var state sim.Checkpoint
	if err := json.Unmarshal(saved, &state); err != nil {
		return nil, fmt.Errorf("its state cannot be read: %w", err)
	}
	restored, err := sim.Restore(sofar.Options, rules, &state)
	if err != nil {
		return nil, err
	}
	if min(state.Tick, MaxTicks) > sofar.Result.Ticks {
		return nil, errors.New("its state lies beyond the end of its recording")
	}
	r := NewRecorder(sim.New(sofar.Options, rules))
	if sofar.Result.Ticks < MaxTicks {
		for cmd := range sofar.each() {
			r.Step(cmd)
		}
	}
	if !agrees(r.World, sofar.Result) || r.World.Phase == sim.PhaseOver {
		r = sofar.cutTo(restored)
	}
	r.Bot, r.Notes, r.World.Tampered = sofar.Bot, sofar.Notes, sofar.Tampered
	return r, nil
}

// cutTo returns a recorder that goes on from a world part of the way through the replay.
func (r *Replay) cutTo(w *sim.World) *Recorder {
	cut, ticks := NewRecorder(w), 0
	for cmd := range r.each() {
		if ticks++; ticks > w.Tick {
			break
		}
		cut.note(cmd)
	}
	cut.hashes = append(cut.hashes, r.hashes[:4*(min(w.Tick, MaxTicks)/hashEvery)]...)
	if w.Tick >= MaxTicks {
		cut.full = &r.Result
	}
	return cut
}

// Rewound drops the ticks that lie ahead of the world, which a debugging tool has put back within its day.
func (r *Recorder) Rewound() {
	cut := r.Replay().cutTo(r.World)
	r.commands, r.hashes, r.run, r.runTicks = cut.commands, cut.hashes, cut.run, cut.runTicks
}

// Untouched returns the game as its commands alone would have played it, with no debugging tool.
func (r *Recorder) Untouched() *Recorder {
	clean := NewRecorder(sim.New(r.World.Options, r.rules))
	clean.Bot, clean.Notes = r.Bot, r.Notes
	for cmd := range r.Replay().each() {
		clean.Step(cmd)
	}
	return clean
}
