// Package progress is what lasts from round to round: feats, the ladder, what they open, a dusk's
// medals, the daily's streak and a season's code. It has no files, clock or drawing.
package progress

import (
	"slices"
	"time"

	"duskbloom/game/internal/sim"
)

// Story is how a round has gone so far. Feats are judged by it, results are told from it, and a season's is stored.
type Story struct {
	Run     uint64      `json:"run"`
	Date    time.Time   `json:"date"`
	Options sim.Options `json:"options"`
	Points  int         `json:"points"`
	Ticks   int         `json:"ticks"`
	Day     int         `json:"day"`
	Won     bool        `json:"won,omitzero"`   // the season was, whatever came after
	Cause   string      `json:"cause,omitzero"` // of a loss: sim.Sky, sim.Hunger or sim.Finale
	Fruit   int         `json:"fruit,omitzero"`
	Tally   sim.Tally   `json:"tally"`

	Packs []string `json:"packs,omitzero"` // that it was played with, by name

	Days  []sim.Day         `json:"days"`
	Beds  [sim.Beds]sim.Bed `json:"beds"`
	Cards []sim.Held        `json:"cards"`

	Victory bool  `json:"-"` // this is the moment of the win, so the garden and cards are those that won
	Medal   Medal `json:"-"`
	Streak  int   `json:"-"` // of dailies, if this is one
}

// StoryOf tells of a world as it stands.
func StoryOf(w *sim.World) Story {
	result := w.Result()
	s := Story{
		Options: w.Options, Points: w.Score, Ticks: w.Tick, Day: w.Day, Won: w.Won(), Cause: result.Cause, Fruit: w.Fruit,
		Tally: w.Tally, Days: result.Days, Beds: result.Beds, Victory: w.Phase == sim.PhaseWon, Packs: w.Rules.PackNames(),
	}
	s.Options.Town = result.Town
	for i := range s.Beds {
		s.Beds[i].Work.Season, s.Beds[i].Gifts.Season = w.Beds[i].Work.Season, w.Beds[i].Gifts.Season
	}
	for _, held := range w.Hand.Slotted() {
		s.Cards = append(s.Cards, sim.Held{Card: held.Card, Season: held.Season})
	}
	return s
}

// season reports whether this is a whole season, and not the daily's short one.
func (s *Story) season() bool { return s.Options.Mode == sim.ModeSeason && !s.Options.Daily }

func (s *Story) won() bool { return s.Won && s.season() }

// built reports whether a garden of kept beds has just won. The first edition keeps none.
func (s *Story) built() bool { return s.Victory && s.season() && s.Options.Gardener != "" }

// kept counts the beds that are kept for a role, and the kinds among them. NoRole counts the wild ones.
func (s *Story) kept(role sim.Role) (beds, kinds int) {
	var found []*sim.Kind
	for _, bed := range &s.Beds {
		if bed.Kind.Role() == role {
			found = append(found, bed.Kind)
		}
	}
	return len(found), sim.SetOf(found...).Len()
}

func (s *Story) beds(role sim.Role) int {
	beds, _ := s.kept(role)
	return beds
}

func (s *Story) kinds(role sim.Role) int {
	_, kinds := s.kept(role)
	return kinds
}

func (s *Story) bedsWhere(test func(sim.Bed) bool) (n int) {
	for _, bed := range &s.Beds {
		n += when(test(bed), 1)
	}
	return n
}

// days counts the days that pass a test.
func (s *Story) days(test func(sim.Day) bool) (n int) {
	for _, day := range s.Days {
		if test(day) {
			n++
		}
	}
	return n
}

func (s *Story) topLevel() int {
	return slices.MaxFunc(s.Beds[:], func(a, b sim.Bed) int { return a.Level - b.Level }).Level
}

// largestSuit returns the most cards that are held of any one suit.
func (s *Story) largestSuit() (most int) {
	held := map[sim.Suit]int{}
	for _, h := range s.Cards {
		held[h.Card.Suit()]++
		most = max(most, held[h.Card.Suit()])
	}
	return most
}
