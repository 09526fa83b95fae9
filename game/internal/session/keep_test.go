package session

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// idle plays ticks with no commands, each in a frame of its own, on a disk that keeps up.
func idle(s *Session, ticks int) {
	for range ticks {
		s.Run.Step(sim.Command{})
		s.Advance(1 / float32(sim.Second))
		s.Store.Overtaken(s.Run.Recorder) // which waits for a save in the background
	}
}

// inSeason opens a session on the saved season, or on a new one, in which the city can fall.
func inSeason(dir string) *Session {
	s := sitting(dir, Launch{})
	s.Settings.Unfallable = false
	s.Play(sim.ModeSeason)
	return s
}

func lose(s *Session) {
	for !over(s.Run.World) {
		s.Run.Step(sim.Command{Choice: sim.ChooseNextDay})
	}
	s.Save()
}

func TestAKillCostsASeasonNoMoreThanASecond(t *testing.T) {
	dir := t.TempDir()
	killed := inSeason(dir)
	for range 5 {
		idle(killed, 277)
		saved := sitting(dir, Launch{}).SavedSeason()
		lost := killed.Run.World.Tick - saved.World.Tick
		for range lost {
			saved.Step(sim.Command{})
		}
		if lost > int(sim.Second)+1 || saved.World.Hash() != killed.Run.World.Hash() {
			t.Fatalf("at tick %d a kill costs %d ticks, or changes the season", killed.Run.World.Tick, lost)
		}
	}
}

func TestAKillDoesNotTakeBackAnImpact(t *testing.T) {
	dir := t.TempDir()
	killed := inSeason(dir)
	for w := killed.Run.World; w.City.Health == w.City.MaxHealth; {
		idle(killed, 1)
	}
	if got, want := sitting(dir, Launch{}).SavedSeason().World.City.Health, killed.Run.World.City.Health; got != want {
		t.Errorf("killed at health %d, it comes back at %d", want, got)
	}
}

func TestACopyThatWasOvertakenLeavesTheSeasonAlone(t *testing.T) {
	for name, goOn := range map[string]func(*Session){
		"loses":         lose,
		"plays further": func(a *Session) { idle(a, 200); playUntil(t, a, midDay); a.Close() },
		"resumes":       (*Session).CheckSeason,
		"restarts":      func(a *Session) { a.Again(a.Rematch(), input.Mouse); lose(a) },
	} {
		dir := t.TempDir()
		a := inSeason(dir)
		idle(a, 30)
		a.Save()
		b := inSeason(dir)
		playUntil(t, b, func(w *sim.World) bool { return w.Phase == sim.PhaseShop })
		b.Close()

		goOn(a)
		wantSaid(t, a, "has played this season further")
		if saved := sitting(dir, Launch{}).SavedSeason(); saved == nil || saved.World.Hash() != b.Run.World.Hash() {
			t.Errorf("after the first copy %s, the second's save is gone", name)
		}
		if name != "restarts" && len(a.Store.Tables()) > 0 {
			t.Errorf("the first copy %s, and is ranked", name)
		}
	}
}

func TestASeasonLostInOneCopyIsNotUndoneByAnother(t *testing.T) {
	dir := t.TempDir()
	a := inSeason(dir)
	idle(a, 30)
	a.Save()
	b := inSeason(dir)
	lose(b)

	playUntil(t, a, midDay)
	a.Close()
	next := sitting(dir, Launch{})
	if seasons := next.Store.Progress().Seasons; next.SavedSeason() != nil || len(seasons) != 1 || seasons[0].Cause == "" {
		t.Errorf("the season is back, or its history is %+v", seasons)
	}
}

func TestACopyThatOnlyLooksAtASeasonDoesNotTakeIt(t *testing.T) {
	dir := t.TempDir()
	a := inSeason(dir)
	idle(a, 30)
	a.Save()
	inSeason(dir).Close()
	if idle(a, 200); !a.Run.Kept || len(a.Notices()) > 0 {
		t.Error("the first copy has lost its season")
	}
}

