package save

import (
	"os"
	"path/filepath"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// seasonOf returns the options of a season with short days.
func seasonOf(seed uint64) sim.Options {
	o := sim.DefaultOptions(sim.ModeSeason, seed)
	o.RoundSeconds = sim.MinRoundSeconds
	return o
}

// played returns a recording of a bot's play up to the end of the first day.
func played(t testing.TB, o sim.Options) *replay.Recorder {
	t.Helper()
	player, err := bot.New("expert", o.Seed)
	if err != nil {
		t.Fatal(err)
	}
	r := replay.NewRecorder(sim.New(o, rulebook.Default()))
	for r.Run = o.Seed; r.World.Phase == sim.PhasePlaying || r.World.Clock == 0; {
		r.Step(player.Command(r.World))
	}
	return r
}

func TestARecordedRoundComesBackWithItsReplay(t *testing.T) {
	round := played(t, dusk)
	for _, dir := range []string{"", t.TempDir()} {
		s := Open(dir)
		if rank := s.Record(round, noon, true); rank != 1 {
			t.Fatalf("rank = %d", rank)
		}
		if dir != "" {
			s = Open(dir)
		}
		best := s.Scores(duskTable)[0]
		r, ok := s.Replay(best)
		if w := round.World; !ok || best.Points != w.Score || best.Tally != w.Tally || !best.Date.Equal(noon) || r.Result.Ticks != w.Tick {
			t.Errorf("the score is %+v, and its replay opens: %v", best, ok)
		}
	}
}

func TestSomeRoundsAreKeptButNotRanked(t *testing.T) {
	s := Open("")
	tampered := played(t, dusk)
	tampered.World.Tampered, tampered.Run = true, 1
	left := replay.NewRecorder(sim.New(dusk, rulebook.Default()))
	left.Step(sim.Command{})
	ranks := s.Record(played(t, dusk), noon, false) + s.Record(left, noon, false) + s.Record(tampered, noon, true)
	latest := s.Latest()
	if ranks != 0 || len(s.Tables()) != 0 || len(latest) != 3 || latest[0].Replay != "" || latest[1].Replay == "" {
		t.Errorf("tables = %v, latest = %+v", s.Tables(), latest)
	}
}

func TestADamagedReplayIsNamedEachTimeItIsAskedFor(t *testing.T) {
	dir := t.TempDir()
	score(Open(dir), dusk, 0, 100)
	s := Open(dir)
	for range 2 {
		if _, ok := s.Replay(s.Latest()[0]); ok {
			t.Fatal("it opened")
		}
		wantNotice(t, s, s.Latest()[0].Replay, "not a Duskbloom replay")
	}
}

func TestASeasonIsKeptUntilItIsOver(t *testing.T) {
	ours, other := played(t, seasonOf(1)), played(t, seasonOf(2))
	for _, dir := range []string{"", t.TempDir()} {
		s := Open(dir)
		if s.SaveSeason(ours); dir != "" {
			s = Open(dir)
			s.ClearSeason(other) // as another copy would, whose season ours has replaced
		}
		if got := s.Season(); got == nil || got.World.Hash() != ours.World.Hash() {
			t.Fatalf("the season did not come back: %q", s.Notices())
		}
		if s.ClearSeason(ours); s.Season() != nil {
			t.Error("the season is still there")
		}
		wantNotice(t, s)
	}
}

func wantSeason(t *testing.T, dir string, want *replay.Recorder) {
	t.Helper()
	if got := Open(dir).Season(); got == nil || got.Run != want.Run || got.World.Tick != want.World.Tick {
		t.Fatalf("the saved season is not run %d at tick %d", want.Run, want.World.Tick)
	}
}

func TestAnotherCopysSeasonWaitsItsTurnUnlessItIsGivenUp(t *testing.T) {
	dir := t.TempDir()
	a, b := Open(dir), Open(dir)
	first, second := played(t, seasonOf(1)), played(t, seasonOf(2))
	for range 2 {
		a.SaveSeason(first)
		b.SaveSeason(second)
	}
	wantNotice(t, b, "Another season was under way")
	b.ClearSeason(second)
	wantSeason(t, dir, first)

	b.GiveUpSeason(first)
	b.SaveSeason(second)
	wantSeason(t, dir, second)
	if files, _ := filepath.Glob(filepath.Join(dir, "season*")); len(files) != 1 {
		t.Errorf("the seasons' files are %q", files)
	}
}

func TestACopyThatIsBehindDoesNotTurnTheSeasonBack(t *testing.T) {
	dir := t.TempDir()
	a, b := Open(dir), Open(dir)
	further := played(t, seasonOf(1))
	a.SaveSeason(further)
	behind := b.Season()
	further.Step(sim.Command{Choice: sim.ChooseNextDay})
	a.SaveSeason(further)
	if !b.Overtaken(behind) || !b.SaveSeason(behind) {
		t.Error("the copy is not told that it is behind")
	}
	wantSeason(t, dir, further)
}

func TestADamagedOrNewerSeasonIsNeverLost(t *testing.T) {
	season := played(t, seasonOf(1))
	whole, _ := season.Snapshot()
	newer := []byte(string(whole))
	newer[len("Duskbloom season\n")]++
	for _, c := range []struct{ cause, text, keptAs string }{
		{"is empty", "", "season.old-1.save"},
		{"cut off", string(whole[:len(whole)/2]), "season.old-1.save"},
		{"not a Duskbloom season", "garbage", "season.old-1.save"},
		{"newer version", string(newer), "season.save"},
	} {
		dir := folderWith(t, "season.save", c.text)
		s := Open(dir)
		if s.Season() != nil {
			t.Errorf("a season that is %s was continued", c.cause)
		}
		s.SaveSeason(season)
		wantNotice(t, s, "season.save", c.cause)
		if content(t, dir, c.keptAs) != c.text || Open(dir).Season() == nil {
			t.Errorf("%s: the old file or the new season is lost", c.cause)
		}
	}
}

// The folders in testdata were written by each version of the formats, and must never be changed.
func TestAVersion1FolderOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "v1"))); err != nil {
		t.Fatal(err)
	}
	s := Open(dir)
	want := Settings{
		Fullscreen: true, Quality: QualityHigh, Width: 1001, Height: 563, Master: 35, Music: 10, Effects: 90,
		Language: "auto", Difficulty: sim.Hard, CityHealth: 250, Speed: 75, RoundSeconds: 30, Players: 2, TutorialOffered: true,
		AutoWater: true, Unfallable: true, TextSize: 100, Bindings: s.Settings().Bindings,
	}
	copy(want.Bindings[input.Left][:], []input.Button{'J', input.None, input.MouseRight, input.PadX, input.None})
	wantSettings(t, s, want)

	released := want.Options(sim.ModeDusk, 0)
	released.Edition = sim.FirstEdition
	scores := s.Scores(TableOf(released))
	if len(scores) != 1 || scores[0].Tally.Popped == 0 || !scores[0].Date.Equal(noon) {
		t.Fatalf("scores = %+v", scores)
	}
	if r, ok := s.Replay(scores[0]); !ok || r.Result.Score != scores[0].Points {
		t.Error("the replay does not open with its score")
	}
	if season := s.Season(); season == nil || season.World.Phase != sim.PhaseShop || season.World.Score == 0 {
		t.Error("the season does not go on from its first night")
	}
	wantNotice(t, s)
}
