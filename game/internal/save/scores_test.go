package save

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

var (
	dusk      = sim.DefaultOptions(sim.ModeDusk, 7)
	duskTable = TableOf(dusk)
	noon      = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)
)

// score files a made-up round that ended n minutes after noon.
func score(s *Store, o sim.Options, n, points int) (rank int) {
	return s.add(Score{Options: o, Date: noon.Add(time.Duration(n) * time.Minute), Points: points, Run: uint64(n + 1)}, []byte("replay"))
}

func wantPoints(t *testing.T, scores []Score, want ...int) {
	t.Helper()
	var got []int
	for _, s := range scores {
		got = append(got, s.Points)
	}
	if !slices.Equal(got, want) {
		t.Errorf("points = %v, want %v", got, want)
	}
}

func TestATableKeepsItsTopTenAndGivesEachRoundItsRank(t *testing.T) {
	for _, dir := range []string{"", t.TempDir()} {
		s := Open(dir)
		var ranks []int
		for n, points := range []int{50, 70, 50, 10, 20, 30, 40, 60, 80, 90, 5, 10, 100} {
			ranks = append(ranks, score(s, dusk, n, points))
		}
		if want := []int{1, 1, 3, 4, 4, 4, 4, 2, 1, 1, 0, 0, 1}; !slices.Equal(ranks, want) {
			t.Errorf("ranks = %v, want %v", ranks, want)
		}
		if dir != "" {
			s = Open(dir)
		}
		wantPoints(t, s.Scores(duskTable), 100, 90, 80, 70, 60, 50, 50, 40, 30, 20)
		wantPoints(t, s.Latest(), 100, 10, 5, 90, 80)
		wantNotice(t, s)
	}
}

func TestAScoreIsRankedOnlyAmongItsLike(t *testing.T) {
	s := Open("")
	score(s, dusk, 0, 1000)
	unlike := []func(*sim.Options){
		func(o *sim.Options) { o.Mode = sim.ModeSeason },
		func(o *sim.Options) { o.Difficulty = sim.Hard },
		func(o *sim.Options) { o.CityHealth++ },
		func(o *sim.Options) { o.Speed++ },
		func(o *sim.Options) { o.RoundSeconds++ },
		func(o *sim.Options) { o.AutoWater = true },
		func(o *sim.Options) { o.Unfallable = true },
		func(o *sim.Options) { o.Aim = sim.AimGamepad },
		func(o *sim.Options) { o.Players = 2 },
		func(o *sim.Options) { o.Edition = sim.FirstEdition },
		func(o *sim.Options) { o.Mode, o.Gardener = sim.ModeSeason, rulebook.Base().Gardeners()[1].Name },
		func(o *sim.Options) { o.Mode, o.Rung = sim.ModeSeason, 1 },
		func(o *sim.Options) { o.Chosen = true },
		func(o *sim.Options) { o.Daily, o.Chosen, o.Seed = true, true, sim.DailySeed(2026, 6, 1) },
		func(o *sim.Options) { o.Daily, o.Seed = true, sim.DailySeed(2026, 6, 1) },
		func(o *sim.Options) { o.Daily, o.Seed = true, sim.DailySeed(2026, 6, 2) },
	}
	for i, differ := range unlike {
		o := dusk
		differ(&o)
		if rank := score(s, o, i+1, 500-i); rank != 1 || s.Tables()[0] != TableOf(o) {
			t.Errorf("%+v ranks %d, want it first in a new table", o, rank)
		}
	}
	if rank := score(s, sim.DefaultOptions(sim.ModeDusk, 8), 20, 1); rank != 2 {
		t.Errorf("another seed ranks %d, want 2", rank)
	}
}

