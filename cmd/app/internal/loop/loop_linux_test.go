package loop

import (
	"bytes"
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/game"
	"duskbloom/render/xvfb"
)

// botRound returns the options for a bot's round on a private display. X11, unlike macOS, lets any one thread run GLFW.
func botRound(t testing.TB) Options {
	t.Helper()
	server, err := xvfb.Start(800, 450)
	if errors.Is(err, exec.ErrNotFound) && !xvfb.Required() {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Setenv("DISPLAY", server.Display)
	runtime.LockOSThread()
	t.Cleanup(func() {
		runtime.UnlockOSThread()
		server.Stop()
	})
	return Options{
		Game: game.Config{Bot: "expert", Seed: new(uint64(1)), DataDir: t.TempDir()},
		Size: image.Pt(640, 360), Mute: true,
	}
}

func TestASteadyFrameOfTheWholeProgramAllocatesNothing(t *testing.T) {
	l := &loop{fps: 1000}
	if err := l.open(botRound(t)); err != nil {
		t.Fatal(err)
	}
	defer l.closeWindow()
	frame := func() {
		l.last = l.window.Now().Add(-50 * time.Millisecond)
		l.frame()
	}
	for range 100 {
		frame()
	}
	// A few frames are not steady: they show a word or a letter for the first time, or the replay doubles.
	const tried, unsteady = 100, 10
	allocating := 0
	for range tried {
		allocating += min(1, int(testing.AllocsPerRun(1, frame)))
	}
	if allocating > unsteady || l.vitals.frames < 300 {
		t.Errorf("%d of %d frames allocate, and %d were drawn", allocating, tried, l.vitals.frames)
	}
}

func TestRepaintingDuringAResizeDrawsAndLetsNoTimePass(t *testing.T) {
	l := &loop{fps: 1000}
	if err := l.open(botRound(t)); err != nil {
		t.Fatal(err)
	}
	defer l.closeWindow()
	l.frame()
	before, frames := l.game.Replay(), l.vitals.frames
	l.last = l.last.Add(-time.Second)
	if l.window.Repaint(); l.vitals.frames != frames+1 || !bytes.Equal(l.game.Replay(), before) {
		t.Errorf("it drew %d frames, or the round moved on", l.vitals.frames-frames)
	}
}

// tripwire is a trace that panics once the round is under way.
type tripwire struct{ lines int }

func (w *tripwire) Write(line []byte) (int, error) {
	if w.lines++; w.lines == 5 {
		panic("tripped")
	}
	return len(line), nil
}

func TestACrashClosesTheWindowAndLeavesAReportAndTheRoundsReplay(t *testing.T) {
	o := botRound(t)
	o.Game.Trace, o.Game.Fullscreen = &tripwire{}, true
	err := Run(t.Context(), o)

	files, _ := filepath.Glob(filepath.Join(o.Game.DataDir, "crashes", "*.*"))
	if err == nil || len(files) != 2 || !strings.Contains(err.Error(), files[0]) || !strings.Contains(err.Error(), files[1]) {
		t.Fatalf("the crash said %q and left %q", err, files)
	}
	if result, err := game.VerifyReplay(files[0]); err != nil || result.Ticks == 0 {
		t.Errorf("the replay has %d ticks: %v", result.Ticks, err)
	}
	if report, err := os.ReadFile(files[1]); !strings.Contains(string(report), "tripwire") {
		t.Errorf("the report (%v) does not name the culprit:\n%s", err, report)
	}
	defer func() {
		if recover() == nil {
			t.Error("GLFW is still running, with its fullscreen window")
		}
	}()
	glfw.GetTime()
}
