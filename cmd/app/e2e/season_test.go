//go:build linux

package e2e

import (
	"encoding/json"
	"syscall"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestASeasonThatIsKilledInMidDayGoesOnFromMomentsBefore(t *testing.T) {
	t.Parallel()
	const twoSeconds = 120 // ticks
	g := rig.Launch(t, "--mute", "--mode", "season", "--seed", "1")
	hurt := g.Wait("the city to be hit", func(s rig.State) bool { return s.Health < 100 })
	g.Wait("play to go on", func(s rig.State) bool { return s.Tick > hurt.Tick+twoSeconds })
	var killed rig.State
	g.Freeze(func(s rig.State) {
		killed = s
		g.Signal(syscall.SIGKILL)
	})
	g.ExitCode()

	g = g.Launch("--mute", "--mode", "season")
	g.Tap("Escape")
	if back := g.WaitScreen("pause"); back.Tick < killed.Tick-twoSeconds || back.Health > hurt.Health {
		t.Errorf("killed at %s\nand back at %s", killed.Line, back.Line)
	}
}

func TestACodeFromSimPlaysTheSameSeasonInTheWindowWhateverTheSettings(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	result := func(line string) (r struct{ Code, Hash, Gardener string }) {
		t.Helper()
		got := headless(t, d.Home, line)
		if err := json.Unmarshal([]byte(got.stdout), &r); err != nil {
			t.Fatalf("%s: %+v", line, got)
		}
		return r
	}
	first := result("sim --mode season --bot idle --seed 9 --gardener ember --rung 10 --difficulty hard --json")
	if again := result("sim --bot idle --json --code " + first.Code); again != first {
		t.Errorf("the code of %+v gives %+v", first, again)
	}

	d.Settings("[game]\ndifficulty = \"easy\"\ncity_health = 500\nround_seconds = 30\n")
	g := d.Launch("--mute", "--code", first.Code, "--mode", "season", "--record", "round")
	g.Wait("the season to start", func(s rig.State) bool { return s.Tick > 10 })
	g.Close()
	if played := result("replay --verify round"); played.Code != first.Code || played.Gardener != "ember" {
		t.Errorf("the window played %+v, want the season of %+v", played, first)
	}
}
