//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestEveryScreenIsReachedWithOneDeviceAlone(t *testing.T) {
	t.Parallel()
	eachDevice(t, "[game]\ncity_health = 30\nspeed = 150\ndifficulty = \"hard\"\n", func(t *testing.T, g *rig.Game, h hands) {
		visit := func(label, screen string) {
			t.Helper()
			h.choose(label)
			g.WaitScreen(screen)
		}
		g.Freeze(func(s rig.State) {
			if s.Screen == "splash" { // on a slow machine it may be over already
				h.skip()
			}
		})
		g.WaitScreen("menu")
		for _, page := range [][2]string{{"Options", "options"}, {"Credits", "credits"}, {"Almanac", "almanac"}, {"Best scores", "scores"}} {
			visit(page[0], page[1])
			h.back()
			g.WaitScreen("menu")
		}
		visit("Play", "modes")
		h.choose("Not now")
		visit("Dusk", "play")
		h.pause()
		g.WaitScreen("pause")
		visit("Options", "options")
		h.choose("World")
		g.WaitWidget("Game speed")
		h.back()
		g.WaitScreen("pause")
		visit("Resume", "play")
		g.WaitScreen("gameover")
		visit("Back to menu", "menu")
		h.choose("Quit")
		g.WaitExit()
	})
}

// learn makes one move of a lesson.
func learn(h hands, s rig.State) {
	const (
		markedBed = 960
		bunched   = 220 // the height by which the chain's rocks have come together
		low       = 400
	)
	popBelow := func(height float64) {
		if rock, found := s.Find(func(o rig.Object) bool { return o.Kind == "rock" && o.Y > height && o.Y < low+70 }); found {
			h.pop(rock)
		}
	}
	var plants []func(rig.Object) bool
	switch s.Topic {
	case "walk":
		h.walkTo(markedBed)
	case "meteor":
		popBelow(130)
	case "chain":
		popBelow(bunched)
	case "low":
		popBelow(low)
	case "water", "guard":
		plants = append(plants, is("", "thirsty"))
	case "wilt":
		plants = append(plants, func(o rig.Object) bool { return o.State == "thirsty" && o.X > 128 })
	case "harvest", "cash", "ration", "mend":
		plants = append(plants, is("", "ripe"))
	case "weed", "herbivore":
		plants = append(plants, is(s.Topic, ""))
	case "booster":
		// Past the two of earlier lessons, a boost is in hand. Another booster may grow before the player has walked off.
		if s.Tally.Harvested > 2 {
			plants = append(plants, is("sunberry", "thirsty"))
		}
		plants = append(plants, is("booster", "ripe"))
	}
	for _, wanted := range plants {
		if plant, found := s.Find(wanted); found {
			h.tend(plant)
			return
		}
	}
}

func TestTheTutorialIsFinishedWithOneDeviceAlone(t *testing.T) {
	t.Parallel()
	eachDevice(t, "[game]\nspeed = 150\n", func(t *testing.T, g *rig.Game, h hands) {
		h.choose("Play")
		h.choose("Play the tutorial")
		g.WaitScreen("tutorial")
		for lesson := 0; g.Now().Topic != "done"; lesson++ {
			playUntil(t, g, fmt.Sprint("lesson ", lesson, " to be learnt"),
				func(s rig.State) bool { return s.Lesson > lesson }, func(s rig.State) { learn(h, s) })
		}
		h.choose("Play a dusk")
		if s := g.WaitScreen("play"); s.Mode != "dusk" {
			t.Errorf("the tutorial led to %s", s.Mode)
		}
	})
}
