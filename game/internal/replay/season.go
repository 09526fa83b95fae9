package replay

import (
	"encoding/json"
	"errors"
	"fmt"

	"duskbloom/game/internal/sim"
)

// mark is the last moment at which a season stood between days, and how long its recording was then.
type mark struct {
	state            sim.Checkpoint
	commands, hashes int
}

func (r *Recorder) markMorning() {
	if r.World.BetweenDays() {
		r.endRun()
		r.morning = mark{r.World.Checkpoint(), len(r.commands), len(r.hashes)}
	}
}

// Snapshot saves a season with its recording: as it stands if it is between days, else as it stood this morning.
func (r *Recorder) Snapshot() ([]byte, error) {
	if r.World.Options.Mode != sim.ModeSeason || r.World.Phase == sim.PhaseOver {
		return nil, errors.New("only a season in progress can be saved")
	}
	m := &r.morning
	w, err := sim.Restore(r.World.Options, r.rules, &m.state)
	if err != nil {
		return nil, err
	}
	state, err := json.Marshal(&m.state)
	if err != nil {
		return nil, err
	}
	sofar := Replay{Header: r.header(w), commands: r.commands[:m.commands], hashes: r.hashes[:m.hashes]}
	return sofar.pack(seasonFile, state), nil
}

// Resume carries on a saved season by the numbers that it began with. A season saved under another version
// of the rules carries on by the current ones, and its replay then shows its result but cannot be played.
func Resume(data []byte, current *sim.Rules) (*Recorder, error) {
	sofar, saved, err := unpack(seasonFile, data)
	if err != nil {
		return nil, err
	}
	r := &Recorder{
		Bot: sofar.Bot, rules: current, rulesVersion: sofar.RulesVersion, numbers: sofar.Numbers,
		commands: sofar.commands, hashes: sofar.hashes,
	}
	if own, err := sofar.rules(); err == nil {
		r.rules = own
	}
	var state sim.Checkpoint
	if err := json.Unmarshal(saved, &state); err != nil {
		return nil, fmt.Errorf("its state cannot be read: %w", err)
	}
	if min(state.Tick, MaxTicks) != sofar.Result.Ticks {
		return nil, errors.New("its state and its recording are of different lengths")
	}
	if r.World, err = sim.Restore(sofar.Options, r.rules, &state); err != nil {
		return nil, err
	}
	if r.World.Tampered = sofar.Tampered; state.Tick >= MaxTicks {
		r.full = &sofar.Result
	}
	r.reserve()
	r.markMorning()
	return r, nil
}
