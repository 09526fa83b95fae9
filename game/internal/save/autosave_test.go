package save

import (
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"

	"duskbloom/game/internal/alloctest"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestAnAutosaveDoesNotWaitForTheDiskAndStoresTheTickThatItWasAskedIn(t *testing.T) {
	dir := t.TempDir()
	s, season := Open(dir), played(t, seasonOf(1))
	s.SaveSeason(season)
	held := flock.New(filepath.Join(dir, ".lock"))
	if err := held.Lock(); err != nil {
		t.Fatal(err)
	}
	season.Step(sim.Command{Choice: sim.ChooseNextDay})
	asked := season.World.Hash()
	for range 300 {
		s.Autosave(season)
		season.Step(sim.Command{Move: int8(season.World.Tick%3 - 1)})
	}
	if err := held.Unlock(); err != nil {
		t.Fatal(err)
	}
	s.Flush()
	if wantNotice(t, s); Open(dir).Season().World.Hash() != asked {
		t.Error("another tick was stored")
	}
}

func TestAnAutosaveAllocatesNothingInTheFrame(t *testing.T) {
	s, season := Open(t.TempDir()), played(t, seasonOf(1))
	s.SaveSeason(season)
	s.Autosave(season)
	s.season.awaitAutosave()
	a := &s.season.autosave
	a.work = func() { a.done <- autosaved{snapshot: a.stored} } // in place of the background's own work
	if got := alloctest.Find(func() { s.Autosave(season); s.season.awaitAutosave() }); got != "" {
		t.Error(got)
	}
}

// The frame's part of an autosave should not grow with the season, and should be a small part of a whole save.
func BenchmarkSavingASeason(b *testing.B) {
	for name, days := range map[string]int{"day 1": 1, "day 60": 60} {
		o := sim.DefaultOptions(sim.ModeSeason, 1)
		o.Unfallable = true
		season := replay.NewRecorder(sim.New(o, rulebook.Default()))
		hands, _ := bot.New("expert", 1)
		for w := season.World; w.Day < days || w.Clock < 1000; {
			if season.Run = 1; w.Phase == sim.PhaseWon {
				season.Step(sim.Command{Choice: sim.ChooseEndless})
			}
			season.Step(hands.Command(w))
		}
		b.Run(name+"/in the frame", func(b *testing.B) {
			var copied replay.Recorder
			for b.Loop() {
				season.CopyTo(&copied)
			}
		})
		b.Run(name+"/whole", func(b *testing.B) {
			b.ReportAllocs()
			s := Open(b.TempDir())
			s.SaveSeason(season)
			for b.Loop() {
				season.Pops[0]++
				s.Autosave(season)
				s.season.awaitAutosave()
			}
		})
	}
}
