package save

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/game/internal/sim"
)

var (
	dusk      = sim.DefaultOptions(sim.ModeDusk, 7)
	duskTable = TableOf(dusk)
	noon      = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)
)

// score files a made-up round that ended n minutes after noon.
func score(s *Store, o sim.Options, n, points int) (rank int) {
	return s.add(Score{Options: o, Date: noon.Add(time.Duration(n) * time.Minute), Points: points}, []byte("replay"))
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
		{"is empty", "", nil},
		{"cut off after 2 of its 3", whole[:len(whole)-20], []int{200, 100}},
		{"cut off after 1 of its 3", lines[0] + lines[1], []int{100}},
		{"no score on line 3", strings.Replace(whole, `"points":200`, `"points":"x"`, 1), []int{300, 100}},
		{"no score on line 2", strings.Replace(whole, `"speed":100`, `"speed":0`, 1), []int{300, 200}},
		{"does not begin like", "\x00\x01garbage", nil},
		{"larger than 32 MiB", strings.Repeat(" ", 32<<20+1), nil},
	} {
		t.Run(c.cause, func(t *testing.T) {
			dir := folderWith(t, "scores.jsonl", c.text)
			wantNotice(t, Open(dir), "scores.jsonl", c.cause, "scores.old-1.jsonl")
			again := Open(dir)
			wantNotice(t, again)
			wantPoints(t, again.Scores(duskTable), c.want...)
			if content(t, dir, "scores.old-1.jsonl") != c.text {
				t.Error("the damaged file was not kept as it was")
			}
		})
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
	scores, _ := decodeScores([]byte(strings.ReplaceAll(threeScores(t), `"replay":"`, `"replay":"../`)))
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
		scores, _ := decodeScores(data)
		kept, _ := prune(scores)
		encoded, err := encodeScores(kept)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := decodeScores(encoded); err != nil || !slices.Equal(again, kept) {
			t.Fatalf("%v: %+v came back as %+v", err, kept, again)
		}
	})
}
