//go:build linux

package e2e

import (
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestEveryScreenIsReachedWithOneDeviceAlone(t *testing.T) {
	t.Parallel()
	eachDevice(t, "[game]\ntutorial_offered = true\ncity_health = 30\nspeed = 150\ndifficulty = \"hard\"\n", func(t *testing.T, g *rig.Game, h hands) {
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
