package balance

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// These rows are cheap, and far enough inside their targets for a few seeds to show it.
func TestTheRowsThatTheDesignStandsOnHold(t *testing.T) {
	lab, found := &Lab{Rules: rulebook.Default(), FirstSeed: 1_000_000, Games: 20}, 0
	measures := []string{
		"`newcomer` meets a boss on easy", "and survives a dusk", "and sees a night", "`expert` wins",
		"`sky-only` wins", "`garden-only` wins", "`mash` wins",
	}
	for _, row := range targets(lab.Rules) {
		if slices.Contains(measures, row.Measure) {
			found++
			if e, _ := row.read(lab); row.Target.Judge(e) != Holds {
				t.Errorf("%s: %s, want %s", row.Measure, row.Target.unit.format(e), row.Target)
			}
		}
	}
	if found != len(measures) {
		t.Errorf("only %d of the %d rows exist", found, len(measures))
	}
}

func TestWithNoHungerTheSkyAloneIsEnoughForSomeDays(t *testing.T) {
	rules := rulebook.Default()
	fed := *rules
	fed.Ration.MostEmptied = 0
	lasts := func(r *sim.Rules) float64 {
		return Mean((&Lab{Rules: r, Games: 10}).Play(season("sky-only")).of(func(g *Game) float64 { return float64(g.Day) })).Value
	}
	if hungry, full := lasts(rules), lasts(&fed); full < hungry+2 {
		t.Errorf("sky-only lasts %v days with hunger and %v without, so hunger is not what ends it", hungry, full)
	}
}

func TestAVerdictCanFailBothWays(t *testing.T) {
	for value, want := range map[float64]Verdict{0.05: TooLow, 0.2: Holds, 0.4: TooHigh, math.NaN(): Unknown} {
		if got := percent.between(10, 35).Judge(around(value, 0.01)); got != want {
			t.Errorf("%v: got %s, want %s", value, got, want)
		}
	}
	for pays, want := range map[string]Verdict{"gain = 0": TooLow, "gain = 1000": TooHigh} {
		rules, err := rulebook.Base().Parse("x", []byte("[unscathed]\n"+pays), 0)
		if err != nil {
			t.Fatal(err)
		}
		if _, _, got := (&Lab{Rules: rules, Games: 12}).Worth(rules.Card("unscathed"), nil); got != want {
			t.Errorf("with %q: got %s, want %s", pays, got, want)
		}
	}
}

func TestWithWorthlessStardustAimingPaysNothing(t *testing.T) {
	rules := rulebook.Default()
	if err := errors.Join(rules.Set("stardust.most", 1), rules.Set("sunberry.extra_dust", 0)); err != nil {
		t.Fatal(err)
	}
	if e, _ := aimInADusk(&Lab{Rules: rules, Games: 50}); e.Value > 1.05 {
		t.Errorf("expert harvests %s of unaimed, so they differ in more than their aim", percent.format(e))
	}
}

func TestIntervalsMatchWorkedExamples(t *testing.T) {
	a, b := []float64{2, 4, 9}, []float64{1, 2, 3}
	for name, c := range map[string][2]Estimate{
		"share":      {Share([]float64{1, 0, 0, 0, 0, 0, 0, 0, 0, 0}), {0.1, 0.0179, 0.4042}},
		"difference": {Difference(a, b), {3, 0.0061, 5.9939}},
		"factor":     {Factor(a, b), {2.2894, 1.7566, 2.9838}},
		"median":     {Median([]float64{9, 1, 2, 3, 4, 5, 6, 7, 8}), {5, 2, 8}},
		"ratio":      {Ratio(a, b), {2.5, 1.7515, 3.2485}},
	} {
		got, want := c[0], c[1]
		if math.Abs(got.Value-want.Value)+math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) > 1e-3 {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestEveryTableIsWrittenInFullAndAFailingRowShowsItsStrategy(t *testing.T) {
	if testing.Short() {
		t.Skip("hundreds of seasons")
	}
	lab := Lab{Rules: rulebook.Default(), Games: 2}
	for _, table := range Tables {
		var out strings.Builder
		table.Write(&lab, &out)
		text := out.String()
		if strings.Count(text, "\n") < 5 || strings.Contains(text, "NaN") {
			t.Errorf("%s:\n%s", table.Name, text)
		}
		// Two games cannot make a share from 15 to 45%, so the ladder's rows fail.
		if table.Name == "targets" && (!strings.Contains(text, ": strategy A |") || !strings.Contains(text, lab.Champion().Wants[0].String())) {
			t.Errorf("no strategy is shown:\n%s", text)
		}
	}
}
