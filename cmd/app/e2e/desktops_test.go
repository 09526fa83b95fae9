//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestARoundIsPlayedUnderXWayland(t *testing.T) {
	t.Parallel()
	d := rig.NewWayland(t)
	d.Settings(calm)
	g := d.Launch("--mute", "--mode", "dusk", "--seed", "2", "--fps", "15", "--fullscreen")
	g.WaitFullscreen(true)
	// Weston follows the mouse's movements and not its place. Corners bring the two together.
	for _, way := range []int{1, -1, 1} {
		g.Nudge(way*rig.ScreenWidth, way*rig.ScreenHeight)
		g.Settle()
	}
	checkClicksLand(t, g)
	checkFilled(t, g)
	rig.Until(t, "a click to pop a rock", func() bool {
		g.ClickAt(g.WaitObject("a rock", inOpenSky).Point)
		return g.Settle().Tally.Popped > 0
	})
	release := g.Hold("Left")
	waitWalking(g)
	release()

	g.PointAt(rig.Point{X: 640, Y: 360})
	g.Tap("F11")
	g.WaitFullscreen(false)
	rig.Until(t, "the window's edge to stop the pointer", func() bool {
		g.Nudge(rig.ScreenWidth, 0)
		g.Settle()
		g.Nudge(-100, 0) // 200 in the field
		x := g.Settle().Sights.X
		return x > 1060 && x < 1100
	})
	g.Signal(os.Interrupt)
	g.WaitExit()
}

func waitBounds(t *testing.T, g *rig.Game, what string, holds func(image.Rectangle) bool) {
	t.Helper()
	rig.Until(t, "the window to "+what, func() bool { g.Now(); return holds(g.Bounds()) })
	g.Settle()
}

func TestFullscreenMovesToTheMonitorThatIsLeft(t *testing.T) {
	t.Parallel()
	for _, gone := range []string{"DUMMY0", "DUMMY1"} {
		t.Run(gone, func(t *testing.T) {
			t.Parallel()
			d := rig.NewTwoMonitors(t)
			d.Settings(calm)
			g := d.Launch("--mute", "--mode", "dusk", "--fps", "10")
			g.Move(rig.Monitors[gone].Min.X+100, 150)
			g.Tap("F11")
			waitBounds(t, g, "fill its monitor", rig.Monitors[gone].Eq)
			checkClicksLand(t, g)

			kept := map[string]string{"DUMMY0": "DUMMY1", "DUMMY1": "DUMMY0"}[gone]
			d.Run("xrandr", "--output", gone, "--off", "--output", kept, "--pos", "0x0")
			screen := image.Rectangle{Max: rig.Monitors[kept].Size()}
			waitBounds(t, g, "fill the other", screen.Eq)
			g.Tap("F11")
			waitBounds(t, g, "be on it as it was", func(b image.Rectangle) bool { return b.In(screen) && b.Size() == image.Pt(640, 360) })
		})
	}
}

func TestLeavingFullscreenFitsAScreenThatHasShrunk(t *testing.T) {
	t.Parallel()
	d := rig.NewTwoMonitors(t)
	d.Settings(calm)
	d.Run("xrandr", "--output", "DUMMY1", "--off")
	g := d.Launch("--mute", "--mode", "dusk", "--fps", "10", "--size", "900x600")
	g.Tap("F11")
	waitBounds(t, g, "fill its monitor", rig.Monitors["DUMMY0"].Eq)
	d.Run("xrandr", "--output", "DUMMY0", "--mode", "800x600")
	screen := image.Rect(0, 0, 800, 600)
	waitBounds(t, g, "shrink with it", screen.Eq)
	g.Tap("F11")
	waitBounds(t, g, "fit", func(b image.Rectangle) bool { return b.In(screen) && b != screen })
}

func TestARoundIsStoredWhenItsWindowIsTakenAway(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*rig.Game){"with the server": (*rig.Game).LogOut, "alone": (*rig.Game).DestroyWindow} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := rig.Launch(t, "--mute", "--mode", "dusk", "--record", "round")
			g.Wait("the round to start", func(s rig.State) bool { return s.Tick > 10 })
			lose(g)
			if code := g.ExitCode(); code != 1 || !strings.Contains(g.Stderr(), "the window was lost") {
				t.Errorf("the game ended with status %d", code)
			}
			if got := headless(t, g.Home, "replay --verify round"); got.code != 0 {
				t.Errorf("the recording gives %+v", got)
			}
			if reports, _ := filepath.Glob(filepath.Join(g.DataDir, "crashes", "*.txt")); len(reports) > 0 {
				t.Errorf("it was taken for a crash: %q", reports)
			}
		})
	}
}

func TestAFailureToStartFromAnIconIsShownInABox(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	shown := filepath.Join(d.Home, "shown")
	box := d.Write("bin/zenity", "#!/bin/sh\necho \"$@\" >>"+shown+"\n")
	if err := os.Chmod(box, 0o700); err != nil {
		t.Fatal(err)
	}
	d.Env = append(d.Env, "PATH="+filepath.Dir(box), "GALLIUM_DRIVER=softpipe") // which lacks OpenGL 4.1
	for _, args := range [][]string{{"--mute"}, nil} {                          // a script, and then an icon
		if d.Command(rig.Binary(t), args...).Run() == nil {
			t.Fatal("the game started")
		}
	}
	var text []byte
	rig.Until(t, "the box", func() bool { text, _ = os.ReadFile(shown); return len(text) > 0 })
	if strings.Count(string(text), "does not offer OpenGL 4.1") != 1 {
		t.Errorf("the boxes said %q", text)
	}
}
