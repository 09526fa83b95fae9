package pilot

import (
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// cockpit is a pilot in front of three meteors that stand still.
type cockpit struct {
	*Pilot
	world *sim.World
	in    input.Snapshot
	keys  input.Bindings
}

func newCockpit(device input.Device) *cockpit {
	w := sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default())
	w.Meteors, w.Rules.Click.Reach = nil, 0
	for i, at := range []sim.Vec{{X: sim.Px(200), Y: sim.Px(100)}, {X: sim.Px(700), Y: sim.Px(330)}, {X: sim.Px(1100), Y: sim.Px(200)}} {
		w.Meteors = append(w.Meteors, sim.Meteor{
			Body: sim.Body{Pos: at, Prev: at}, ID: sim.ID(101 + i), Kind: rulebook.Base().Kind("rock"), State: sim.Falling, Radius: sim.Px(36),
		})
	}
	return &cockpit{Pilot: New(device), world: w, keys: input.DefaultBindings()}
}

func (c *cockpit) frame(taps ...input.Button) {
	for _, b := range taps {
		c.in.Press(b)
		c.in.Release(b)
	}
	c.Read(&c.in, &c.keys, c.world, 0, 1.0/60)
	c.in.NextFrame()
}

func TestAPressWaitsForATickAndIsUsedOnce(t *testing.T) {
	c := newCockpit(input.Mouse)
	c.in.MovePointer(input.Point{X: 200, Y: 100})
	c.frame(input.MouseLeft, input.KeySpace, input.KeyLeft)
	c.frame()
	want := sim.Command{Move: -1, Hold: true, Press: true, Click: true, X: 200, Y: 100}
	if got := c.Command(c.world); got != want {
		t.Errorf("first tick: %+v, want %+v", got, want)
	}
	if got := c.Command(c.world); got != (sim.Command{}) {
		t.Errorf("second tick: %+v, want nothing", got)
	}
}

func TestTwoClicksInOneFrameBothLand(t *testing.T) {
	c := newCockpit(input.Mouse)
	for _, x := range []float32{200, 700} {
		c.in.MovePointer(input.Point{X: x, Y: 100})
		c.in.Press(input.MouseLeft)
		c.in.Release(input.MouseLeft)
	}
	c.frame()
	if first, second := c.Command(c.world), c.Command(c.world); first.X != 200 || second.X != 700 {
		t.Errorf("clicks at %d and %d", first.X, second.X)
	}
}

func TestAClickInTheLetterboxIsNoMiss(t *testing.T) {
	c := newCockpit(input.Mouse)
	c.in.MovePointer(input.Point{X: -40, Y: 100})
	c.frame(input.MouseLeft)
	if c.Command(c.world).Click {
		t.Error("a click outside the field reached the rules")
	}
}

func TestTheLaterOfTwoHeldDirectionsWins(t *testing.T) {
	c := newCockpit(input.Keyboard)
	c.in.Press(input.KeyRight)
	c.in.Press(input.KeyLeft)
	c.frame()
	both := c.Command(c.world).Move
	c.in.Release(input.KeyLeft)
	c.frame()
	if after := c.Command(c.world).Move; both != -1 || after != 1 {
		t.Errorf("moves %d then %d, want -1 then 1", both, after)
	}
}

func TestKeysLockTheLowestMeteorThenCycleRound(t *testing.T) {
	c := newCockpit(input.Keyboard)
	for _, want := range []sim.ID{102, 103, 101, 102} {
		c.frame(input.KeyUp)
		if got := c.Command(c.world); got.Lock != want || got.Click {
			t.Fatalf("fired %+v, want a lock on %d", got, want)
		}
		c.frame(input.KeyDown)
	}
	if c.firedBy != sim.AimKeyboard {
		t.Errorf("the score would be ranked under %v", c.firedBy)
	}
}

func TestAKeyFiresAtThePointerWhenThatIsOnAMeteor(t *testing.T) {
	c := newCockpit(input.Mouse)
	c.in.MovePointer(input.Point{X: 205, Y: 100})
	c.frame(input.KeyUp)
	if got := c.Command(c.world); !got.Click || got.X != 205 || c.firedBy != sim.AimMouse {
		t.Errorf("fired %+v, ranked under %v", got, c.firedBy)
	}
}

