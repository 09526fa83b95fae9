//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"strings"
	"syscall"
	"testing"
	"time"

	"duskbloom/assets"
	"duskbloom/cmd/app/internal/rig"
	"duskbloom/game"
	"duskbloom/input"
)

// wanted returns what to click, to get through a season whose city cannot fall. Only its finale must be broken, and one opens only to a harvest.
func wanted(s rig.State, turn int) (rig.Point, bool) {
	for _, label := range []string{"Take it", "Decline", "Next day"} {
		if button, shown := s.Widget(label); shown {
			return button.Point, true
		}
	}
	target, found := s.Find(func(o rig.Object) bool { return o.Family == "boss" })
	if found && turn%5 == 0 {
		target, found = s.Find(func(o rig.Object) bool { return o.State == "ripe" || o.State == "thirsty" })
	}
	return target.Point, found
}

// hurry plays a season in a data folder with no window, and so with no waiting, and quits just before it is won.
func hurry(t *testing.T, dir string) {
	t.Helper()
	var trace bytes.Buffer
	g, err := game.Setup(game.Config{Atlas: assets.PagedAtlas(), DataDir: dir, Mode: "season", Seed: new(uint64(1)), Trace: &trace})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	var in input.Snapshot
	for turn := range 10_000 {
		var now struct {
			rig.State
			Day int
		}
		g.Update(&in, 200*time.Millisecond)
		in.NextFrame()
		if err := json.NewDecoder(&trace).Decode(&now); err != nil {
			t.Fatal(err)
		}
		if trace.Reset(); now.Day == 7 && now.TimeLeft < 1 {
			return
		}
		if at, found := wanted(now.State, turn); found {
			in.MovePointer(input.Point{X: float32(at.X), Y: float32(at.Y)})
			in.Press(input.MouseLeft)
			in.Release(input.MouseLeft)
		}
	}
	t.Fatal("the season never reached its last second")
}

func TestAWinOpensAGardenerWhoIsStillOpenAfterAKillAndItsCodeGoesRoundTheClipboard(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Settings("[game]\ntutorial_offered = true\ndifficulty = \"easy\"\n[assists]\nunfallable_city = true\n")
	hurry(t, d.DataDir)

	g := d.Launch("--mute", "--mode", "season")
	g.WaitScreen("ending")
	code := g.WaitWidget("Copy code").Value
	g.Signal(syscall.SIGKILL)
	g.ExitCode()

	g = d.Launch("--mute")
	g.Tap("space")
	for _, label := range []string{"Progress", "History", "Season 1", "Copy code", "Back"} {
		g.Click(label)
	}
	g.WaitScreen("progress")
	g.Tap("Escape")
	g.Click("Play")
	g.Click("Enter a code")
	g.WaitScreen("code")
	entered := func(want string) {
		t.Helper()
		g.Wait("the code "+want, func(s rig.State) bool {
			begin, _ := s.Widget("Begin")
			return begin.Value == want
		})
	}
	g.Tap("ctrl+v")
	entered(code)
	g.Tap("BackSpace", "BackSpace")
	entered(code[:len(code)-2])
	g.Type(strings.ToLower(code[len(code)-2:]))
	entered(code)

	g.Tap("Escape")
	for _, label := range []string{"Season", "New season", "Wisp"} {
		g.Click(label)
	}
	g.Wait("Wisp to be chosen", func(s rig.State) bool {
		wisp, _ := s.Widget("Wisp")
		return wisp.Value == "Chosen"
	})
}
