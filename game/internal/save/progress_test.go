package save

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

var pip, wisp = rulebook.Base().Card("pip"), rulebook.Base().Card("wisp")

func wonSeason(run uint64, gardener *sim.Card, rung int) progress.Story {
	s := progress.Story{Run: run, Options: seasonOf(run), Ticks: 100, Day: rulebook.Default().Season.Days(), Won: true, Victory: true}
	s.Options.Gardener, s.Options.Rung, s.Cards = gardener.String(), rung, []sim.Held{{Card: rulebook.Base().Card("splash")}}
	return s
}

func finish(s *Store, season progress.Story) {
	s.Credit(season)
	s.Remember(season)
}

func copyOf(t *testing.T, fixture string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", fixture))); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAWinOfTheFirstReleaseOpensARungAndAGardener(t *testing.T) {
	dir := copyOf(t, "v1-won")
	scores := content(t, dir, "scores.jsonl")
	s := Open(dir)
	s.Flush()
	if wantNotice(t, s); content(t, dir, "scores.jsonl") != scores {
		t.Error("the scores were changed")
	}
	if err := os.Remove(filepath.Join(dir, "scores.jsonl")); err != nil {
		t.Fatal(err)
	}
	if r := Open(dir).Progress(); r.TopRung(pip) != 1 || !r.Open(wisp) || r.Done(r.FeatNamed("open-sky")) {
		t.Errorf("the record is %+v", r)
	}
	for _, notAWin := range []string{`"day":7,"fallen":true`, `"day":7,"unranked":true`, `"day":6`} {
		if r := Open(folderWith(t, "scores.jsonl", strings.Replace(scores, `"day":7,"fallen":false`, notAWin, 1))).Progress(); r.HasWon(pip) {
			t.Errorf("%s counts as a win", notAWin)
		}
	}
}

func TestVersion1OfTheProgressOpensWhole(t *testing.T) {
	s := Open(copyOf(t, "progress-v1"))
	wantNotice(t, s)
	r := s.Progress()
	won, lost := r.LastWin(), r.Seasons[0]
	feats, rung := r.Earned(won)
	if len(feats) < 6 || rung != 3 || r.TopRung(rulebook.Base().Card("bramble")) != 3 || !r.InAWin(rulebook.Base().Card("meadow")) {
		t.Errorf("the win did %v and opened rung %d, in the record %+v", feats, rung, r)
	}
	if won.Points != 632813 || won.Days[3].Boss != rulebook.Base().Kind("reaver") || won.Beds[5].Season != 186014 || won.Cards[2].Season.Points != 170773 ||
		lost.Cause != sim.Hunger || lost.Days[0].Struck != 80 {
		t.Errorf("the seasons are %+v and %+v", won, lost)
	}
}

func TestRunningCopiesKeepEachOthersProgress(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for i, gardener := range rulebook.Base().Gardeners() {
		s := Open(dir)
		copies.Go(func() {
			for rung := range 3 {
				finish(s, wonSeason(uint64(1+10*i+rung), gardener, rung))
			}
		})
	}
	copies.Wait()
	r := Open(dir).Progress()
	if len(r.Seasons) != 3*len(rulebook.Base().Gardeners()) || slices.ContainsFunc(rulebook.Base().Gardeners(), func(g *sim.Card) bool { return r.TopRung(g) != 3 }) {
		t.Errorf("the file holds\n%s", content(t, dir, "progress.jsonl"))
	}
	if n := strings.Count(content(t, dir, "progress.jsonl"), "harvest-home"); n != 1 {
		t.Errorf("a feat is stored %d times", n)
	}
}

func TestABadLineOfProgressCostsNothingElseAndStays(t *testing.T) {
	dir := t.TempDir()
	finish(Open(dir), wonSeason(1, wisp, 4))
	whole := content(t, dir, "progress.jsonl")
	season := whole[strings.Index(whole, `{"season"`) : len(whole)-1]
	for _, bad := range []string{
		`{"feat":`, "\x00\xff", `{}`, `null`, `{"season":{}}`,
		strings.Replace(season, `"beds":[{}`, `"beds":[{"kind":"sunberry","level":9}`, 1),
		strings.Replace(season, `"beds":[{}`, `"beds":[{"kind":"rock","level":1}`, 1),
		strings.Replace(season, `"rung":4`, `"rung":44`, 1),
	} {
		dir := folderWith(t, "progress.jsonl", strings.Replace(whole, "\n", "\n"+bad+"\r\n", 1))
		s := Open(dir)
		wantNotice(t, s, "progress.jsonl", "line 2")
		finish(s, wonSeason(2, pip, 0))
		if r := Open(dir).Progress(); r.TopRung(wisp) != 5 || len(r.Seasons) != 2 || !strings.Contains(content(t, dir, "progress.jsonl"), bad) {
			t.Errorf("after %q the file holds\n%s", bad, content(t, dir, "progress.jsonl"))
		}
	}
	if Open(folderWith(t, "progress.jsonl", strings.Replace(whole, `{"winner"`, `{winner`, 1))).Progress().TopRung(wisp) != 5 {
		t.Error("a win whose line was damaged did not come back from the history")
	}
}

func TestProgressThatIsNewerOrGarbledIsNeverWrittenOver(t *testing.T) {
	for text, keptAs := range map[string]string{`{"version":2}` + "\n": "progress.jsonl", "gibberish\n": "progress.old-1.jsonl"} {
		dir := folderWith(t, "progress.jsonl", text)
		finish(Open(dir), wonSeason(1, pip, 0))
		if content(t, dir, keptAs) != text || !Open(dir).Progress().HasWon(pip) {
			t.Errorf("%q was lost, or the win was", text)
		}
	}
}

func TestProgressOutlastsAFolderThatIsBlockedOrDeleted(t *testing.T) {
	obstacle := filepath.Join(folderWith(t, "in-the-way", ""), "in-the-way")
	dir := filepath.Join(obstacle, "data")
	s := Open(dir)
	finish(s, wonSeason(1, pip, 0))
	for _, mishap := range []string{"blocked", "deleted"} {
		if err := os.RemoveAll(obstacle); err != nil {
			t.Fatal(err)
		}
		if s.Flush(); !s.Progress().HasWon(pip) || Open(dir).Progress().LastWin() == nil {
			t.Errorf("the win was lost to a folder that was %s", mishap)
		}
	}
}

func TestTheHistoryKeepsASeasonOnceAndItsWinsPastAnyRunOfLosses(t *testing.T) {
	s, won := Open(""), wonSeason(1, pip, 0)
	earlier := won
	earlier.Won, earlier.Ticks = false, won.Ticks-1
	for _, season := range []progress.Story{earlier, won, earlier} {
		s.Remember(season)
	}
	for range SeasonsKept + 5 {
		earlier.Run++
		s.Remember(earlier)
	}
	if r := s.Progress(); len(r.Seasons) != SeasonsKept+1 || r.Seasons[0].Run != earlier.Run || r.LastWin() == nil {
		t.Errorf("%d seasons are kept, and the last win is %v", len(r.Seasons), r.LastWin())
	}
}