func TestReleasedScoresShareATableOnlyWhereTheRulesAreTheSame(t *testing.T) {
	const released = `{"options":{"mode":"%v","seed":3,"difficulty":"normal","city_health":100,"round_seconds":60,"players":1,"aim":"mouse","speed":100},"points":900}`
	for mode, want := range map[sim.Mode]int{sim.ModeDusk: 1, sim.ModeSeason: 1, sim.ModeMeteors: 2, sim.ModeGarden: 2} {
		s := Open(folderWith(t, "scores.jsonl", `{"version":1,"scores":1}`+"\n"+fmt.Sprintf(released, mode)))
		o := sim.DefaultOptions(mode, 1)
		rank := score(s, o, 0, 100)
		o.Opening = 1
		if again := score(s, o, 1, 50); rank != want || again != want+1 || len(s.Tables()) != 3-want {
			t.Errorf("%v: new rounds rank %d and %d, in %d tables", mode, rank, again, len(s.Tables()))
		}
	}
}

func TestOnlyTheBestAndTheLatestKeepTheirReplays(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir)
	score(s, dusk, 0, 900)
	mine := filepath.Join(dir, "replays", "from a friend.replay")
	if err := os.WriteFile(mine, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= 12; n++ {
		score(s, dusk, n, 800-n)
	}
	want := []string{mine}
	for _, kept := range append(s.Latest(), s.Scores(duskTable)[0]) {
		want = append(want, filepath.Join(dir, "replays", kept.Replay))
	}
	slices.Sort(want)
	if got, _ := filepath.Glob(filepath.Join(dir, "replays", "*")); !slices.Equal(got, want) {
		t.Errorf("replays = %q, want %q", got, want)
	}
	if second := s.Scores(duskTable)[1]; second.Replay != "" {
		t.Errorf("the second best still names %q", second.Replay)
	}
}

func threeScores(t testing.TB) string {
	dir := t.TempDir()
	s := Open(dir)
	for n := 1; n <= 3; n++ {
		score(s, dusk, n, n*100)
	}
	return content(t, dir, "scores.jsonl")
}

func TestDamageCostsOnlyTheScoresThatItTouches(t *testing.T) {
	whole := threeScores(t)
	lines := strings.SplitAfter(whole, "\n")
	for _, c := range []struct {
		cause, text string
		want        []int
	}{
		{"no score that this version can read on line 4", whole[:len(whole)-20], []int{200, 100}},
		{"cut off after 1 of its 3", lines[0] + lines[1], []int{100}},
		{"on line 3", strings.Replace(whole, `"points":200`, `"points":"x"`, 1), []int{300, 100}},
		{"on line 2", strings.Replace(whole, `"speed":100`, `"speed":0`, 1), []int{300, 200}},
		{"on 3 lines, from line 2", strings.ReplaceAll(whole, `"edition":`, `"edition":9`), nil},
	} {
		t.Run(c.cause, func(t *testing.T) {
			dir := folderWith(t, "scores.jsonl", c.text)
			s := Open(dir)
			wantNotice(t, s, "scores.jsonl", c.cause)
			score(s, dusk, 4, 1)
			wantPoints(t, Open(dir).Scores(duskTable), append(c.want, 1)...)
			if _, body, _ := strings.Cut(c.text, "\n"); !strings.Contains(content(t, dir, "scores.jsonl"), body) {
				t.Error("a line was lost")
			}
		})
	}
}

func TestAFileWithNoScoresIsKeptBeforeOneIsWritten(t *testing.T) {
	for cause, text := range map[string]string{
		"is empty": "", "is not a file of scores": "\x00\x01garbage",
		"larger than 32 MiB, so none of it was read": threeScores(t) + strings.Repeat(" ", 32<<20),
	} {
		dir := folderWith(t, "scores.jsonl", text)
		s := Open(dir)
		wantNotice(t, s, cause)
		score(s, dusk, 0, 5)
		wantNotice(t, s, "scores.old-1.jsonl")
		wantPoints(t, Open(dir).Scores(duskTable), 5)
		if content(t, dir, "scores.old-1.jsonl") != text {
			t.Errorf("the file that %s was not kept as it was", cause)
		}
	}
}

func TestFieldsOfALaterReleaseOutlastTheReplay(t *testing.T) {
	dir := folderWith(t, "scores.jsonl", strings.ReplaceAll(threeScores(t), `"points"`, `"hat":"tall","points"`))
	s := Open(dir)
	for n := range LatestRounds {
		score(s, dusk, 10+n, 1000)
	}
	if got := content(t, dir, "scores.jsonl"); strings.Count(got, `"hat":"tall"`) != 3 || strings.Count(got, `"replay"`) != LatestRounds {
		t.Errorf("the file is now\n%s", got)
	}
}

