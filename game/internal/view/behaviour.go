package view

import (
	"strings"

	"duskbloom/game/internal/sim"
)

// behaviour names what the rules have a kind do, for the signs that show it.
func behaviour(k sim.Kind) string { return behaviours[k.String()] }

var behaviours = map[string]string{
	"spitter": "shoot", "parasol": "bounce", "driftbell": "slow", "weed": "choke", "herbivore": "graze",
	"lodestone": "pull", "ufo": "abduct", "moth": "pollinate", "burrower": "burrow",
}

// weatherName returns the name of a weather's folder.
func weatherName(w sim.Weather) string { return weatherNames[w] }

var weatherNames = strings.Fields("clear gale drought bloom hail")

// staplePoints returns what the first crop of the pool is worth, by which a harvest is judged large.
func staplePoints(w *sim.World) int {
	for k := range w.Rules.Pool.Kinds.All() {
		if k.Role() == sim.RoleCrop {
			return w.Life(k).Points
		}
	}
	return 0
}
