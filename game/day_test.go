package game

import (
	"strings"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

func TestAMeteorBehindThePauseButtonDoesNotTakeItsClick(t *testing.T) {
	p := launch(t, Config{Mode: "meteors"})
	p.wait(0.5)
	x, y := p.widget("Pause").Rect.Centre()
	at := sim.Vec{X: sim.Px(int(x)), Y: sim.Px(int(y))}
	p.world().Meteors[0].Body = sim.Body{Pos: at, Prev: at}
	p.clickAt(x, y)
	if p.expect("pause"); p.world().Tally.Popped != 0 {
		t.Errorf("%d meteors were popped", p.world().Tally.Popped)
	}
}

func TestAnObjectGetsItsLineOnlyTheFirstTimeItIsMet(t *testing.T) {
	dir := t.TempDir()
	for _, first := range []bool{true, false} {
		p, told := launch(t, Config{Mode: "dusk", DataDir: dir}), false
		p.world().Options.Unfallable = true
		for range 40 {
			p.wait(0.5)
			told = told || strings.HasPrefix(p.director.Prompt(), "Rock: ")
		}
		if told != first {
			t.Errorf("in the first dusk: %v; the rock is introduced: %v", first, told)
		}
		p.tap(input.KeyEscape)
		p.quit()
	}
}

func TestTheAlmanacOpensFromThePauseMenuAndLeavesTheRoundAsItWas(t *testing.T) {
	p := staged(t, "pause")
	w := p.world()
	before := w.Hash()
	p.checkText("the pause menu's cards")
	p.click("Almanac")
	p.expect("almanac")
	p.tap(input.PadRightBumper)
	p.widget(rulebook.Base().Card("splash").Text().Title)
	p.wait(1)
	p.tap(input.PadB)
	if p.expect("pause"); p.world() != w || w.Hash() != before {
		t.Error("the round has changed")
	}
}
