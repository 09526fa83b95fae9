package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// sitting opens a session whose days are short and whose city cannot fall.
func sitting(dir string, launch Launch) *Session {
	s := New(save.Open(dir), rulebook.Default(), launch)
	s.Settings.RoundSeconds, s.Settings.Unfallable = sim.MinRoundSeconds, true
	return s
}

// playUntil lends the player a bot's hands.
func playUntil(t *testing.T, s *Session, done func(*sim.World) bool) {
	t.Helper()
	hands, err := bot.New("expert", 1)
	if err != nil {
		t.Fatal(err)
	}
	for w := s.Run.World; !done(w); s.Run.Step(hands.Command(w)) {
		if w.Phase == sim.PhaseOver {
			t.Fatal("the round ended first")
		}
	}
}

func midDay(w *sim.World) bool { return w.Day == 2 && w.Clock == 321 }
func over(w *sim.World) bool   { return w.Phase == sim.PhaseOver }

func table(s *Session, o sim.Options) []save.Score { return s.Store.Scores(save.TableOf(o)) }

func wantSaid(t *testing.T, s *Session, words string) {
	t.Helper()
	if said := strings.Join(s.Notices(), "\n"); !strings.Contains(said, words) {
		t.Errorf("the notices %q lack %q", said, words)
	}
}

func TestASeasonLeftInMidDayGoesOnFromThatTick(t *testing.T) {
	dir := t.TempDir()
	s := sitting(dir, Launch{})
	s.Play(sim.ModeSeason)
	playUntil(t, s, midDay)
	s.Run.Pilot.Pops[sim.AimGamepad] = 3
	s.Close()

	next := sitting(dir, Launch{Difficulty: new(sim.Hard), Rung: 2})
	next.Play(sim.ModeSeason)
	if w := next.Run.World; w.Hash() != s.Run.World.Hash() || !midDay(w) || next.Run.Pilot.Pops != s.Run.Pilot.Pops {
		t.Errorf("it goes on from day %d, tick %d, with pops %v", w.Day, w.Clock, next.Run.Pilot.Pops)
	}
	wantSaid(t, next, "--difficulty hard applies to a new one.\nThe saved season keeps its gardener and rung")
}

func TestASeasonIsOnTheBoardTheMomentItIsWonAndOnlyOnce(t *testing.T) {
	dir := t.TempDir()
	s := sitting(dir, Launch{})
	s.Play(sim.ModeSeason)
	playUntil(t, s, (*sim.World).Won)
	s.Save()
	o, won := s.Run.World.Options, s.Run.World.Score
	if scores := table(sitting(dir, Launch{}), o); len(scores) != 1 || scores[0].Points != won || s.Run.Rank != 1 {
		t.Fatalf("at the win the table is %+v", scores)
	}
	s.Choose(sim.Command{Choice: sim.ChooseEndless})
	s.Leave()
	s.Play(sim.ModeSeason)
	playUntil(t, s, func(w *sim.World) bool { return w.Score > won })
	points := s.Run.World.Score
	s.Again(s.Options(sim.ModeSeason, false), input.Mouse)
	if scores := table(s, o); len(scores) != 1 || scores[0].Points != points || s.SavedSeason().World.Day != 1 {
		t.Errorf("after endless days and a new season the table is %+v", scores)
	}
}

func TestASeasonIsNotLostUntilAnotherHasBegun(t *testing.T) {
	dir := t.TempDir()
	s := sitting(dir, Launch{})
	s.Play(sim.ModeSeason)
	s.Leave()
	s.GiveUp(s.SavedSeason())
	s.Close()
	old := s.SavedSeason()
	if old == nil {
		t.Fatal("a change of mind lost the season")
	}
	s.GiveUp(old)
	s.Start(s.Options(sim.ModeSeason, false), input.Mouse)
	if files, _ := filepath.Glob(filepath.Join(dir, "season*")); len(files) != 1 || s.SavedSeason().Run == old.Run {
		t.Errorf("after a new one began, the seasons are %q", files)
	}
}

func TestADebuggingToolGetsACopyOfTheSeason(t *testing.T) {
	s := sitting(t.TempDir(), Launch{})
	s.Play(sim.ModeSeason)
	playUntil(t, s, midDay)
	before := s.Run.World.Hash()
	s.Run.World.Spawn(rulebook.Base().Kind("rock"))
	s.Advance(0)
	wantSaid(t, s, "copy of your season")
	playUntil(t, s, over)
	s.Close()
	if saved := s.SavedSeason(); saved == nil || saved.World.Tampered || saved.World.Hash() != before {
		t.Error("the saved season is not as it was before the touch")
	}
}

func TestOnlyTheFirstTryAtTheDailyIsRankedAsOne(t *testing.T) {
	dir := t.TempDir()
	killed := sitting(dir, Launch{})
	killed.Start(killed.Options(sim.ModeDusk, true), input.Mouse)
	first := killed.Run.World.Options

	s := sitting(dir, Launch{})
	for range save.LatestRounds + 1 {
		s.Play(sim.ModeGarden)
		s.Run.Tick()
	}
	s.Start(s.Options(sim.ModeDusk, true), input.Mouse)
	playUntil(t, s, over)
	s.End()
	if second := s.Run.World.Options; first.Chosen || !second.Chosen || len(table(s, first)) != 0 || len(table(s, second)) != 1 {
		t.Errorf("the first try's table is %v, and the second's %v", table(s, first), table(s, second))
	}
}

func TestOnlyARoundThatCannotEndIsRankedWhenItIsLeft(t *testing.T) {
	for unfallable, rank := range map[bool]int{true: 1, false: 0} {
		s := sitting("", Launch{})
		s.Settings.Unfallable = unfallable
		s.Play(sim.ModeMeteors)
		playUntil(t, s, func(w *sim.World) bool { return w.Score > 0 })
		if s.End(); s.Run.Rank != rank {
			t.Errorf("with an unfallable city %v, the rank is %d", unfallable, s.Run.Rank)
		}
	}
}

func TestAReleasedSeasonGoesOnByItsEditionAndItsReplayHolds(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("..", "save", "testdata", "v1"))); err != nil {
		t.Fatal(err)
	}
	s := sitting(dir, Launch{})
	s.Play(sim.ModeSeason)
	playUntil(t, s, midDay)
	s.Close()

	s = sitting(dir, Launch{})
	s.Play(sim.ModeSeason)
	recording, err := replay.Decode(s.Recording())
	if err == nil {
		_, err = recording.Verify()
	}
	if w := s.Run.World; err != nil || w.Options.Edition != sim.FirstEdition || !midDay(w) || len(s.Store.Tables()) != 1 {
		t.Errorf("edition %d, day %d, tables %v, error %v", w.Options.Edition, w.Day, s.Store.Tables(), err)
	}
}
