//go:build linux

package e2e

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

// travel makes one move of the first town's levels, by what is on the screen.
func travel(h hands, s rig.State) {
	offered := func(label string) bool { _, there := s.Widget(label); return there }
	switch {
	case s.Screen == "talk":
		h.back()
	case offered("Try again"):
		h.choose("Try again")
	case s.Screen == "shop" && offered("Sunberry"):
		h.choose("Sunberry")
		h.choose("Bed 6")
		h.choose("Next day")
	case s.Screen == "play":
		work(h, s)
	}
}

// work pops a meteor that has sunk low enough, or else tends the nearest of the plants that need it most.
func work(h hands, s rig.State) {
	height := 380.0 // for stardust
	if s.Level == "look-up" {
		height = 130
	}
	if rock, found := s.Find(func(o rig.Object) bool { return o.Family == "meteor" && o.Y > height && o.Y < 480 }); found {
		h.pop(rock)
		return
	}
	nearest := slices.SortedFunc(slices.Values(s.Objects), func(a, b rig.Object) int {
		return int(math.Abs(a.X-s.Gardener().X) - math.Abs(b.X-s.Gardener().X))
	})
	needs := []func(rig.Object) bool{is("sunberry", "ripe"), is("", "thirsty"), is("booster", "ripe")}
	if s.Level == "sleepyheads" && s.Tally.Harvested%2 == 0 { // a booster and a berry take turns
		slices.Reverse(needs)
	}
	if s.Level != "sleepyheads" && !strings.Contains(s.Prompt, "Harvest") { // where they only come back
		needs = slices.Insert(needs, 0, func(o rig.Object) bool { return o.Family == "parasite" && o.State != "wilted" })
	}
	for _, need := range needs {
		if i := slices.IndexFunc(nearest, need); i >= 0 {
			h.tend(nearest[i])
			return
		}
	}
	if boss, found := s.Find(func(o rig.Object) bool { return o.Family == "boss" && o.Y > 100 }); found {
		h.pop(boss)
	}
}

// passLevel plays the level on show, again if it is lost, and goes on from its result.
func passLevel(t *testing.T, g *rig.Game, h hands, name string) {
	t.Helper()
	g.Wait("the level "+name, func(s rig.State) bool { return s.Level == name })
	passed := func(s rig.State) bool { _, there := s.Widget("Continue"); return there }
	for turns := 0; !passed(g.Now()); turns++ { // a level may outlast the rig's patience, but none of its steps does
		if turns == 40 {
			t.Fatalf("%s is never passed", name)
		}
		was := g.Now()
		moved := func(s rig.State) bool { return s.Screen != was.Screen || s.Screen == "play" && s.Prompt != was.Prompt }
		playUntil(t, g, name+" to move on from "+was.Screen+": "+was.Prompt, moved, func(s rig.State) { travel(h, s) })
	}
	// A result ignores presses that follow hard on those of play.
	playUntil(t, g, "the result to lead on", func(s rig.State) bool { return !passed(s) }, func(rig.State) { h.choose("Continue") })
}

// skipper is a mouse that leaves a talk by its button.
type skipper struct{ mouse }

func (s skipper) back() { s.Click("Skip") }

func TestAnEmptyFolderLeadsThroughTheFirstTownToASeason(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	if files, _ := os.ReadDir(d.DataDir); len(files) > 0 {
		t.Fatalf("the folder has %v", files)
	}
	g := d.Launch("--mute", "--fps", "20") // for so long a test, fewer frames leave the processor to others
	h := skipper{mouse{g}}
	for _, label := range []string{"Options", "World"} {
		h.choose(label)
	}
	g.PointAt(g.WaitWidget("Game speed").Point)
	rig.Until(t, "the fastest game", func() bool {
		g.Tap("Right")
		speed, _ := g.Settle().Widget("Game speed")
		return speed.Value == "150%"
	})
	h.choose("Back")
	h.choose("Play")
	for _, level := range []string{"look-up", "something-to-eat", "wait-for-it", "gatecrashers", "sleepyheads", "supper", "night-stall", "a-thorny-visitor"} {
		passLevel(t, g, h, level)
	}
	h.choose("Skip")
	g.WaitScreen("map")
	g.Close()

	g = d.Launch("--mute")
	g.WaitScreen("menu")
	for _, label := range []string{"Play", "Season"} {
		g.Click(label)
	}
	playUntil(t, g, "a season's first day", func(s rig.State) bool { return s.Screen == "play" }, func(rig.State) { g.Tap("Return") })
	if s := g.Now(); s.Mode != "season" {
		t.Errorf("the first town led to %s", s.Mode)
	}
}

// The game's own tests play all thirty levels with each device. Here the keys and the pad are real ones.
func TestTheFirstLevelIsPassedAndAFruitGrownWithKeysOrAPadAlone(t *testing.T) {
	t.Parallel()
	for _, device := range []string{"keyboard", "pad"} {
		t.Run(device, func(t *testing.T) {
			t.Parallel()
			g, h := launchHolding(t, device, "[game]\nspeed = 150\n")
			h.choose("Play")
			passLevel(t, g, h, "look-up")
			grown := func(s rig.State) bool { return s.Level == "something-to-eat" && s.Tally.Harvested > 0 }
			playUntil(t, g, "the second level's first fruit", grown, func(s rig.State) { travel(h, s) })
		})
	}
}
