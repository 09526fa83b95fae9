package bot

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"duskbloom/game/internal/sim"
)

// Strategy is a whole way to play a season, as plain data. It has things by name, and passes over those that a game lacks.
type Strategy struct {
	MendFirst   int `toml:"mend_first"`   // per cent of health below which it mends before it buys
	MendLast    int `toml:"mend_last"`    // and below which it mends with what is left
	Rerolls     int `toml:"rerolls"`      // the most in a night
	RerollAbove int `toml:"reroll_above"` // the fruit that a reroll must leave it
	SellGap     int `toml:"sell_gap"`     // places in Wants by which a card must beat the one that is sold for it

	HardDays    []string `toml:"hard_days"`    // that it chooses,
	HardHarvest int      `toml:"hard_harvest"` // if today's harvest was this percentage of its ration
	HardHealth  int      `toml:"hard_health"`  // and the city has this percentage of its health
	Accepts     []string `toml:"accepts"`      // the callers whose bargains it takes

	Wants  []Want  `toml:"wants,inline,multiline"` // the best first. It buys nothing else
	Habits []Habit `toml:"habits"`                 // in the order of their days
}

// Want is one thing to buy at night. It has one of Card, Plant, Raise and Graft.
type Want struct {
	Card  string `toml:"card,omitempty"`
	Plant string `toml:"plant,omitempty"` // a seed for one more bed: it is wanted twice for two
	Bed   int    `toml:"bed,omitempty"`   // from 1 at the left, in or near which it is planted
	Raise string `toml:"raise,omitempty"` // a seed for any bed of its kind that can still rise
	Graft string `toml:"graft,omitempty"` // a seed as a scion,
	Onto  string `toml:"onto,omitempty"`  // for any bed of this kind that has none that it wants more
}

// Habit is how a bot spends its days. The zero Habit is the expert's.
type Habit struct {
	From       int      `toml:"from"`               // the day on which it begins
	Neglects   []string `toml:"neglects,omitempty"` // the roles of the beds that it never tends, or "wild"
	Harvest    Timing   `toml:"harvest,omitempty"`
	Unaimed    bool     `toml:"unaimed,omitempty"`     // it does not wait for a meteor to be over the right bed
	SparesBoss bool     `toml:"spares_boss,omitempty"` // it never shoots at one
	LetsFall   int      `toml:"lets_fall,omitempty"`   // per cent of health that it will lose before it hurries to save the city
}

// Timing is a way of choosing when to harvest.
type Timing string

// The timings.
const (
	Judged Timing = ""
	AtOnce Timing = "at once"
	Late   Timing = "late"
)

func (s *Strategy) habitOn(day int) (habit Habit) {
	for _, h := range s.Habits {
		if h.From <= day {
			habit = h
		}
	}
	return habit
}

func (h *Habit) neglects(bed *sim.Bed) bool {
	return slices.Contains(h.Neglects, bed.Kind.Role().String())
}

func (h *Habit) letsFall(w *sim.World) bool {
	return 100*w.City.Health > (100-h.LetsFall)*w.City.MaxHealth
}

// String returns the strategy as a few lines for a person to read.
func (s *Strategy) String() string {
	var wants []string
	for _, want := range s.Wants {
		wants = append(wants, want.String())
	}
	lines := []string{
		"Buys, the best first: " + listOr(wants, "nothing") + ".",
		fmt.Sprintf("Rerolls up to %d times a night while that leaves %d fruit. Sells a card for one %d places better.", s.Rerolls, s.RerollAbove, s.SellGap),
		fmt.Sprintf("Mends to %d%% before it buys, and to %d%% after.", s.MendFirst, max(s.MendFirst, s.MendLast)),
	}
	if len(s.HardDays) > 0 {
		lines = append(lines, fmt.Sprintf("Chooses %s, after a harvest of %d%% of the ration and with %d%% of the city's health.", listOr(s.HardDays, ""), s.HardHarvest, s.HardHealth))
	}
	if len(s.Accepts) > 0 {
		lines = append(lines, "Accepts "+listOr(s.Accepts, "")+".")
	}
	for _, h := range s.Habits {
		lines = append(lines, h.String())
	}
	return strings.Join(lines, "\n")
}

func (w Want) String() string {
	switch {
	case w.Plant != "":
		return fmt.Sprintf("%s in bed %d", w.Plant, w.Bed)
	case w.Raise != "":
		return w.Raise + " levels"
	case w.Graft != "":
		return w.Graft + " on " + w.Onto
	}
	return w.Card
}

func (h Habit) String() string {
	var ways []string
	add := func(has bool, way string) {
		if has {
			ways = append(ways, way)
		}
	}
	add(len(h.Neglects) > 0, "tends no "+strings.Join(h.Neglects, " or ")+" bed")
	add(h.Harvest != Judged, "harvests "+string(h.Harvest))
	add(h.Unaimed, "does not aim its stardust")
	add(h.SparesBoss, "never shoots a boss")
	add(h.LetsFall > 0, fmt.Sprintf("lets meteors fall while health is over %d%%", 100-h.LetsFall))
	return fmt.Sprintf("From day %d: %s.", h.From, listOr(ways, "plays as the expert does"))
}

func listOr(items []string, none string) string {
	if len(items) == 0 {
		return none
	}
	return strings.Join(items, ", ")
}

// TOML returns the strategy as a file.
func (s *Strategy) TOML() ([]byte, error) { return toml.Marshal(s) }

// ParseStrategy reads what [Strategy.TOML] writes.
func ParseStrategy(file []byte) (*Strategy, error) {
	var s Strategy
	return &s, toml.NewDecoder(bytes.NewReader(file)).DisallowUnknownFields().Decode(&s)
}

//go:embed champion.toml
var championFile []byte

var champion = sync.OnceValue(func() *Strategy {
	s, _ := ParseStrategy(championFile) // a test reads it
	return s
})
