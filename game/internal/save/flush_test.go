package save

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestWhatCouldNotBeWrittenIsWrittenOnTheWayOut(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "in-the-way")
	if err := os.WriteFile(obstacle, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	dir, rules := filepath.Join(obstacle, "data"), rulebook.Default()
	s := Open(dir)
	settings := s.Settings()
	settings.Music = 15
	s.SaveSettings(settings)
	s.add(Score{Options: sim.DefaultOptions(sim.ModeDusk, 1), Date: time.Now(), Points: 70}, nil)
	s.SaveSeason(replay.NewRecorder(sim.New(sim.DefaultOptions(sim.ModeSeason, 5), rules)))

	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	s.Flush()
	if next := Open(dir); next.Settings().Music != 15 || len(next.Latest()) != 1 || next.Season() == nil {
		t.Errorf("music %d, scores %v, season kept: %v", next.Settings().Music, next.Latest(), next.Season() != nil)
	}
}