func TestWhatIsKeptDoesNotDependOnTheClock(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir)
	for n, year := range []int{2099, 2099, 2099, 2099, 2099, 12000, 1970, 1970} {
		s.add(Score{Options: dusk, Date: noon.AddDate(year-noon.Year(), 0, 0), Points: n, Unranked: true, Run: uint64(n + 1)}, []byte("replay"))
	}
	latest := Open(dir).Latest()
	wantPoints(t, latest, 7, 6, 5, 4, 3)
	for _, kept := range latest {
		content(t, dir, "replays", kept.Replay)
	}
}

func TestARunHasOneScoreWhichOnlyImproves(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir)
	for tick, step := range []Score{{Points: 10, Unranked: true}, {Points: 50}, {Points: 70}, {Points: 60}, {Points: 900, Unranked: true}} {
		step.Options, step.Run, step.Ticks = dusk, 1, tick
		s.add(step, []byte("replay"))
	}
	wantPoints(t, Open(dir).Latest(), 70)
	if replays, _ := os.ReadDir(filepath.Join(dir, "replays")); len(replays) != 1 || replays[0].Name() != s.Latest()[0].Replay {
		t.Errorf("the replays are %v", replays)
	}
}

// BenchmarkOpeningTheScores is what the scores screen asks of a store whose file is at its limit.
func BenchmarkOpeningTheScores(b *testing.B) {
	var lines []*line
	for size, n := 0, 0; size < 32<<20-1000; n++ {
		o := dusk
		o.Daily, o.Seed = true, uint64(n/4)
		lines = append(lines, lineOf(Score{Options: o, Date: noon, Points: n}))
		size += len(lines[n].text) + 1
	}
	dir := b.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "scores.jsonl"), encodeLines(scoresFormat, lines), 0o644); err != nil {
		b.Fatal(err)
	}
	s := Open(dir)
	for b.Loop() {
		s.Refresh()
		s.Scores(s.Tables()[0])
	}
}

func TestANewerVersionsScoresAreLeftAloneAndOursAreKept(t *testing.T) {
	const newer = `{"version":2,"tables":{}}`
	dir := folderWith(t, "scores.jsonl", newer)
	s := Open(dir)
	score(s, dusk, 0, 100)
	wantNotice(t, s, "scores.jsonl", "newer version")
	wantPoints(t, Open(dir).Scores(duskTable), 100)
	if content(t, dir, "scores.jsonl") != newer {
		t.Error("the newer file was changed")
	}
}

func TestAScoreCannotNameAFileOutsideTheReplays(t *testing.T) {
	scores := Open(folderWith(t, "scores.jsonl", strings.ReplaceAll(threeScores(t), `"replay":"`, `"replay":"../`))).Latest()
	if len(scores) != 3 || scores[0].Replay != "" {
		t.Errorf("scores = %+v, want three without replays", scores)
	}
}

func TestRefreshShowsAnotherCopysScores(t *testing.T) {
	dir := t.TempDir()
	a, b := Open(dir), Open(dir)
	score(a, dusk, 0, 100)
	if rank := score(b, dusk, 1, 50); rank != 2 {
		t.Errorf("rank = %d, want 2", rank)
	}
	a.Refresh()
	wantPoints(t, a.Scores(duskTable), 100, 50)
}

func FuzzScores(f *testing.F) {
	f.Add([]byte(threeScores(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		lines, _, _ := decodeScores(data, nil)
		kept, _ := settle(lines, nil)
		again, _, err := decodeScores(encodeLines(scoresFormat, kept), nil)
		if err != nil || !slices.EqualFunc(again, kept, func(a, b *line) bool { return a.text == b.text }) {
			t.Fatalf("%v: %s came back as %s", err, encodeLines(scoresFormat, kept), encodeLines(scoresFormat, again))
		}
	})
}
