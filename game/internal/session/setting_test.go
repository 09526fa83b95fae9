package session

import (
	"os"
	"slices"
	"testing"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

func TestASeasonRepeatsNeitherTheLastOnesTownNorItsBosses(t *testing.T) {
	s := sitting("", Launch{})
	s.Settings.OpenEverything = true
	var last sim.Setting
	for range 30 {
		s.Start(s.Options(sim.ModeSeason, false), input.Mouse)
		now := sim.Setting{Town: s.Run.World.Town(), Bosses: s.Run.World.Forecast.Bosses}
		if now.Town == last.Town || now.Bosses[0] == last.Bosses[0] || now.Bosses[1] == last.Bosses[1] {
			t.Fatalf("%v follows %v", now, last)
		}
		last = now
	}
}

func TestOnlyAnOpenTownIsDrawnButAFlagNeedsNoUnlock(t *testing.T) {
	s := sitting("", Launch{})
	for range 10 {
		if town := s.Options(sim.ModeSeason, false).Town; town != "lakeside" {
			t.Fatalf("a newcomer is sent to %q", town)
		}
	}
	if town := sitting("", Launch{Town: "tidewater"}).Options(sim.ModeSeason, false).Town; town != "tidewater" {
		t.Errorf("the flag gives %q", town)
	}
}

func TestRoundsFromTheMenusAreEasyUntilADifficultyIsChosen(t *testing.T) {
	dir := t.TempDir()
	s := sitting(dir, Launch{Menus: true})
	if got := s.Options(sim.ModeSeason, false).Difficulty; got != sim.Easy || sitting(dir, Launch{}).Difficulty() != sim.Normal {
		t.Errorf("a first season is on %v, or a launch into play is eased", got)
	}
	s.SetDifficulty(sim.Normal)
	if s.Close(); sitting(dir, Launch{Menus: true}).Difficulty() != sim.Normal {
		t.Error("the choice of normal was forgotten")
	}
}

func TestTheDailyIsSavedBesideAWaitingSeason(t *testing.T) {
	dir := t.TempDir()
	s := sitting(dir, Launch{})
	s.Play(sim.ModeSeason)
	idle(s, 90)
	season := s.Run.World
	s.Start(s.Options(sim.ModeDusk, true), input.Mouse)
	playUntil(t, s, midDay)
	s.Close()

	next := sitting(dir, Launch{})
	daily := next.SavedDaily()
	if daily == nil || daily.World.Hash() != s.Run.World.Hash() {
		t.Fatal("the daily did not come back")
	}
	next.Continue(daily, input.Mouse)
	playUntil(t, next, over)
	next.Close()
	try, _ := next.TodaysDaily()
	if saved := next.SavedSeason(); saved == nil || saved.World.Hash() != season.Hash() || next.SavedDaily() != nil || try.Unranked || try.Points != daily.World.Score {
		t.Errorf("the season is harmed, the daily is still there, or its try is %+v", try)
	}
}

// ownPool is what a player's own next season draws from. It must have a code that names just that.
func ownPool(t *testing.T, s *Session) sim.Pool {
	t.Helper()
	s.Start(s.Options(sim.ModeSeason, false), input.Mouse)
	w := s.Run.World
	if code, has := progress.CodeOf(w.Options); !has || s.RulesFor(s.Coded(code)).Pool != w.Rules.Pool {
		t.Errorf("the code of %+v does not give its pool", w.Options)
	}
	return w.Rules.Pool
}

func TestATownAndItsPlantOpenByTheJourneyOrByTheirFeat(t *testing.T) {
	book := rulebook.Base()
	for i, stop := range book.Journey().Stops[1:] {
		key := sitting("", Launch{}).Store.Progress().KeyTo(stop.Town)
		for _, deed := range []progress.Deed{{Feat: key.Name}, {Level: book.Journey().Stops[i].Last().Name}} {
			s := sitting("", Launch{})
			if s.Open(stop.Town) || key.Seed != nil && ownPool(t, s).Kinds.Has(key.Seed) {
				t.Errorf("%v or its plant is open from the start", stop.Town)
			}
			if s.Store.CreditDeeds(1, []progress.Deed{deed}); !s.Open(stop.Town) || key.Seed != nil && !ownPool(t, s).Kinds.Has(key.Seed) {
				t.Errorf("%+v does not open %v and its plant", deed, stop.Town)
			}
		}
	}
}

func TestAPlayerOfAnEarlierReleaseLosesNothingThatWasOpen(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../save/testdata/progress-v1")); err != nil {
		t.Fatal(err)
	}
	s := sitting(dir, Launch{})
	pool := ownPool(t, s)
	for _, name := range []string{"bramble", "ember", "wisp", "grafting-knife", "feast"} {
		if !s.Open(s.Rules.Card(name)) {
			t.Errorf("%s is closed", name)
		}
	}
	if lost := rulebook.Of(secondEdition).Pool.Kinds.Without(pool.Kinds); !lost.IsZero() || !s.SeasonsOpen() {
		t.Errorf("seasons are closed, or lack %v", slices.Collect(lost.All()))
	}
}
