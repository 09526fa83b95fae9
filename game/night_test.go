package game

import (
	"testing"

	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

func TestPressesThatCarryOnFromPlayChooseNothing(t *testing.T) {
	p := launch(t, Config{Mode: "season", Seed: new(uint64(7))})
	w := p.world()
	w.Fruit, w.Clock = 99, w.Length-sim.Second
	mash := func() {
		p.tap('D', input.KeySpace)
		p.clickAt(700, 250)
		p.wait(0.2)
	}
	for tries := 0; p.director.Name() != "shop" && tries < 100; tries++ {
		mash()
	}
	tick := w.Tick
	for range 10 {
		mash()
	}
	if p.expect("shop"); w.Tick != tick {
		t.Errorf("%d choices were made", w.Tick-tick)
	}
	p.wait(0.7)
	p.click("Next day")
	p.expect("play")
}