func TestTheStickSteersAndANearMeteorPullsTheReticleIn(t *testing.T) {
	c := newCockpit(input.Gamepad)
	for range 60 {
		c.frame()
	}
	c.frame(input.PadRightTrigger)
	if got := c.Command(c.world); c.world.Pick(int(got.X), int(got.Y), 0).ID != 102 || c.firedBy != sim.AimGamepad {
		t.Errorf("fired %+v, ranked under %v", got, c.firedBy)
	}
	c.in.RightStick = input.Point{X: -1}
	for range 90 {
		c.frame()
	}
	if c.Sights.At.X != 0 {
		t.Errorf("a full tilt left the reticle at %v", c.Sights.At)
	}
}

func TestTheAimingDeviceIsTheOneThatMadeThePops(t *testing.T) {
	for _, popper := range []input.Button{input.MouseLeft, 'W'} {
		c := newCockpit(input.Mouse)
		play := func(taps ...input.Button) {
			c.frame(taps...)
			c.world.Step(c.Command(c.world))
		}
		c.world.Reload = 100 // so that these lock on, and pop nothing
		for range 14 {
			play('W')
		}
		c.world.Reload = 0
		x, y := c.world.Meteors[0].Pos.Float()
		if popper == input.MouseLeft {
			c.in.MovePointer(input.Point{X: x, Y: y})
		}
		play(popper)
		play()
		var want Pops
		want[aims[popper.Device()]] = 1
		if c.Pops != want || c.Aim() != aims[popper.Device()] {
			t.Errorf("a pop by %v is counted as %v, and ranked under %v", popper, c.Pops, c.Aim())
		}
	}
}

// narrowCockpit has only the middle meteor within the lock's reach.
func narrowCockpit() *cockpit {
	c := newCockpit(input.Keyboard)
	c.world.Rules.Click.Reach, c.world.Gardener.Pos.X = sim.Px(250), sim.Px(700)
	return c
}

func (c *cockpit) play(ticks int, taps ...input.Button) {
	for range ticks {
		c.frame(taps...)
		c.world.Step(c.Command(c.world))
		taps = nil
	}
}

func TestTheLockTakesOnlyWhatIsInReach(t *testing.T) {
	c := narrowCockpit()
	for range 3 {
		c.frame(input.KeyDown)
		if c.frame(input.KeyUp); c.Command(c.world).Lock != 102 {
			t.Fatalf("the lock took %d", c.Sights.target)
		}
	}
	c.world.Gardener.Pos.X = sim.Px(200)
	if c.frame(input.KeyUp); c.Command(c.world).Lock != 101 {
		t.Errorf("after a walk away from the target that was picked, the lock has %d", c.Sights.target)
	}
}

func TestFiringAtNothingIsAMissFromEditionThree(t *testing.T) {
	for edition, want := range map[sim.Edition]int{1: 0, 2: 0, 3: 1} {
		c := newCockpit(input.Keyboard)
		c.world = sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Of(edition))
		c.world.Meteors = nil
		if c.play(1, input.KeyUp); c.world.Tally.Misses != want {
			t.Errorf("edition %d: %d misses, want %d", edition, c.world.Tally.Misses, want)
		}
	}
}

func TestAShotThatWasRightWhenPressedIsNoMiss(t *testing.T) {
	for name, then := range map[string]func(*cockpit){
		"its target leaves the reach while it waits": func(c *cockpit) {
			c.world.Reload = c.world.Rules.Click.Haste
			c.play(1, input.KeyUp)
			c.world.Meteors[1].Pos.X = sim.Px(1000)
		},
		"a second press follows it while it waits": func(c *cockpit) {
			c.world.Reload = c.world.Rules.Click.Haste
			c.play(1, input.KeyUp)
			c.play(1, input.KeyUp)
		},
		"its target has only just gone": func(c *cockpit) {
			c.play(1)
			c.world.Meteors = c.world.Meteors[:1]
			c.play(reaction - 2)
			c.play(1, input.KeyUp)
		},
	} {
		c := narrowCockpit()
		then(c)
		if c.play(30); c.world.Tally.Misses != 0 {
			t.Errorf("%s: it missed", name)
		}
	}
}
