//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestASignalClosesTheGameAndLosesNothing(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		g := rig.Launch(t, "--mute", "--mode", "dusk", "--record", "round")
		g.Wait("the round to start", func(s rig.State) bool { return s.Tick > 10 })
		g.Signal(signal)
		g.WaitExit()
		if got := headless(t, g.Home, "replay --verify round"); got.code != 0 || g.Stderr() != "" {
			t.Errorf("after %v the game said %q, and its recording gives %+v", signal, g.Stderr(), got)
		}
	}
}

func TestAFatalCrashIsReportedAtTheNextLaunch(t *testing.T) {
	t.Parallel()
	g := rig.Launch(t, "--mute", "--fullscreen", "--fps", "10")
	g.Signal(syscall.SIGABRT) // as from a graphics driver
	g.ExitCode()

	notices := g.Launch("--mute").Now().Notices
	reports, _ := filepath.Glob(filepath.Join(g.DataDir, "crashes", "*.txt"))
	if len(reports) != 1 || len(notices) != 1 || !strings.Contains(notices[0], reports[0]) {
		t.Fatalf("the reports are %q and the notices %q", reports, notices)
	}
	if report, err := os.ReadFile(reports[0]); !strings.Contains(string(report), "goroutine") {
		t.Errorf("the report (%v) has no stack: %s", err, report)
	}
}

func TestTroubleWithTheFilesCostsANoticeAndNotTheGame(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"data/settings.toml", "data"} {
		d := rig.NewDesktop(t)
		path := d.Write(file, "\x00\xff not what it should be")
		g := d.Launch("--mute", "--mode", "garden")
		g.Tap("F11")
		namesIt := func(notice string) bool { return strings.Contains(notice, path) }
		g.Wait("a notice that names "+path, func(s rig.State) bool { return s.Screen == "play" && slices.ContainsFunc(s.Notices, namesIt) })
		g.WaitStderr(path)
		g.Close()
	}
}

func TestTwoCopiesAtOnceLoseNoScore(t *testing.T) {
	t.Parallel()
	first, second := rig.NewDesktop(t), rig.NewDesktop(t)
	first.Settings("[game]\ncity_health = 30\nspeed = 150\n")
	second.DataDir = first.DataDir
	games := []*rig.Game{first.Launch("--mute", "--mode", "meteors", "--seed", "1"), second.Launch("--mute", "--mode", "meteors", "--seed", "2")}
	for _, g := range games {
		playUntil(t, g, "some points", func(s rig.State) bool { return s.Score > 0 }, func(rig.State) { g.Tap("w") })
	}
	for _, g := range games {
		g.WaitScreen("gameover")
		g.Close()
	}

	g := first.Launch("--mute")
	g.Click("Best scores")
	g.WaitWidget("Score 2")
}

func TestStreamsWhoseReaderGoesNeitherStopNorEndTheGame(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	pipe := filepath.Join(d.Home, "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	g := d.Launch("--mute", "--mode", "garden", "--vitals", pipe) // with no reader yet
	reader, err := os.Open(pipe)
	if err == nil {
		_, err = reader.Read(make([]byte, 1))
	}
	if err != nil || reader.Close() != nil {
		t.Fatal(err)
	}
	tick := g.Now().Tick
	g.Wait("the round to go on", func(s rig.State) bool { return s.Tick > tick+30 })
	g.Close()
}

func TestAReplayDroppedOnTheWindowPlays(t *testing.T) {
	t.Parallel()
	g := rig.Launch(t, "--mute")
	headless(t, g.Home, "sim --mode meteors --bot novice --record dropped")
	g.Drop(filepath.Join(g.Home, "dropped"))
	g.Wait("the replay to play", func(s rig.State) bool { return s.Screen == "replay" && s.Tick > 10 })
}
