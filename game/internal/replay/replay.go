// Package replay records games as commands, plays them back, and saves a season between its days.
package replay

import (
	"errors"
	"fmt"

	"duskbloom/game/internal/sim"
)

// MaxTicks is the longest that a replay can be: 24 hours of play.
const MaxTicks = 24 * 60 * 60 * int(sim.Second)

// hashEvery is the number of ticks between the state hashes in a replay.
const hashEvery = int(sim.Second)

// Header is the part of a replay that every later release can read, whether or not it can play the rest.
type Header struct {
	RulesVersion int                `json:"rules_version"`
	Options      sim.Options        `json:"options"`
	Bot          string             `json:"bot,omitempty"`      // that played it, if one did
	Tampered     bool               `json:"tampered,omitempty"` // by debugging tools, which leave no commands
	Result       sim.Result         `json:"result"`
	Numbers      map[string]float64 `json:"numbers"` // the rules that it was played by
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
		return errors.New("the round was changed with the debugging tools while it was played")
	}
	_, err := r.rules()
	return err
}

// rules returns the numbers that the game was played by, if they fit this release's rules.
func (h *Header) rules() (*sim.Rules, error) {
	if h.RulesVersion != sim.Version {
		return nil, fmt.Errorf("it was played by version %d of the rules, and this release has version %d", h.RulesVersion, sim.Version)
	}
	rules := new(sim.Rules)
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
