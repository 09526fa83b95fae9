package hud

import (
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestHealthBarDropsAtOnceAndTrailsItsLoss(t *testing.T) {
	bar := healthBar{value: 100, most: 100}
	bar.settle()
	wait := func(frames int) {
		for range frames {
			bar.advance(1.0/60, 0)
		}
	}
	bar.value = 70
	if wait(18); bar.fill != 0.7 || bar.trail != 1 {
		t.Errorf("just after the loss the bar is at %v and its trail at %v", bar.fill, bar.trail)
	}
	if wait(120); bar.trail != 0.7 {
		t.Errorf("the trail stops at %v", bar.trail)
	}
}

func TestTheBossBarFollowsTheBoss(t *testing.T) {
	var bar bossBar
	w := sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default())
	for kind := range rulebook.Base().Kinds() {
		if kind.Boss() {
			w.Meteors = []sim.Meteor{{ID: 1, Kind: kind, Health: 6, MaxHealth: 8}}
		}
	}
	for range 60 {
		bar.follow(w)
		bar.advance(1.0 / 60)
	}
	if bar.health.fill != 0.75 || bar.shown.Level != 1 {
		t.Errorf("the bar is at %v, and %v shown", bar.health.fill, bar.shown.Level)
	}
}
