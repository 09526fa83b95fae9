package describe_test

import (
	"strings"
	"testing"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestTheAdviceAfterALostSeasonAnswersWhatHappened(t *testing.T) {
	kind := rulebook.Base().Kind
	for want, c := range map[string]struct {
		days   []sim.Day
		popped int
		crop   string
	}{
		"Pop the meteors":    {days: []sim.Day{{Struck: 100}}},
		"meteors bunch":      {days: []sim.Day{{Struck: 100}}, popped: 5},
		"Guards stop":        {days: []sim.Day{{Hunger: 10}, {Struck: 90}}, popped: 5},
		"every chain cracks": {days: []sim.Day{{}, {Struck: 100, Boss: kind("geode")}}, popped: 5},
		"Water the thirsty":  {days: []sim.Day{{Struck: 13, Hunger: 88}}, popped: 5},
		"low above a crop":   {days: []sim.Day{{Struck: 26, Hunger: 80, Harvest: 350}}, popped: 5},
		"plant some":         {days: []sim.Day{{}, {Hunger: 100, Harvest: 350}}, popped: 5},
		"Upgrade a crop":     {days: []sim.Day{{Struck: 70}, {Hunger: 30, Harvest: 350}}, popped: 5, crop: "sunberry"},
	} {
		s := progress.Story{Options: sim.Options{Gardener: "pip"}, Cause: sim.Sky, Day: len(c.days), Days: c.days, Tally: sim.Tally{Popped: c.popped}}
		s.Beds[0].Kind = kind(c.crop)
		if got := describe.SeasonLosses(&s); !strings.Contains(got, want) {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}

func TestASeasonLostToItsFinaleIsToldHowToBreakIt(t *testing.T) {
	boss := rulebook.Base().Kind("suneater")
	s := progress.Story{Options: sim.Options{Gardener: "pip"}, Cause: sim.Finale, Days: []sim.Day{{Hunger: 30, Emptied: 3}, {Boss: boss}}}
	if got := describe.SeasonLosses(&s); !strings.HasSuffix(got, describe.Tactics(boss).String()) || !strings.Contains(got, "emptied 3 districts") {
		t.Error(got)
	}
}
