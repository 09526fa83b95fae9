package sim

import "fmt"

// Edition names one set of rules. A release never changes an edition that an earlier one had.
type Edition int

// The editions.
const (
	FirstEdition  Edition = 1
	LatestEdition Edition = 3
)

// edition is what sets one edition apart from the others. The simulation calls on it, and never asks which it is.
type edition struct {
	gardeners bool // its seasons have a gardener to choose, a rung and an opening
	grafts    bool // it has grafts, towns and a finale that must be broken

	lessons []lesson // of its tutorial

	open      func(*World) // the first morning's garden and hand, in a round with a clock
	forecast  func(w *World, day int)
	morning   func(*World)                          // what each dawn brings
	formation func(*World) (size int, meeting Vec)  // the next one to be sent
	sow       func(*World)                          // sprouts what is due, in each tick
	pinches   func(w *World, chain int, at Vec) int // of stardust that a direct hit earns
	earn      func(w *World, seen Vec)              // the blast and stardust of that hit, which has begun a chain
	gathered  func(*World, Event)                   // what a harvest gives beside its points
	doneEarly func(*World) bool                     // whether the day is over before its time
	shortfall func(*World) int                      // the health that hunger would take if night fell now
	settle    func(*World)                          // the day's accounts, as night falls

	openShop func(*World)
	allows   func(*World, Command) bool // a purchase
	buy      func(*World, Command)

	hash func(*World) hasher
}

// editions is the table of editions. It is filled in late, so that an edition's functions may read it.
var editions []*edition

func init() { editions = []*edition{1: &firstEdition, 2: &secondEdition, 3: &thirdEdition} }

// Validate refuses an edition that this release does not have.
func (e Edition) Validate() error {
	if e < FirstEdition || int(e) >= len(editions) {
		return fmt.Errorf("there is no edition %d of the rules: this release has %d to %d", e, FirstEdition, LatestEdition)
	}
	return nil
}

// For returns the edition that a mode is played by: this one, but for the two pure modes, which keep the first.
func (e Edition) For(mode Mode) Edition {
	if e > FirstEdition && (mode == ModeMeteors || mode == ModeGarden) {
		return FirstEdition
	}
	return e
}

// Pool is the kinds, cards and weathers that a game's draws may see. A recording carries its own, so that
// a later release can add to the pool, or take from it, without a new edition.
type Pool struct {
	Kinds Set[*Kind]    `json:"kinds"`
	Cards Set[*Card]    `json:"cards"`
	Days  Set[*Weather] `json:"days,omitzero"`
}

// Grafts reports whether an edition has grafts, towns and a choice of tomorrow. It may be one from a later release's file.
func (e Edition) Grafts() bool { return editions[min(max(e, FirstEdition), LatestEdition)].grafts }
