package results

import (
	"testing"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
)

func TestTheChartRoundsToTheNearest(t *testing.T) {
	for n, want := range map[int]int{0: 0, 999: 999, 5124: 5120, 229_999: 230_000, 999_600: 1_000_000} {
		if got := rounded(n); got != want {
			t.Errorf("%d is rounded to %d", n, got)
		}
	}
}

func TestOnlyAScoreThatBeatsAnotherWithAHarvestIsCheered(t *testing.T) {
	for _, c := range []struct {
		garden                bool
		harvested, rank, best int
		want                  string
	}{
		{true, 3, 1, 400, "A new best!"},
		{false, 0, 1, 400, "A new best!"},
		{true, 0, 1, 400, "Nothing was harvested"},
		{true, 0, 1, 0, "Nothing was harvested"},
		{true, 3, 1, 0, "Your first score in this table"},
		{true, 3, 1, 500, "Your best is 500"},
		{true, 3, 2, 900, "Rank 2. Your best is 900"},
		{true, 3, 0, 0, ""},
	} {
		story := progress.Story{Points: 500, Tally: sim.Tally{Harvested: c.harvested}}
		if got, cheer := verdict(&story, c.garden, c.rank, c.best); got != c.want || cheer != (c.want == "A new best!") {
			t.Errorf("%+v: %q, %v", c, got, cheer)
		}
	}
}
