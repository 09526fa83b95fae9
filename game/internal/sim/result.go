package sim

import "fmt"

// Result is how a game stands or ended. It is stored as JSON, in plain terms that any later release can read.
type Result struct {
	Ticks     int      `json:"ticks"`
	Score     int      `json:"score"`
	Health    int      `json:"health"`
	Outcome   string   `json:"outcome"` // Survived or Fallen
	Harvested int      `json:"harvested"`
	Uprooted  int      `json:"uprooted"`
	Watered   int      `json:"watered"`
	Popped    int      `json:"popped"`
	Kinds     []string `json:"kinds"` // that appeared
	Hash      string   `json:"hash"`  // of the last state
	Day       int      `json:"day"`

	// Files of the first release lack what follows. A field that is added must be omitzero too, or they would fail their check.

	Fruit int       `json:"fruit,omitzero"` // left to spend
	Cards []string  `json:"cards,omitzero"`
	Days  []Day     `json:"days,omitzero"`
	Beds  [Beds]Bed `json:"beds,omitzero"`
	Town  string    `json:"town,omitzero"`
	Cause string    `json:"cause,omitzero"` // of a fall: Sky, Hunger, Finale or Goal
	Level string    `json:"level,omitzero"`
	Stars int       `json:"stars,omitzero"`
}

// The outcomes.
const (
	Survived = "survived"
	Fallen   = "fallen"
)

// The causes of a fall. It is put down to the last blow.
const (
	Sky    = "sky"
	Hunger = "hunger"
	Finale = "finale" // night found it unbroken
)

// Result sums up the game so far.
func (w *World) Result() Result {
	r := Result{
		Ticks: w.Tick, Score: w.Score, Health: w.City.Health, Outcome: Survived, Day: w.Day, Fruit: w.Fruit,
		Harvested: w.Tally.Harvested, Uprooted: w.Tally.Uprooted, Watered: w.Tally.Watered, Popped: w.Tally.Popped,
		Hash: fmt.Sprintf("%016x", w.Hash()),
	}
	if w.Fallen {
		r.Outcome, r.Cause = Fallen, Sky
	}
	if w.Starved {
		r.Cause = Hunger
	}
	if w.Unbroken {
		r.Cause = Finale
	}
	if w.town != nil {
		r.Town = w.town.Name
	}
	for bed, b := range w.Beds {
		r.Beds[bed] = Bed{Kind: b.Kind, Level: b.Level, Scion: b.Scion, Season: b.Season}
	}
	for kind := range w.Seen.All() {
		r.Kinds = append(r.Kinds, kind.String())
	}
	for _, held := range w.Hand.Slotted() {
		r.Cards = append(r.Cards, held.Card.Name)
	}
	r.Days = append(r.Days, w.Days...)
	w.judgeLevel(&r)
	return r
}
