package save

import (
	"cmp"
	"slices"
	"time"

	"duskbloom/game/internal/sim"
)

// How many scores a table holds, and how many of the latest rounds are kept
// whatever they scored.
const (
	TableSize    = 10
	LatestRounds = 5
)

// Score is the outcome of one round.
type Score struct {
	Options  sim.Options `json:"options"`
	Date     time.Time   `json:"date"`
	Points   int         `json:"points"`
	Health   int         `json:"health"`
	Day      int         `json:"day"`
	Fallen   bool        `json:"fallen"`
	Tally    sim.Tally   `json:"tally"`
	Unranked bool        `json:"unranked,omitempty"` // in no table: abandoned, a bot's, the tutorial, or tampered with
	Replay   string      `json:"replay,omitempty"`   // for Store.Replay; empty if none is kept
}

// Table names a ranking. It is the options that its rounds share, with no seed
// unless that is a daily one.
type Table sim.Options

// TableOf returns the table that a round with these options is ranked in.
func TableOf(o sim.Options) Table {
	o.Edition = max(o.Edition, sim.FirstEdition) // the first release stored none
	if !o.Daily {
		o.Seed = 0
	}
	// An option that a mode has no use for does not set its rounds apart.
	usual := sim.DefaultOptions(o.Mode, o.Seed)
	switch o.Mode {
	case sim.ModeMeteors:
		o.RoundSeconds, o.AutoWater = usual.RoundSeconds, usual.AutoWater
	case sim.ModeGarden:
		o.Unfallable, o.Difficulty, o.CityHealth, o.Aim = usual.Unfallable, usual.Difficulty, usual.CityHealth, usual.Aim
	}
	return Table(o)
}

// Scores returns a table's scores, the best first.
func (s *Store) Scores(t Table) []Score {
	var list []Score
	for _, i := range rankings(s.scores)[t] {
		list = append(list, s.scores[i])
	}
	return list
}

// Tables returns the tables that hold a score, the one last played in first.
func (s *Store) Tables() []Table {
	var list []Table
	for _, score := range slices.Backward(s.scores) {
		if t := TableOf(score.Options); !score.Unranked && !slices.Contains(list, t) {
			list = append(list, t)
		}
	}
	return list
}

// Latest returns the last few rounds of any kind, the newest first.
func (s *Store) Latest() []Score {
	list := slices.Clone(s.scores[max(0, len(s.scores)-LatestRounds):])
	slices.Reverse(list)
	return list
}

// Refresh picks up the scores that other copies of the game have made.
func (s *Store) Refresh() {
	if s.folder != "" {
		s.readScores(false)
		s.scores, _ = prune(s.scores)
	}
}

// add files a score with its encoded replay, which may be nil. It returns the
// score's rank from 1, or 0 if it is in no table.
func (s *Store) add(score Score, recording []byte) int {
	score.Date = score.Date.UTC().Round(0)
	if recording != nil {
		score.Replay = replayName(score)
		s.replays[score.Replay] = recording
	}
	s.scores = append(s.scores, score)
	if s.unsavedScores = !s.update(s.writeScores); s.unsavedScores {
		var spare []string
		s.scores, spare = prune(s.scores)
		for _, name := range spare {
			delete(s.replays, name)
		}
	}
	return 1 + slices.IndexFunc(s.Scores(TableOf(score.Options)), score.sameRound)
}

func (a Score) sameRound(b Score) bool { return a.round() == b.round() }

// round returns the score without what changes after it is made.
func (a Score) round() Score {
	a.Replay = ""
	return a
}

// rankings returns each table's top scores, as places in the list. Of two equal
// scores the earlier ranks higher.
func rankings(scores []Score) map[Table][]int {
	tables := map[Table][]int{}
	for i, score := range scores {
		if t := TableOf(score.Options); !score.Unranked {
			tables[t] = append(tables[t], i)
		}
	}
	for t, places := range tables {
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(scores[b].Points, scores[a].Points) })
		tables[t] = places[:min(len(places), TableSize)]
	}
	return tables
}

// prune keeps the latest rounds and each table's top scores, with replays for
// the former and for the best of the latter. It returns the other replays.
func prune(scores []Score) (kept []Score, spare []string) {
	rank := make([]int, len(scores))
	for _, places := range rankings(scores) {
		for r, i := range places {
			rank[i] = r + 1
		}
	}
	for i, score := range scores {
		latest := i >= len(scores)-LatestRounds
		if !latest && rank[i] != 1 && score.Replay != "" {
			spare, score.Replay = append(spare, score.Replay), ""
		}
		if latest || rank[i] > 0 {
			kept = append(kept, score)
		}
	}
	return kept, spare
}
