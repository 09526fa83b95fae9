package game

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func simulated(t *testing.T, s Simulation) (results []Result) {
	t.Helper()
	if err := Simulate(s, func(r Result) error { results = append(results, r); return nil }); err != nil {
		t.Fatal(err)
	}
	return results
}

func TestSimulateReportsEachSeedInOrderAsIfItWerePlayedAlone(t *testing.T) {
	results := simulated(t, Simulation{Mode: "dusk", Bot: "expert", Seed: 40, Games: 12})
	if len(results) != 12 {
		t.Fatalf("%d results", len(results))
	}
	for i, got := range results {
		alone := simulated(t, Simulation{Mode: "dusk", Bot: "expert", Seed: 40 + uint64(i), Games: 1})[0]
		if diff := cmp.Diff(alone, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAVerifiedReplayGivesTheResultOfItsSimulation(t *testing.T) {
	dir := t.TempDir()
	file, rules := filepath.Join(dir, "round.replay"), filepath.Join(dir, "rules.toml")
	if err := os.WriteFile(rules, []byte("city.damage = 0"), 0o600); err != nil {
		t.Fatal(err)
	}
	want := simulated(t, Simulation{Mode: "dusk", Bot: "idle", Difficulty: "hard", Games: 1, RecordFile: file, RulesFile: rules})[0]
	got, err := VerifyReplay(file)
	if diff := cmp.Diff(want, got); err != nil || diff != "" || got.Health != 100 {
		t.Error(err, diff, got.Health)
	}
}

func TestASimulationThatCannotRunSaysWhy(t *testing.T) {
	nowhere := filepath.Join(t.TempDir(), "no", "such")
	for cause, s := range map[string]Simulation{
		"unknown mode":       {Mode: "exhibit", Bot: "idle", Games: 1},
		"unknown bot":        {Mode: "dusk", Bot: "wizard", Games: 1},
		"unknown difficulty": {Mode: "dusk", Bot: "idle", Games: 1, Difficulty: "brutal"},
		"unknown gardener":   {Mode: "season", Bot: "idle", Games: 1, Gardener: "splash"},
		"the rung is 11":     {Mode: "season", Bot: "idle", Games: 1, Rung: 11},
		"unknown town":       {Mode: "season", Bot: "idle", Games: 1, Town: "splash"},
		"no towns":           {Mode: "season", Bot: "idle", Games: 1, Edition: 2, Town: "fjord"},
		"only a season":      {Mode: "dusk", Bot: "idle", Games: 1, Rung: 1},
		"no gardeners":       {Mode: "season", Bot: "idle", Games: 1, Edition: 1, Gardener: "wisp"},
		"no edition 9":       {Mode: "season", Bot: "idle", Games: 1, Edition: 9},
		"one at a time":      {Mode: "dusk", Bot: "idle", Games: 2, RecordFile: nowhere},
		"cannot be written":  {Mode: "dusk", Bot: "idle", Games: 1, RecordFile: nowhere},
		"pipe closed":        {Mode: "dusk", Bot: "idle", Games: 1 << 30},
	} {
		err := Simulate(s, func(Result) error { return errors.New("pipe closed") })
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestASeasonsResultTellsWhoPlayedItAndWhyItWasLost(t *testing.T) {
	got := simulated(t, Simulation{Mode: "season", Bot: "sky-only", Games: 1, Gardener: "Ember", Town: "Fjord", Rung: 2})[0]
	last := got.Days[len(got.Days)-1]
	if got.Edition != LatestEdition() || got.Town != "fjord" || got.Gardener != "ember" || got.Rung != 2 || got.Cause != "hunger" || got.Day != len(got.Days) ||
		last.Harvest >= last.Ration || last.Health != 0 || len(got.Beds) != 10 || !slices.ContainsFunc(got.Beds, func(b *Bed) bool { return b != nil && b.Kind == "thundergourd" }) || len(got.Cards) == 0 {
		t.Errorf("got %+v", got)
	}
	if first := simulated(t, Simulation{Mode: "meteors", Bot: "idle", Games: 1})[0]; first.Edition != 1 || first.Cause != "sky" {
		t.Errorf("meteors ends as %+v", first)
	}
}

func TestTheListsHoldWhatTheGameHas(t *testing.T) {
	for what, c := range map[string]struct{ has, lacks []string }{
		"cards":     {[]string{"splash", "granary"}, []string{"bounty", "pip", "thick-sky", "fjord", "tinker"}},
		"towns":     {[]string{"lakeside", "tidewater"}, []string{"splash", "tinker"}},
		"callers":   {[]string{"tinker"}, []string{"splash", "fjord"}},
		"seeds":     {[]string{"sunberry", "spitter", "dewcap"}, []string{"booster", "weed"}},
		"gardeners": {[]string{"pip", "skitter"}, []string{"splash", "thick-sky"}},
		"bosses":    {[]string{"geode", "mother-comet"}, []string{"rock", "ufo"}},
	} {
		got, err := List(what)
		listed := func(name string) bool { return slices.Contains(got, name) }
		if err != nil || slices.ContainsFunc(c.lacks, listed) || len(slices.DeleteFunc(c.has, listed)) > 0 {
			t.Errorf("%s: got %q, %v", what, got, err)
		}
	}
	if _, err := List("wizards"); err == nil || !strings.Contains(err.Error(), "gardeners") {
		t.Errorf("got %v", err)
	}
}
