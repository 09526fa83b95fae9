//go:build linux

package e2e

import (
	"image"
	"image/color"
	"syscall"
	"testing"
	"time"

	"duskbloom/cmd/app/internal/rig"
)

// checkClicksLand clicks small buttons in the middle and in a far corner, and checks where the game thinks the pointer is.
func checkClicksLand(t *testing.T, g *rig.Game) {
	t.Helper()
	for _, want := range []rig.Point{{X: 40, Y: 150}, {X: 1240, Y: 680}} {
		g.PointAt(want)
		if got := g.Settle().Sights; max(got.X-want.X, want.X-got.X, got.Y-want.Y, want.Y-got.Y) > 3 {
			t.Errorf("pointing at %v, the game sees %v", want, got)
		}
	}
	g.ClickPause()
	g.Click("Resume")
	g.WaitScreen("play")
}

// checkFilled checks that the picture runs on past a centred 16:9 field, with no bars.
func checkFilled(t *testing.T, g *rig.Game) {
	t.Helper()
	picture := g.Screenshot()
	size, black := picture.Rect.Size(), color.RGBA{A: 255}
	outside := []rig.Point{{X: 640, Y: -6}, {X: 640, Y: 726}}
	if size.X*9 > size.Y*16 {
		outside = []rig.Point{{X: -6, Y: 360}, {X: 1286, Y: 360}}
	}
	for _, p := range outside {
		if picture.Mean(p, 1) == black {
			t.Errorf("there is a bar at %v", p)
		}
	}
	for _, p := range []rig.Point{{X: 6, Y: 360}, {X: 1274, Y: 360}, {X: 640, Y: 6}, {X: 640, Y: 714}} {
		if picture.Mean(p, 1) == black {
			t.Errorf("the field is black at %v", p)
		}
	}
}

func TestClicksLandInEveryKindOfWindow(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		dpi  int
		flag string
		size image.Point
		more bool // than the field is on show
	}{
		"192 dpi":    {192, "--size=640x360", image.Pt(1280, 720), false},
		"1001x563":   {96, "--size=1001x563", image.Pt(1001, 563), false},
		"21 to 9":    {96, "--size=1260x540", image.Pt(1260, 540), true},
		"fullscreen": {96, "--fullscreen", image.Pt(rig.ScreenWidth, rig.ScreenHeight), true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := rig.NewDesktop(t)
			d.Settings(calm)
			d.SetDPI(c.dpi)
			g := d.Launch("--mute", "--mode", "dusk", "--fps", "10", c.flag)
			rig.Until(t, "the window to be "+c.size.String(), func() bool { return g.Bounds().Size() == c.size })
			checkClicksLand(t, g)
			if got, want := g.Cursor().Width, 32*c.dpi/96; got != want {
				t.Errorf("the pointer is %d pixels wide, want %d", got, want)
			}
			if c.more {
				checkFilled(t, g)
			}
		})
	}
}

func TestFullscreenReturnsToTheSizeAndPlaceItLeft(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "dusk", "--size", "700x420", "--fps", "10")
	g.Move(123, 77)
	before := g.Bounds()
	for range 2 {
		g.Tap("F11")
		g.WaitFullscreen(true)
		g.Tap("F11")
		g.WaitFullscreen(false)
		if after := g.Bounds(); after != before {
			t.Fatalf("left %v and came back to %v", before, after)
		}
	}
	if s := g.Now(); s.Screen != "play" {
		t.Errorf("switching interrupted the round: the game is on %s", s.Screen)
	}
	checkClicksLand(t, g)
	checkFilled(t, g)
}

func TestTheWindowKeepsItsSizeFromLaunchToLaunchOnHiDPI(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.SetDPI(144)
	g := d.LaunchAsIs("--mute", "--fps", "10")
	if first := g.Bounds(); !first.In(image.Rect(0, 0, rig.ScreenWidth, rig.ScreenHeight)) {
		t.Errorf("the first window, %v, does not fit the screen", first)
	}
	if least := g.Resize(100, 100); least != image.Pt(960, 540) {
		t.Errorf("the window shrank to %v", least)
	}
	chosen := g.Resize(1050, 600)
	for range 2 {
		g.Close()
		if g = d.LaunchAsIs("--mute", "--fps", "10"); g.Bounds().Size() != chosen {
			t.Fatalf("the window was left at %v and opened at %v", chosen, g.Bounds().Size())
		}
	}
	if !g.HasIcon() {
		t.Error("the window has no icon")
	}
}

func TestAClickThatSlipsPastTheEdgeStaysInTheRound(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "meteors")
	slip := func() (inside bool) {
		g.PointAt(rig.Point{X: 1200, Y: 300})
		g.Run("xdotool", "mousemove_relative", 200, 0, "mousedown", 1, "mouseup", 1)
		pointer := g.Cursor()
		return image.Pt(pointer.X, pointer.Y).In(g.Bounds())
	}
	g.Settle()
	if inside := slip(); !inside || !g.Focused() || g.Settle().Screen != "play" {
		t.Errorf("after the slip: pointer inside %v, focused %v, on %s", inside, g.Focused(), g.Now().Screen)
	}
	g.Tap("Escape")
	if g.Settle(); slip() {
		t.Error("the pointer is still kept inside in a pause")
	}
}

// busyness returns the share of a core that the game uses over a second.
func busyness(g *rig.Game) float64 {
	used, began := g.CPUTime(), time.Now()
	time.Sleep(time.Second)
	return float64(g.CPUTime()-used) / float64(time.Since(began))
}

func TestAPausedOrMinimisedGameUsesNextToNoCPU(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "dusk", "--fps", "60")
	g.Settle()
	playing := busyness(g)
	resting := func() bool { return busyness(g) < playing/10 }

	g.Tap("Escape")
	rig.Until(t, "the pause to cost a tenth of play", resting)
	g.Resize(700, 500)
	checkFilled(t, g) // a resting game still repaints
	g.Click("Menu")
	rig.Until(t, "the menu", func() bool {
		s := g.Settle()
		if leave, asked := s.Widget("Leave"); asked {
			g.ClickAt(leave.Point)
		}
		return s.Screen == "menu"
	})
	g.Minimise()
	rig.Until(t, "the minimised menu to cost a tenth of play", resting)
	g.Activate()
	g.Click("Quit")
	g.WaitExit()
}

func TestAStallDoesNotFastForwardTheRound(t *testing.T) {
	t.Parallel()
	const stall, ticksInIt = 4 * time.Second, 240
	g := launchWith(t, calm, "--mode", "dusk")
	var before rig.State
	g.Freeze(func(s rig.State) {
		before = s
		time.Sleep(stall)
	})
	for range 2 { // the first line may have been on its way already
		if s := g.Wait("the game to wake", func(rig.State) bool { return true }); s.Tick-before.Tick > ticksInIt/4 {
			t.Fatalf("the round leapt from tick %d to %d", before.Tick, s.Tick)
		}
	}
	g.Signal(syscall.SIGTERM)
	g.WaitExit()
}