func TestTwoSeasonsPlayedAtOnceAreBothSaved(t *testing.T) {
	dir := t.TempDir()
	a, b := sitting(dir, Launch{}), sitting(dir, Launch{})
	for _, s := range []*Session{a, b} {
		s.Start(s.Options(sim.ModeSeason, false), input.Mouse)
	}
	for range 4 {
		idle(a, 62)
		idle(b, 62)
	}
	next := sitting(dir, Launch{})
	for _, s := range []*Session{b, a} {
		saved := next.SavedSeason()
		if saved == nil || saved.Run != s.Run.Recorder.Run || saved.World.Tick < 3*62 {
			t.Fatal("a season is missing, or behind")
		}
		next.Store.ClearSeason(saved)
	}
}

func TestASaveDeletedUnderTheGameIsWrittenAgain(t *testing.T) {
	dir := t.TempDir()
	s := inSeason(dir)
	idle(s, 100)
	if err := os.Remove(filepath.Join(dir, "season.save")); err != nil {
		t.Fatal(err)
	}
	s.Save()
	if !s.Run.Kept || sitting(dir, Launch{}).SavedSeason() == nil {
		t.Error("the season is lost")
	}
}

func TestADealThatCanBeUndoneEarnsNoFeat(t *testing.T) {
	// A feat for the first graft, since a bot makes one whatever the numbers are.
	mod, err := pack.New("easy", map[string][]byte{
		"pack.toml": []byte(`name = "easy"`), "feats/first-cut/feat.toml": []byte(`count = "grafted_beds"`),
	})
	if err != nil {
		t.Fatal(err)
	}
	book, err := rulebook.Compile(mod)
	if err != nil {
		t.Fatal(err)
	}
	grafted := func(w *sim.World) bool {
		return slices.ContainsFunc(w.Beds[:], func(b sim.Bed) bool { return b.Scion != nil })
	}
	for last, earned := range map[sim.Choice]bool{sim.ChooseUndo: false, sim.ChooseNextDay: true} {
		dir := t.TempDir()
		open := func(launch Launch) *Session {
			s := sitting(dir, launch)
			s.Store.UseBook(book)
			s.Play(sim.ModeSeason)
			return s
		}
		s := open(Launch{Seed: new(uint64(1))})
		playUntil(t, s, grafted)
		s.Save()
		s.Close() // which writes the history, from which the next launch credits deeds

		s = open(Launch{})
		s.Choose(sim.Command{Choice: last})
		if r := s.Store.Progress(); r.Done(r.FeatNamed("first-cut")) != earned || (r.GraftsGrown() > 0) != earned || grafted(s.Run.World) != earned {
			t.Errorf("after choice %d the feat is done: %v", last, !earned)
		}
	}
}

func TestARematchOfTheDailyAfterMidnightSpendsNoTry(t *testing.T) {
	s, now := sitting("", Launch{}), time.Date(2026, time.December, 30, 23, 59, 30, 0, time.UTC)
	s.Now = func() time.Time { return now }
	s.Start(s.Options(sim.ModeDusk, true), input.Mouse)
	idle(s, 10)
	now = now.Add(time.Minute)
	s.Again(s.Rematch(), input.Mouse)
	if _, spent := s.TodaysDaily(); spent || s.Run.World.Options.Seed != 20261230 || !s.Run.World.Options.Chosen {
		t.Errorf("today's try is spent: %v, and the round has %+v", spent, s.Run.World.Options)
	}
}

func TestACodeGivesAnyoneTheSeasonThatItCameFrom(t *testing.T) {
	night := func(w *sim.World) bool { return w.Phase == sim.PhaseShop }
	for range 10 {
		newcomer := sitting("", Launch{Difficulty: new(sim.Hard)})
		newcomer.Play(sim.ModeSeason)
		playUntil(t, newcomer, night)
		code, _ := progress.CodeOf(newcomer.Story().Options)

		veteran := sitting("", Launch{})
		veteran.Settings.OpenEverything, veteran.Settings.Difficulty = true, sim.Easy
		veteran.Settings.RoundSeconds, veteran.Settings.CityHealth = 90, 300
		veteran.Start(veteran.Coded(code), input.Mouse)
		veteran.Again(veteran.Rematch(), input.Mouse)
		playUntil(t, veteran, night)
		if theirs, ours := veteran.Run.World, newcomer.Run.World; theirs.Market != ours.Market || theirs.Hash() != ours.Hash() {
			t.Fatalf("the code %v has the market %+v, and its season had %+v", code, theirs.Market, ours.Market)
		}
	}
}
