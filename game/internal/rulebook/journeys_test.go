package rulebook

import (
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
)

func TestTheJourneyHasThirtyLevelsThatEachBringSomethingAndEachTownEndsInABoss(t *testing.T) {
	j, brought := Base().Journey(), map[string]bool{"": true}
	if len(j.Levels) != 30 || len(j.Stops) != 5 || len(Base().Journeys) != 1 || !slices.Equal(j.Levels[:5], Base().Lessons()) {
		t.Errorf("it has %v, and the tutorial %v", j.Levels, Base().Lessons())
	}
	lines := j.Ending
	for _, stop := range j.Stops {
		if !stop.Last().HasBoss() || stop.Hungry == nil || stop.SeasonWon == nil || stop.SeasonLost == nil {
			t.Errorf("%v lacks a boss, or something to say in its seasons", stop.Town)
		}
		lines = slices.Concat(lines, stop.Won, stop.Hungry, stop.SeasonWon, stop.SeasonLost)
	}
	for _, l := range j.Levels {
		if brought[l.Text().Description] || len(l.Stars) != sim.MaxStars-1 || l.Advice == nil && !l.IsLesson() {
			t.Errorf("%v brings %q, with %d stars and %d pieces of advice", l, l.Text().Description, len(l.Stars), len(l.Advice))
		}
		brought[l.Text().Description], lines = true, slices.Concat(lines, l.Before, l.After)
		for _, day := range l.Days {
			lines = slices.Concat(lines, day.Night.Talk)
		}
	}
	for _, line := range lines {
		if strings.Count(line.Say, "\n") > 1 {
			t.Errorf("%s says more than two lines: %q", line.Who, line.Say)
		}
	}
}

const plainLevel = "town = \"oasis\"\n[[day]]\nration = 10\n"

func compileFiles(pairs ...string) (*Book, error) {
	files := map[string][]byte{pack.ManifestFile: []byte(`name = "mine"`)}
	for pair := range slices.Chunk(pairs, 2) {
		files[pair[0]] = []byte(pair[1])
	}
	mod, err := pack.New("mine", files)
	if err != nil {
		return nil, err
	}
	return Compile(mod)
}

func TestEveryLevelOfAPackIsOnAMapAndNoneChangesTheScoreTables(t *testing.T) {
	book, err := compileFiles("levels/one/level.toml", plainLevel, "levels/two/level.toml", plainLevel,
		"journeys/trip/journey.toml", "[[stop]]\ntown = \"fjord\"\nlevels = [\"two\"]")
	if err != nil {
		t.Fatal(err)
	}
	loose, _ := book.JourneyOf(book.LevelNamed("one"))
	trip, _ := book.JourneyOf(book.LevelNamed("two"))
	if loose.Name != "mine" || trip.Name != "trip" || len(book.Journey().Levels) != 30 || book.Fingerprint != 0 {
		t.Errorf("they are in %s and %s, with the fingerprint %#x", loose.Name, trip.Name, book.Fingerprint)
	}
}

func TestAFaultInALevelOrAJourneyIsNamed(t *testing.T) {
	const level, journey = "levels/one/level.toml", "journeys/trip/journey.toml"
	for cause, file := range map[string][2]string{
		`level.toml:1: there is no town called "mars"`: {level, "town = \"mars\"\n[[day]]\nration = 10"},
		"of [[day]], not 0":                            {level, `town = "oasis"`},
		"a day needs something to end it":              {level, "town = \"oasis\"\n[[day]]\nmeteors = 10"},
		"needs a [day.night]":                          {level, plainLevel + "[[day]]\nration = 10"},
		"a step needs something to count":              {level, plainLevel + "[[day.step]]\nsay = \"Go\""},
		"a star needs a condition":                     {level, plainLevel + "[[star]]\nsay = \"Shine\""},
		`there is no boss called "rock"`:               {level, plainLevel + `boss = "rock"`},
		"dancing":                                      {level, plainLevel + `without = ["dancing"]`},
		`called "nobody" to say this`:                  {level, "before = [{ who = \"nobody\", say = \"Hm\" }]\n" + plainLevel},
		`called "rock"`:                                {level, "beds = [{ bed = 1, kind = \"rock\", scion = \"spitter\" }]\n" + plainLevel},
		`there is no level called "lost"`:              {journey, "[[stop]]\ntown = \"fjord\"\nlevels = [\"lost\"]"},
		"supper is on a map already":                   {journey, "[[stop]]\ntown = \"fjord\"\nlevels = [\"supper\"]"},
		"of [[stop]], not 0":                           {journey, ""},
	} {
		if _, err := compileFiles(file[0], file[1]); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
