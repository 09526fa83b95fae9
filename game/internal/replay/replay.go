// Package replay records games as commands, plays them back, and saves a season in progress.
package replay

import (
	"cmp"
	"errors"
	"fmt"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// MaxTicks is the longest that a replay can be: 24 hours of play.
const MaxTicks = 24 * 60 * 60 * int(sim.Second)

// hashEvery is the number of ticks between the state hashes in a replay.
const hashEvery = int(sim.Second)

// Header is the part of a replay that every later release can read, whether or not it can play the rest.
type Header struct {
	Edition  sim.Edition        `json:"rules_version"`
	Pool     sim.Pool           `json:"pool,omitzero"`  // the first release wrote none
	Packs    []sim.PackSource   `json:"packs,omitzero"` // the definitions of those that it was played with
	Options  sim.Options        `json:"options"`
	Bot      string             `json:"bot,omitempty"`      // that played it, if one did
	Tampered bool               `json:"tampered,omitempty"` // by debugging tools, which leave no commands
	Result   sim.Result         `json:"result"`
	Numbers  map[string]float64 `json:"numbers"` // the rules that it was played by
	Notes
}

// Notes is what the game keeps with a recording so as to rank it. The first release kept none.
type Notes struct {
	Run  uint64                  `json:"run,omitempty"` // tells a round from every other, through saving and continuing
	Pops [sim.AimGamepad + 1]int `json:"pops,omitzero"` // made with each aiming device
}

// Replay is one recorded game.
type Replay struct {
	Header
	commands []byte // see appendRun
	hashes   []byte // four for each hashEvery ticks
}

// Playable returns nil, or why this release can show the replay's result but not play it.
func (r *Replay) Playable() error {
	if r.Tampered {
		return text.Error("the round was changed with the debugging tools while it was played")
	}
	_, err := r.rules()
	return err
}

// rules returns the rules that the game was played by, if this release can play by them.
func (h *Header) rules() (*sim.Rules, error) {
	if err := h.Edition.Validate(); err != nil && h.Edition > sim.LatestEdition {
		return nil, fmt.Errorf("%w: %w", ErrNewer, err)
	} else if err != nil {
		return nil, err
	}
	book, err := rulebook.Recompile(h.Packs)
	if err != nil {
		return nil, fmt.Errorf("its packs cannot be read: %w", err)
	}
	rules, first := book.Rules(h.Edition), book.Pool(sim.FirstEdition)
	if rules.Earlier, rules.Pool = nil, h.Pool; h.Pool.Kinds.IsZero() {
		rules.Pool = first
	} else if h.Pool.Days.IsZero() { // before format 3, every pool had the same days
		rules.Pool.Days = first.Days
	}
	if err := cmp.Or(sim.Bind(rules.Content, &rules.Pool), rules.Validate(h.Options)); errors.Is(err, sim.ErrUnknownName) {
		return nil, fmt.Errorf("%w: %w", ErrNewer, err)
	} else if err != nil {
		return nil, err
	}
	for _, number := range rules.Numbers() {
		value, given := h.Numbers[number.Name()]
		if !given {
			return nil, fmt.Errorf("its rules lack the number %s", number.Name())
		}
		if err := number.Set(value); err != nil {
			return nil, fmt.Errorf("in its rules, %w", err)
		}
	}
	return rules, nil
}

func numbersOf(rules *sim.Rules) map[string]float64 {
	values := map[string]float64{}
	for _, number := range rules.Numbers() {
		values[number.Name()] = number.Value()
	}
	return values
}
