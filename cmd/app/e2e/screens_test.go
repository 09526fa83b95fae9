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

// The tutorial's lessons, as the trace numbers them.
const (
	lessonWalk = iota
	lessonWater
	lessonHarvest
	lessonMeteor
	lessonDust
	lessonDefend
	lessonWeed
	lessonHerbivore
	lessonBooster
	lessons
)

// learn makes one move of a lesson.
func learn(h hands, s rig.State) {
	const markedBed = 960
	var plants []func(rig.Object) bool
	switch s.Lesson {
	case lessonWalk:
		h.walkTo(markedBed)
	case lessonMeteor, lessonDust:
		plant, _ := s.Find(is("sunberry", ""))
		if rock, found := s.Find(func(o rig.Object) bool {
			return inOpenSky(o) && (s.Lesson == lessonMeteor || o.X > plant.X-55 && o.X < plant.X+30)
		}); found {
			h.pop(rock)
		}
	case lessonWater, lessonDefend:
		plants = append(plants, is("", "thirsty"))
	case lessonHarvest:
		plants = append(plants, is("", "ripe"))
	case lessonWeed:
		plants = append(plants, is("weed", ""))
	case lessonHerbivore:
		plants = append(plants, is("herbivore", ""))
	case lessonBooster:
		// Past the harvest lesson's one, a boost is in hand. Another booster may grow before the player has walked off.
		if s.Tally.Harvested > 1 {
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
		for lesson := range lessons {
			playUntil(t, g, fmt.Sprint("lesson ", lesson, " to be learnt"),
				func(s rig.State) bool { return s.Lesson > lesson }, func(s rig.State) { learn(h, s) })
		}
		h.choose("Play a dusk")
		if s := g.WaitScreen("play"); s.Mode != "dusk" {
			t.Errorf("the tutorial led to %s", s.Mode)
		}
	})
}
