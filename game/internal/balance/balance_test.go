package balance

import (
	"math"
	"strings"
	"testing"

	"duskbloom/game/internal/rulebook"
)

func TestAimingStardustScoresThirtyPerCentMoreOverFiveHundredDusks(t *testing.T) {
	e := OneGame.Estimate(&Lab{Rules: rulebook.Default(), FirstSeed: 1_000_000, Games: 500})
	if t.Log(percent(e)); !OneGame.Holds(e) {
		t.Errorf("expert scores only %s of unaimed", percent(e))
	}
}

func TestWithWorthlessStardustAimingPaysNothing(t *testing.T) {
	rules := rulebook.Default()
	rules.Stardust.Most = 1
	if e := OneGame.Estimate(&Lab{Rules: rules, Games: 50}); e.Value > 1.05 {
		t.Errorf("expert scores %s of unaimed, so they differ in more than their aim", percent(e))
	}
}

func TestIntervalsMatchWorkedExamples(t *testing.T) {
	a, b := []float64{2, 4, 9}, []float64{1, 2, 3}
	for name, c := range map[string][2]Estimate{
		"share":      {Share([]float64{1, 0, 0, 0, 0, 0, 0, 0, 0, 0}), {0.1, 0.0179, 0.4042}},
		"difference": {Difference(a, b), {3, 0.0061, 5.9939}},
		"ratio":      {Ratio(a, b), {2.5, 1.7515, 3.2485}},
	} {
		got, want := c[0], c[1]
		if math.Abs(got.Value-want.Value)+math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) > 1e-3 {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestEveryTableIsWrittenInFull(t *testing.T) {
	lab := Lab{Rules: rulebook.Default(), Games: 2}
	for _, table := range Tables {
		var out strings.Builder
		table.Write(&lab, &out)
		if text := out.String(); strings.Count(text, "\n") < 5 || strings.Contains(text, "NaN") {
			t.Errorf("%s:\n%s", table.Name, text)
		}
	}
}
