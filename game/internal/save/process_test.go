//go:build unix

package save

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"duskbloom/game/internal/sim"
)

// TestMain lets the test binary stand in for another copy of the game.
func TestMain(m *testing.M) {
	part, dir := os.Getenv("SAVE_TEST_PART"), os.Getenv("SAVE_TEST_DIR")
	switch part {
	case "":
		os.Exit(m.Run())
	case "unprivileged":
		playUnprivileged(dir)
	case "endless":
		s := Open(dir)
		for n := len(s.scores.lines); ; n++ {
			score(s, ownTable(n), n, n)
			change(s, func(s *Settings) { s.Width = WidthRange.Min + n })
			fmt.Println(n)
		}
	default:
		first, _ := strconv.Atoi(part)
		s := Open(dir)
		for n := first; n < first+roundsEach; n++ {
			score(s, ownTable(n), n, n)
		}
		fmt.Print(strings.Join(s.Notices(), "\n"))
	}
}

const roundsEach = 25

// ownTable puts round n in a table by itself, so that nothing prunes it.
func ownTable(n int) sim.Options {
	o := dusk
	o.Daily, o.Seed = true, uint64(n)
	return o
}

func anotherCopy(t *testing.T, part, dir string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "SAVE_TEST_PART="+part, "SAVE_TEST_DIR="+dir)
	cmd.Stderr = os.Stderr
	return cmd
}

func wantRounds(t *testing.T, s *Store, count int) {
	t.Helper()
	for n := range count {
		scores := s.Scores(TableOf(ownTable(n)))
		if len(scores) != 1 || content(t, s.folder, "replays", scores[0].Replay) != "replay" {
			t.Fatalf("round %d of %d is in its table as %+v", n, count, scores)
		}
	}
}

func TestCopiesRunningAtOnceLoseNoScore(t *testing.T) {
	const copies = 3
	dir := t.TempDir()
	done := make(chan string)
	for i := range copies {
		go func() {
			notices, err := anotherCopy(t, strconv.Itoa(i*roundsEach), dir).Output()
			if err != nil {
				notices = []byte(err.Error())
			}
			done <- string(notices)
		}()
	}
	for range copies {
		if trouble := <-done; trouble != "" {
			t.Error(trouble)
		}
	}
	wantRounds(t, Open(dir), copies*roundsEach)
}

func TestAKillInMidSaveLosesNothingThatWasSaved(t *testing.T) {
	dir := folderWith(t, "settings.toml", typed)
	for kill := range 25 {
		cmd := anotherCopy(t, "endless", dir)
		out, err := cmd.StdoutPipe()
		if err != nil || cmd.Start() != nil {
			t.Fatal("cannot start another copy", err)
		}
		lines, saved := bufio.NewScanner(out), 0
		for first := true; lines.Scan(); first = false {
			saved, _ = strconv.Atoi(lines.Text())
			if first {
				time.AfterFunc(time.Duration(kill)*170*time.Microsecond, func() { _ = cmd.Process.Kill() })
			}
		}
		_ = cmd.Wait() // it was killed

		s := Open(dir)
		for _, notice := range s.Notices() {
			if !strings.Contains(notice, "stopped while it saved") {
				t.Errorf("notice: %s", notice)
			}
		}
		wantRounds(t, s, saved+1)
		if got := s.Settings(); got.Master != 35 || got.Width < WidthRange.Min+saved {
			t.Fatalf("after round %d, master = %d and width = %d", saved, got.Master, got.Width)
		}
	}
}

func TestWhatAKillLeavesIsClearedAndNamed(t *testing.T) {
	dir := folderWith(t, "settings.toml.saving", typed[:20])
	wantNotice(t, Open(dir), "settings.toml", "stopped while it saved")
	wantNotice(t, Open(dir))
}

// playUnprivileged gives up root, which no permission stops, and prints what a player would see.
func playUnprivileged(dir string) {
	const nobody = 65534
	if os.Getuid() == 0 {
		if err := syscall.Setuid(nobody); err != nil {
			panic(err)
		}
	}
	s := Open(dir)
	change(s, func(s *Settings) { s.Music = 5 })
	score(s, dusk, 0, 100)
	rank := score(s, dusk, 1, 50)
	fmt.Printf("master %d, music %d, rank %d\n%s", s.Settings().Master, s.Settings().Music, rank, strings.Join(s.Notices(), "\n"))
}

func TestAReadOnlyFolderCostsOneNotice(t *testing.T) {
	for name, usedBefore := range map[string]bool{"used before": true, "never used": false} {
		t.Run(name, func(t *testing.T) {
			dir := folderWith(t, "settings.toml", typed)
			if usedBefore {
				Open(dir)
			}
			if os.Chmod(filepath.Dir(dir), 0o755) != nil || os.Chmod(dir, 0o555) != nil {
				t.Fatal("cannot make the folder read-only")
			}
			t.Cleanup(func() { _ = os.Chmod(dir, 0o755) })
			got, err := anotherCopy(t, "unprivileged", dir).Output()
			want := "master 35, music 5, rank 2\nSaving in " + dir + " has failed: permission denied. The game plays on, and tries again at the next save and when you quit."
			if err != nil || string(got) != want || content(t, dir, "settings.toml") != typed {
				t.Errorf("error %v, output\n%s\nwant\n%s", err, got, want)
			}
		})
	}
}

func TestWhatCouldNotBeSavedIsSavedOnceTheFolderIsBack(t *testing.T) {
	dir := filepath.Join(folderWith(t, "data", "a file in the way"), "data")
	s := Open(dir)
	score(s, ownTable(0), 0, 0)
	change(s, func(s *Settings) { s.Music = 5 })
	wantNotice(t, s, dir, "not a directory")
	if err := os.Remove(dir); err != nil {
		t.Fatal(err)
	}
	score(s, ownTable(1), 1, 1)
	change(s, func(s *Settings) { s.Effects = 5 })
	again := Open(dir)
	wantRounds(t, again, 2)
	wantSettings(t, again, s.Settings())
}

func TestALinkedSettingsFileStaysLinked(t *testing.T) {
	for _, text := range []string{typed, typed + "speed: 90", "", "audio = { master = 10 }"} {
		dotfiles, dir := folderWith(t, "mine.toml", text), t.TempDir()
		if err := os.Symlink(filepath.Join(dotfiles, "mine.toml"), filepath.Join(dir, "settings.toml")); err != nil {
			t.Fatal(err)
		}
		change(Open(dir), func(s *Settings) { s.Master = 36 })
		if !strings.Contains(content(t, dotfiles, "mine.toml"), "master = 36") {
			t.Errorf("with %q, the change did not reach the link's target", text)
		}
	}
}
