//go:build linux

package e2e

import (
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

// X's keycodes for two places on the keyboard, named as on a US one.
const physicalQ, physicalW = "24", "25"

func openControls(g *rig.Game) {
	g.ClickPause()
	g.Click("Options")
	g.Click("Controls")
}

func waitSlot(g *rig.Game, label, value string) {
	g.Wait(label+" to show "+value, func(s rig.State) bool { slot, _ := s.Widget(label); return slot.Value == value })
}

func waitWalking(g *rig.Game) {
	g.Wait("the gardener to walk", func(s rig.State) bool { return s.Gardener().State == "walking" })
}

func TestAReboundKeyWorksAfterARestartOnAnotherLayout(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "garden")
	openControls(g)
	g.Click("Walk left 3")
	waitSlot(g, "Walk left 3", "Press…")
	g.Tap("XF86AudioPlay", physicalQ) // the media key must not be taken for the slot
	waitSlot(g, "Walk left 3", "Q")
	g.Close()

	g.Run("setxkbmap", "fr")
	g = g.Launch("--mute", "--mode", "garden")
	from := g.Now().Gardener().X
	release := g.Hold(physicalQ)
	g.Wait("the gardener to walk left", func(s rig.State) bool { return s.Gardener().X < from-60 })
	release()
	openControls(g)
	waitSlot(g, "Walk left 3", "A")
}

func TestKeysAreNamedInThePlayersLayoutEvenAsItChanges(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Run("setxkbmap", "ru")
	g := d.Launch("--mute", "--mode", "garden")
	openControls(g)
	const slotOfW = "Pop a meteor 3"
	waitSlot(g, slotOfW, "Ц")

	g.Run("setxkbmap", "fr")
	g.Tap(physicalQ)
	waitSlot(g, slotOfW, "Z")

	for _, layout := range []string{"il", "ara", "th"} { // which the font cannot write
		g.Run("setxkbmap", layout)
		g.Tap(physicalQ)
		waitSlot(g, slotOfW, "W")
		g.Run("setxkbmap", "fr")
		g.Tap(physicalQ)
		waitSlot(g, slotOfW, "Z")
	}
}

func TestOddKeysAndButtonsDoNoHarm(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "garden")
	const lessThanKey = "94" // GLFW has no name for it
	g.Tap("XF86AudioPlay", "XF86AudioRaiseVolume", "XF86Calculator", lessThanKey, "Caps_Lock", "Menu", "F24")
	for button := 2; button <= 10; button++ {
		g.ClickWith(button, rig.Point{X: 640, Y: 300})
	}
	if s := g.Settle(); s.Screen != "play" || g.Stderr() != "" {
		t.Errorf("the game is on %s and said %q", s.Screen, g.Stderr())
	}
}

func TestAPadIsPluggedAndUnpluggedInMidRound(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Settings(calm)
	pad := d.AddPad()
	g := d.Launch("--mute", "--mode", "dusk", "--seed", "1")

	pad.Plug()
	pad.Set(rig.StickLeft, 1)
	waitWalking(g)
	pad.Unplug()
	if s := g.WaitScreen("pause"); !strings.Contains(strings.Join(s.Notices, " "), "gamepad") {
		t.Errorf("the notices are %q", s.Notices)
	}

	pad.Plug()
	pad.Tap(rig.PadStart)
	paused := g.WaitScreen("play")
	if s := g.Wait("the round to go on", func(s rig.State) bool { return s.Tick > paused.Tick+20 }); s.Gardener().State != "idle" {
		t.Errorf("the stick is stuck: the gardener is %s", s.Gardener().State)
	}

	pad.Set(rig.AimRight, 1)
	pad.Set(rig.AimDown, 1)
	g.Wait("the right stick to aim", func(s rig.State) bool { return s.Sights.X > 1100 && s.Sights.Y > 400 })
}

func TestLosingTheFocusPausesAndLeavesNoKeyStuck(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "garden")
	release := g.Hold("Left")
	waitWalking(g)
	g.LoseFocus()
	paused := g.WaitScreen("pause")
	release() // where the game cannot see it
	g.Activate()
	if s := g.Now(); s.Screen != "pause" || s.Tick != paused.Tick {
		t.Fatalf("paused at tick %d, and came back to %s at tick %d", paused.Tick, s.Screen, s.Tick)
	}

	g.Tap("Escape")
	g.Wait("the round to go on", func(s rig.State) bool { return s.Tick > paused.Tick+20 })
	from, release := g.Now().Gardener().X, g.Hold("Right")
	g.Wait("the gardener to walk right", func(s rig.State) bool { return s.Gardener().X > from })
	release()
	stopped := g.Settle().Tick
	if s := g.Wait("a moment", func(s rig.State) bool { return s.Tick > stopped+20 }); s.Gardener().State != "idle" || s.Gardener().X <= from {
		t.Errorf("with no key held the gardener is %+v", s.Gardener())
	}
}

func TestAPadWorksWithNewFirmwareOrThePlayersMappingOrIsReported(t *testing.T) {
	t.Parallel()
	stranger, itsGUID := [4]uint16{3, 0x1234, 0x5678, 0x0102}, "03000000341200007856000002010000"
	for name, c := range map[string]struct {
		id               [4]uint16
		mappings, notice string
		works            bool
	}{
		"firmware not yet listed": {[4]uint16{3, 0x045e, 0x0b12, 0x0599}, "", "", true},
		"unknown":                 {stranger, "", itsGUID, false},
		"mapped by the player":    {stranger, "oops\n" + itsGUID + ",Mine,a:b0,leftx:a0,lefty:a1", "line 1", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := rig.NewDesktop(t)
			d.Settings(calm)
			pad := d.AddPad()
			pad.Model.ID = c.id
			d.Env = append(d.Env, "SDL_GAMECONTROLLERCONFIG="+c.mappings)
			g := d.Launch("--mute", "--mode", "garden", "--fps", "15")
			pad.Plug()
			if pad.Set(rig.StickLeft, 1); c.works {
				waitWalking(g)
			}
			g.WaitStderr(c.notice)
			if lines := strings.Count(g.Stderr(), "\n"); lines != min(1, len(c.notice)) {
				t.Errorf("the game gave %d notices", lines)
			}
		})
	}
}

func TestAltEnterSwitchesFullscreenAndPressesNothing(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "garden", "--fps", "10")
	g.Run("setxkbmap", "-option", "caps:escape")
	const capsLock = "66"
	g.Tap(capsLock)
	g.WaitScreen("pause")
	for _, on := range []bool{true, false} {
		g.Tap("alt+Return")
		g.WaitFullscreen(on)
	}
	if s := g.Now(); s.Screen != "pause" {
		t.Errorf("the game has gone on to %s", s.Screen)
	}
}
