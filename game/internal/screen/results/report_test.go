package results

import (
	"testing"
)

func TestTheChartRoundsToTheNearest(t *testing.T) {
	for n, want := range map[int]int{0: 0, 999: 999, 5124: 5120, 229_999: 230_000, 999_600: 1_000_000} {
		if got := rounded(n); got != want {
			t.Errorf("%d is rounded to %d", n, got)
		}
	}
}
