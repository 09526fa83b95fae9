package game

import (
	"fmt"
	"iter"

	"duskbloom/game/internal/sim"
)

// Result is how one game ended.
type Result struct {
	Mode      string   `json:"mode"`
	Seed      uint64   `json:"seed"`
	Bot       string   `json:"bot"` // empty if a person played
	Ticks     int      `json:"ticks"`
	Score     int      `json:"score"`
	Health    int      `json:"health"`
	Outcome   string   `json:"outcome"` // "survived" or "fallen"
	Harvested int      `json:"harvested"`
	Uprooted  int      `json:"uprooted"`
	Watered   int      `json:"watered"`
	Popped    int      `json:"popped"`
	Kinds     []string `json:"kinds"` // that appeared
	Hash      string   `json:"hash"`  // of the last state

	Edition  int      `json:"edition"`  // of the rules
	Day      int      `json:"day"`      // the last one played
	Gardener string   `json:"gardener"` // of a season; else empty
	Rung     int      `json:"rung"`
	Town     string   `json:"town,omitempty"`  // of a season, from edition 3
	Code     string   `json:"code,omitempty"`  // of a season, unless a rules file changed it
	Cause    string   `json:"cause,omitempty"` // of a fall: "sky", "hunger" or "finale"
	Fruit    int      `json:"fruit"`           // left to spend
	Beds     []*Bed   `json:"beds"`            // ten, with nil for a wild one
	Cards    []string `json:"cards"`           // held at the end
	Days     []Day    `json:"days"`            // that were played to their end

	Level string `json:"level,omitempty"`
	Stars *int   `json:"stars,omitempty"` // of a level: 0 unless it was passed, and up to 3
}

// Bed is a bed that is kept for one kind of plant.
type Bed struct {
	Kind  string `json:"kind"`
	Level int    `json:"level"`
	Scion string `json:"scion,omitempty"` // that is grafted onto it

	Umbrellas int `json:"umbrellas,omitempty"` // over it, during a day
}

// Day is the accounts of one day.
type Day struct {
	Harvest int    `json:"harvest"`
	Ration  int    `json:"ration"` // the harvest that was due; 0 where the city does not eat
	Health  int    `json:"health"` // at its end
	Boss    string `json:"boss,omitempty"`
	Weather string `json:"weather,omitempty"` // from edition 3
	Emptied int    `json:"emptied,omitempty"` // districts, by hunger
}

func resultOf(options sim.Options, botName string, r sim.Result) Result {
	options.Town = r.Town
	result := Result{
		Mode: options.Mode.String(), Seed: options.Seed, Bot: botName,
		Ticks: r.Ticks, Score: r.Score, Health: r.Health, Outcome: r.Outcome,
		Harvested: r.Harvested, Uprooted: r.Uprooted, Watered: r.Watered, Popped: r.Popped, Kinds: r.Kinds, Hash: r.Hash,
		Edition: int(options.Edition), Day: r.Day, Cards: append([]string{}, r.Cards...), Days: []Day{},
		Rung: options.Rung, Town: r.Town, Code: codeText(options), Cause: r.Cause, Fruit: r.Fruit, Beds: bedsOf(&r.Beds),
	}
	if result.Gardener = options.Gardener; r.Cause == sim.Finale { // also where an assist has kept the city standing
		result.Outcome = sim.Fallen
	}
	if r.Level != "" {
		result.Level, result.Stars = r.Level, &r.Stars
	}
	for _, d := range r.Days {
		day := Day{Harvest: d.Harvest, Ration: d.Ration, Health: d.Health, Emptied: d.Emptied}
		if d.Weather != nil {
			day.Weather = d.Weather.Name
		}
		if d.Boss != nil {
			day.Boss = d.Boss.String()
		}
		result.Days = append(result.Days, day)
	}
	return result
}

func bedsOf(garden *[sim.Beds]sim.Bed) []*Bed {
	beds := make([]*Bed, sim.Beds)
	for i, b := range garden {
		if b.Kept() {
			beds[i] = &Bed{Kind: b.Kind.String(), Level: b.Level, Umbrellas: b.Umbrellas}
		}
		if b.Kept() && b.Scion != nil {
			beds[i].Scion = b.Scion.Name
		}
	}
	return beds
}

// names is never nil, so that JSON has a list even when it is empty.
func names[T fmt.Stringer](things iter.Seq[T]) []string {
	all := []string{}
	for thing := range things {
		all = append(all, thing.String())
	}
	return all
}
