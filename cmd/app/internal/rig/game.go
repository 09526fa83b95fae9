//go:build linux

package rig

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
)

// Game is a running copy of the game, with its window open.
type Game struct {
	*Desktop
	process *process
	window  xproto.Window
	trace   follower
}

// Launch starts the game on a new desktop. Its window is 640x360 unless the arguments give a --size.
func Launch(t testing.TB, args ...string) *Game {
	t.Helper()
	return NewDesktop(t).Launch(args...)
}

// Launch starts the game, 640x360 unless the arguments give a --size, and waits for its first frame.
func (d *Desktop) Launch(args ...string) *Game {
	d.t.Helper()
	return d.LaunchAsIs(append([]string{"--size", "640x360"}, args...)...)
}

// LaunchAsIs is Launch with the window's size left to the game. Both save work by asking for 30 frames a second.
func (d *Desktop) LaunchAsIs(args ...string) *Game {
	d.t.Helper()
	trace, err := os.Create(filepath.Join(d.t.TempDir(), "trace.jsonl"))
	must(d.t, err)
	d.t.Cleanup(func() { trace.Close() })

	// Flags follow the subcommand and come before its file.
	at := slices.Index(args, "replay")
	var words []string
	if at >= 0 {
		words, args = []string{"replay"}, slices.Delete(slices.Clone(args), at, at+1)
	}
	words = slices.Concat(words, []string{"--data-dir", d.DataDir, "--trace", trace.Name(), "--fps", "30"}, defaultSeed(words, args), args)

	g := &Game{Desktop: d, process: start(d.t, d.Command(Binary(d.t), words...)), trace: follower{file: trace}}
	d.t.Cleanup(g.reportFailure)
	g.Wait("the first frame", func(State) bool { return true })
	Until(d.t, "the window to take the focus", func() bool {
		active := d.property(d.root, "_NET_ACTIVE_WINDOW")
		if len(active) == 0 {
			return false
		}
		g.window = xproto.Window(active[0])
		return slices.Equal(d.property(g.window, "_NET_WM_PID"), []uint32{uint32(g.process.Process.Pid)})
	})
	return g
}

// defaultSeed makes each run of a test play the same rounds. A replay and a code bring their own seed, and so
// does a saved season, which `--mode season` goes on with only if it is given none.
func defaultSeed(subcommand, args []string) []string {
	if subcommand != nil || slices.ContainsFunc(args, func(arg string) bool { return arg == "--seed" || arg == "--code" || arg == "season" }) {
		return nil
	}
	return []string{"--seed", "1"}
}

func (g *Game) reportFailure() {
	if !g.t.Failed() {
		return
	}
	g.t.Logf("last trace line: %s\nstderr: %s", g.trace.last.Line, g.Stderr())
	if !g.process.ended() && g.window != 0 {
		g.t.Logf("the window: %s", keep(g.t, g.Screenshot()))
	}
}

// Stderr returns all that the game has written there so far.
func (g *Game) Stderr() string { return g.process.stderr.String() }

// WaitStderr waits for the game to print some text.
func (g *Game) WaitStderr(text string) {
	g.t.Helper()
	Until(g.t, fmt.Sprintf("%q on stderr", text), func() bool { return strings.Contains(g.Stderr(), text) })
}

// Signal sends the game a signal.
func (g *Game) Signal(signal os.Signal) {
	g.t.Helper()
	must(g.t, g.process.Process.Signal(signal))
}

// Freeze stops the process while the test looks at it or aims, so that what the test sees is still
// true when its input arrives. The state given is at most one line of the trace old.
func (g *Game) Freeze(while func(State)) {
	g.t.Helper()
	g.Signal(syscall.SIGSTOP)
	defer g.Signal(syscall.SIGCONT)
	const processState = 3
	Until(g.t, "the game to stop", func() bool { return g.stat(processState) == "T" })
	while(g.latest())
}

// ExitCode waits for the game to end. The code is -1 if a signal killed it.
func (g *Game) ExitCode() int {
	g.t.Helper()
	Until(g.t, "the game to end", g.process.ended)
	return g.process.ProcessState.ExitCode()
}

// WaitExit waits for the game to end well.
func (g *Game) WaitExit() {
	g.t.Helper()
	if code := g.ExitCode(); code != 0 {
		g.t.Fatalf("the game ended with status %d", code)
	}
}

// Close closes the window as its close button does, and waits for the game to end well.
func (g *Game) Close() {
	g.t.Helper()
	g.Run("wmctrl", "-i", "-c", g.window)
	g.WaitExit()
}

// CPUTime returns the processor time that the game has used, on all its threads.
func (g *Game) CPUTime() time.Duration {
	const userTime, systemTime, tick = 14, 15, 10 * time.Millisecond
	return time.Duration(g.count(userTime)+g.count(systemTime)) * tick
}

// Resident returns the game's memory in bytes.
func (g *Game) Resident() int {
	const residentPages = 24
	return g.count(residentPages) * os.Getpagesize()
}

func (g *Game) count(field int) int {
	g.t.Helper()
	value, err := strconv.Atoi(g.stat(field))
	must(g.t, err)
	return value
}

// stat returns a field of /proc/PID/stat, numbered as in proc(5).
func (g *Game) stat(field int) string {
	g.t.Helper()
	line, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", g.process.Process.Pid))
	must(g.t, err)
	_, afterName, _ := strings.Cut(string(line), ") ")
	return strings.Fields(afterName)[field-3]
}
