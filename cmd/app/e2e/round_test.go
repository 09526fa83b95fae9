//go:build linux

package e2e

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

// launchWith starts a silent game with some settings.
func launchWith(t *testing.T, settings string, args ...string) *rig.Game {
	t.Helper()
	d := rig.NewDesktop(t)
	d.Settings(settings)
	return d.Launch(append([]string{"--mute"}, args...)...)
}

// calm keeps a round going, and its picture still, for as long as a test may need.
const calm = "[game]\nround_seconds = 300\n[assists]\nunfallable_city = true\nshake = false\nflashes = false\n"

func TestARoundIsPlayedToItsEndAndPlayedAgain(t *testing.T) {
	t.Parallel()
	g := launchWith(t, "[game]\nround_seconds = 40\nspeed = 150\ncity_health = 500\n", "--mode", "dusk", "--seed", "3")

	for _, walk := range []struct {
		key  string
		sign float64
	}{{"Left", -1}, {"Right", 1}} {
		from, release := g.Settle().Gardener().X, g.Hold(walk.key)
		g.Wait("the gardener to walk "+walk.key, func(s rig.State) bool { return (s.Gardener().X-from)*walk.sign > 60 })
		release()
	}

	playUntil(t, g, "a plant to be watered and a fruit harvested",
		func(s rig.State) bool { return s.Tally.Watered > 0 && s.Tally.Harvested > 0 },
		func(s rig.State) {
			if plant, found := s.Find(is("", "ripe")); found && s.Tally.Watered > 0 {
				mouse{g}.tend(plant)
			} else if plant, found := s.Find(is("", "thirsty")); found {
				mouse{g}.tend(plant)
			}
		})

	over := g.WaitScreen("gameover")
	if over.TimeLeft != 0 || over.Score == 0 {
		t.Errorf("the round ended with %v s left and %d points", over.TimeLeft, over.Score)
	}
	g.Click("Play again")
	if again := g.WaitScreen("play"); again.Score != 0 || again.Health != 500 || again.TimeLeft < 39 {
		t.Errorf("Play again began with %s", again.Line)
	}
	g.Close()
}

func TestHoveringTintsAMeteorAndChangesThePointer(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "meteors", "--seed", "1")
	away := rig.Point{X: 640, Y: 700}

	// look returns the colour of a rock that is hovered or not, and the pointer at that moment.
	look := func(hovered bool) (colour color.RGBA, pointer rig.Cursor) {
		rig.Until(t, "a rock to look at", func() (seen bool) {
			rock := g.WaitObject("a rock", inOpenSky)
			for range 3 { // follow it while the tint eases in or out
				if !hovered {
					g.PointAt(away)
				} else {
					g.PointAt(rock.Point)
				}
				rock, _ = g.Now().Object(rock.ID)
			}
			g.Freeze(func(s rig.State) {
				if rock, _ = s.Object(rock.ID); inOpenSky(rock) && rock.Hover == hovered {
					colour, pointer, seen = g.Screenshot().Mean(rock.Point, 8), g.Cursor(), true
				}
			})
			return seen
		})
		return colour, pointer
	}
	plain, plainPointer := look(false)
	plainAgain, _ := look(false)
	tinted, lockedPointer := look(true)

	if rig.Distance(plain, tinted) < 30+rig.Distance(plain, plainAgain) {
		t.Errorf("a rock is %v, then %v, and %v under the pointer", plain, plainAgain, tinted)
	}
	for _, pointer := range []rig.Cursor{plainPointer, lockedPointer} {
		if pointer.Width != 32 || pointer.Height != 32 {
			t.Errorf("the pointer is %dx%d", pointer.Width, pointer.Height)
		}
	}
	if slices.Equal(plainPointer.Pixels, lockedPointer.Pixels) {
		t.Error("the pointer looks the same on a rock and off it")
	}
}

// clickRock waits for a rock that aim accepts, clicks where it says, and checks that the rock scored and went back up.
func clickRock(t *testing.T, g *rig.Game, aim func(rock rig.Object) (rig.Point, bool)) {
	t.Helper()
	wanted := func(o rig.Object) bool { _, ok := aim(o); return ok }
	var before rig.State
	var rock rig.Object
	rig.Until(t, "a rock to click", func() (found bool) {
		g.WaitObject("a rock to click", wanted)
		g.Freeze(func(s rig.State) {
			if rock, found = s.Find(wanted); found {
				at, _ := aim(rock)
				g.ClickAt(at)
				before = s
			}
		})
		return found
	})
	after := g.Settle()
	if after.Tally.Popped != before.Tally.Popped+1 || after.Score <= before.Score {
		t.Fatalf("a click on the rock at %v did not score:\n%s\n%s", rock.Point, before.Line, after.Line)
	}
	if now, there := after.Object(rock.ID); there && now.Y >= rock.Y || len(after.Objects) < len(before.Objects) {
		t.Errorf("the rock at %v was not sent back to the top: %s", rock.Point, after.Line)
	}
}

func TestAClickScoresAndResetsAMeteor(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "meteors", "--seed", "2")
	clickRock(t, g, func(rock rig.Object) (rig.Point, bool) { return rock.Point, inOpenSky(rock) })
}

func TestAMeteorOnTheEdgeIsHitFromBothSides(t *testing.T) {
	t.Parallel()
	g := launchWith(t, calm, "--mode", "meteors", "--seed", "2")
	for _, x := range []float64{2, rig.FieldWidth - 2} {
		clickRock(t, g, func(rock rig.Object) (rig.Point, bool) {
			acrossTheField := math.Abs(rock.X-x) > rig.FieldWidth-16
			return rig.Point{X: x, Y: rock.Y}, rock.Kind == "rock" && acrossTheField && rock.Y > 130 && rock.Y < 450
		})
	}
}
