//go:build linux

package e2e

import (
	"math"
	"testing"
	"time"

	"duskbloom/cmd/app/internal/rig"
)

// hands play the game with one device and no other.
type hands interface {
	choose(label string)
	skip()
	back()
	pause()
	walkTo(x float64)
	tend(plant rig.Object)
	pop(meteor rig.Object)
}

// eachDevice runs a test three times over, each on a new desktop with the given settings.
func eachDevice(t *testing.T, settings string, test func(*testing.T, *rig.Game, hands)) {
	t.Helper()
	for _, device := range []string{"mouse", "keyboard", "pad"} {
		t.Run(device, func(t *testing.T) {
			t.Parallel()
			g, h := launchHolding(t, device, settings)
			test(t, g, h)
		})
	}
}

func launchHolding(t *testing.T, device, settings string) (*rig.Game, hands) {
	t.Helper()
	d := rig.NewDesktop(t)
	d.Settings(settings)
	pad := d.AddPad()
	if device == "pad" {
		pad.Plug()
	}
	g := d.Launch("--mute")
	return g, map[string]hands{"mouse": mouse{g}, "keyboard": keyboard(t, g), "pad": gamepad(t, g, pad)}[device]
}

const bedY = 640

type mouse struct{ *rig.Game }

func (m mouse) choose(label string)   { m.Click(label) }
func (m mouse) skip()                 { m.ClickAt(rig.Point{X: 1200, Y: 60}) }
func (m mouse) back()                 { m.Click("Back") }
func (m mouse) pause()                { m.ClickPause() }
func (m mouse) walkTo(x float64)      { m.ClickAt(rig.Point{X: x, Y: bedY}) }
func (m mouse) tend(plant rig.Object) { m.walkTo(plant.X) }

func (m mouse) pop(meteor rig.Object) {
	m.Freeze(func(s rig.State) {
		if now, there := s.Object(meteor.ID); there {
			m.ClickAt(now.Point)
		}
	})
}

// A button is what a key and a pad's button have in common.
type button int

const (
	up button = iota
	down
	left
	right
	accept
	cancel
	pause
	tend
	target
	fire
)

// buttons are hands on a keyboard or on a pad.
type buttons struct {
	t    *testing.T
	g    *rig.Game
	tap  func(button)
	hold func(button) (release func())
}

func keyboard(t *testing.T, g *rig.Game) buttons {
	keys := [...]string{"Up", "Down", "Left", "Right", accept: "Return", cancel: "Escape", pause: "p", tend: "space", target: "s", fire: "w"}
	return buttons{t, g, func(b button) { g.Tap(keys[b]) }, func(b button) func() { return g.Hold(keys[b]) }}
}

func gamepad(t *testing.T, g *rig.Game, pad *rig.Pad) buttons {
	controls := [...]rig.Control{rig.PadUp, rig.PadDown, rig.StickLeft, rig.StickRight,
		accept: rig.PadA, cancel: rig.PadB, pause: rig.PadStart, tend: rig.PadA, target: rig.PadLeftBumper, fire: rig.RightTrigger}
	return buttons{t, g, func(b button) { pad.Tap(controls[b]) }, func(b button) func() { return pad.Hold(controls[b]) }}
}

func (b buttons) skip()  { b.tap(accept) }
func (b buttons) back()  { b.tap(cancel) }
func (b buttons) pause() { b.tap(pause) }

// pop walks under a meteor first, if that is beyond the lock's reach.
func (b buttons) pop(meteor rig.Object) {
	if s := b.g.Now(); s.Reach > 0 && math.Abs(meteor.X-s.Gardener().X) > 0.8*s.Reach {
		b.walkTo(meteor.X)
		return
	}
	b.tap(target)
	b.tap(fire)
}

// choose steps the focus towards a widget, rows first, and accepts it.
func (b buttons) choose(label string) {
	b.t.Helper()
	goal := b.g.WaitWidget(label)
	at, _ := b.g.Now().Focused()
	for steps := 0; at.Label != label; steps++ {
		if steps == 30 {
			b.t.Fatalf("the focus is going round %q and never reaches %q", at.Label, label)
		}
		switch {
		case goal.Y < at.Y-10:
			b.tap(up)
		case goal.Y > at.Y+10:
			b.tap(down)
		case goal.X < at.X:
			b.tap(left)
		default:
			b.tap(right)
		}
		from := at.Label
		b.g.Wait("the focus to leave "+from, func(s rig.State) bool { at, _ = s.Focused(); return at.Label != from })
	}
	b.tap(accept)
}

// walkTo takes one stride, judged by eye as a player's is. The caller looks again and takes another.
func (b buttons) walkTo(x float64) {
	const fastestWalk = 900 // pixels a second
	way, direction := x-b.g.Now().Gardener().X, right
	if way < 0 {
		direction = left
	}
	release := b.hold(direction)
	time.Sleep(time.Duration(math.Abs(way) / fastestWalk * float64(time.Second)))
	release()
}

func (b buttons) tend(plant rig.Object) {
	const reach = 50
	if math.Abs(b.g.Now().Gardener().X-plant.X) > reach {
		b.walkTo(plant.X)
	} else {
		b.tap(tend)
	}
}

// playUntil makes one move after another, each on a fresh look, until the game is in a state.
func playUntil(t *testing.T, g *rig.Game, what string, done func(rig.State) bool, move func(rig.State)) {
	t.Helper()
	rig.Until(t, what, func() bool {
		s := g.Settle()
		if !done(s) {
			move(s)
		}
		return done(s)
	})
}

func is(kind, state string) func(rig.Object) bool {
	return func(o rig.Object) bool { return (kind == "" || o.Kind == kind) && (state == "" || o.State == state) }
}

// inOpenSky picks a rock that is clear of the HUD, the edges and the city.
func inOpenSky(o rig.Object) bool {
	return o.Kind == "rock" && o.X > 100 && o.X < 1180 && o.Y > 130 && o.Y < 400
}
