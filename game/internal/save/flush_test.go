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
	s.SaveSeason(replay.NewRecorder(sim.New(seasonOf(5), rules)))

	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	s.Flush()
	if next := Open(dir); next.Settings().Music != 15 || len(next.Latest()) != 1 || next.Season() == nil {
		t.Errorf("music %d, scores %v, season kept: %v", next.Settings().Music, next.Latest(), next.Season() != nil)
	}
}

func TestAFolderDeletedUnderTheGameIsWrittenBack(t *testing.T) {
	dir := folderWith(t, "settings.toml", typed)
	season := played(t, seasonOf(1))
	Open(dir).SaveSeason(season)
	s := Open(dir)
	score(s, dusk, 0, 100)
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	s.Flush()
	wantSeason(t, dir, season)
	scores := Open(dir).Scores(duskTable)
	if len(scores) != 1 || content(t, dir, "replays", scores[0].Replay) != "replay" || content(t, dir, "settings.toml") != typed {
		t.Errorf("the scores are %+v, and the settings\n%s", scores, content(t, dir, "settings.toml"))
	}
}

func TestASeasonThatAnotherCopyFinishedDoesNotComeBack(t *testing.T) {
	dir := t.TempDir()
	season := played(t, seasonOf(1))
	a := Open(dir)
	a.SaveSeason(season)
	b := Open(dir)
	a.ClearSeason(season)
	if b.Flush(); b.Season() != nil {
		t.Error("it is back")
	}
}

func TestFaultyFilesOnAFullDiskStayInForce(t *testing.T) {
	dir := folderWith(t, "scores.jsonl", threeScores(t)+"a bad line\n")
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte(typed+"a bad line\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	full := []string{filepath.Join(dir, "settings.toml.saving"), filepath.Join(dir, "scores.jsonl.saving")}
	for _, obstacle := range full {
		if err := os.Mkdir(obstacle, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	s := Open(dir)
	score(s, dusk, 4, 400)
	change(s, func(s *Settings) { s.Music = 5 })
	wantNotice(t, s, "has failed")
	wantPoints(t, Open(dir).Scores(duskTable), 300, 200, 100)
	for _, obstacle := range full {
		if err := os.Remove(obstacle); err != nil {
			t.Fatal(err)
		}
	}
	s.Flush()
	next := Open(dir)
	wantPoints(t, next.Scores(duskTable), 400, 300, 200, 100)
	wantSettings(t, next, s.Settings())
	wantNotice(t, next, "settings.toml, line 12", "line 5")
}
