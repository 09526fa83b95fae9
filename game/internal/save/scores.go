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
	Date     time.Time   `json:"date"` // only shown: the order of play is that of the file
	Points   int         `json:"points"`
	Health   int         `json:"health"`
	Day      int         `json:"day"`
	Fallen   bool        `json:"fallen"`
	Tally    sim.Tally   `json:"tally"`
	Unranked bool        `json:"unranked,omitempty"` // in no table: abandoned, a bot's, the tutorial, or tampered with
	Replay   string      `json:"replay,omitempty"`   // for Store.Replay; empty if none is kept

	// The first release wrote none of these.

	Run   uint64 `json:"run,omitempty"` // a later score of the same run takes this one's place
	Ticks int    `json:"ticks,omitempty"`

	Cause string `json:"cause,omitempty"` // of a loss, as in sim.Result; from release 1.2.0
}

// Won reports whether the score is that of a season that was won, whatever came after.
func (s Score) Won() bool {
	days := s.Options.SeasonDays()
	return s.Options.Mode == sim.ModeSeason && (s.Day > days || s.Day == days && !s.Fallen && s.Cause == "" && !s.Unranked)
}

// Table names a ranking. It is the options that its rounds share, with no seed
// unless that is a daily one.
type Table sim.Options

// TableOf returns the table that a round with these options is ranked in.
func TableOf(o sim.Options) Table {
	o.Opening, o.Town = 0, "" // the first choices of a season, and no different from the later ones
	o.Stock = sim.Stock{Packs: o.Stock.Packs}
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
	for _, i := range s.scores.tables[t] {
		list = append(list, s.scores.lines[i].Score)
	}
	return list
}

// Tables returns the tables that hold a score, the one last played in first.
func (s *Store) Tables() []Table {
	list, seen := make([]Table, 0, len(s.scores.tables)), make(map[Table]bool, len(s.scores.tables))
	for _, l := range slices.Backward(s.scores.lines) {
		if t := TableOf(l.Options); l.ranked() && !seen[t] {
			list, seen[t] = append(list, t), true
		}
	}
	return list
}

// Latest returns the last few rounds of any kind, the newest first.
func (s *Store) Latest() []Score {
	var list []Score
	for _, i := range latest(s.scores.lines) {
		list = append(list, s.scores.lines[i].Score)
	}
	return list
}

// FirstTry returns the first try at a date's daily, finished or not, if there has been one.
func (s *Store) FirstTry(dailySeed uint64) (Score, bool) {
	for _, l := range slices.Backward(s.scores.lines) {
		if l.firstTry() && l.Options.Seed == dailySeed {
			return l.Score, true
		}
	}
	return Score{}, false
}

func (l *line) ranked() bool   { return l.understood && !l.Unranked }
func (l *line) firstTry() bool { return l.understood && l.Options.Daily && !l.Options.Chosen }

// latest returns the places of the last few rounds, the newest first.
func latest(lines []*line) (places []int) {
	for i := len(lines) - 1; i >= 0 && len(places) < LatestRounds; i-- {
		if lines[i].understood {
			places = append(places, i)
		}
	}
	return places
}

// rankings returns each table's top scores, as places in the list. Of two equal
// scores the earlier ranks higher.
func rankings(lines []*line) map[Table][]int {
	tables := map[Table][]int{}
	for i, l := range lines {
		if t := TableOf(l.Options); l.ranked() {
			tables[t] = append(tables[t], i)
		}
	}
	for t, places := range tables {
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(lines[b].Points, lines[a].Points) })
		tables[t] = places[:min(len(places), TableSize)]
	}
	return tables
}

// enter adds a score in place of any earlier one of its run, unless that was ranked and is better.
// It returns the replay that this leaves without a score.
func enter(lines []*line, fresh *line) (_ []*line, spare string) {
	i := slices.IndexFunc(lines, func(l *line) bool { return l.understood && l.Run == fresh.Run })
	if i < 0 || fresh.Run == 0 {
		return append(lines, fresh), ""
	}
	old := lines[i]
	if old.ranked() && (fresh.Unranked || fresh.Points < old.Points) {
		return lines, fresh.Replay
	}
	return append(slices.Delete(lines, i, i+1), fresh), old.Replay
}

// settle enters fresh scores, and then keeps each table's top scores, the latest rounds, the first try at
// each daily and the lines that it does not understand. The best of a table and the latest rounds keep
// their replays; it returns the others.
func settle(lines, fresh []*line) (kept []*line, spare []string) {
	lines = slices.Clone(lines)
	for _, l := range fresh {
		var replaced string
		lines, replaced = enter(lines, l)
		spare = append(spare, replaced)
	}
	rank := make([]int, len(lines))
	for _, places := range rankings(lines) {
		for r, i := range places {
			rank[i] = r + 1
		}
	}
	for _, i := range latest(lines) {
		rank[i] = 1
	}
	named := map[string]bool{"": true}
	for i, l := range lines {
		if rank[i] != 1 && l.Replay != "" {
			spare, l = append(spare, l.Replay), l.withoutReplay()
		}
		if rank[i] > 0 || l.firstTry() || !l.understood {
			kept, named[l.Replay] = append(kept, l), true
		}
	}
	return kept, slices.DeleteFunc(spare, func(name string) bool { return named[name] })
}
