package game

import (
	"bufio"
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"duskbloom/game/internal/alloctest"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

func TestGameSpeedIsTheSameAtAnyFrameRate(t *testing.T) {
	const seconds = 20
	var want uint64
	for _, rate := range []time.Duration{30, 60, 240} {
		p := launch(t, Config{Bot: "expert", Seed: new(uint64(3))})
		for frame := range seconds * rate {
			p.Update(&p.in, (frame+1)*time.Second/rate-frame*time.Second/rate)
		}
		if w := p.world(); w.Tick != 1+seconds*int(sim.Second) || want != 0 && w.Hash() != want {
			t.Errorf("%d frames a second: tick %d, hash %x; the first rate's hash was %x", rate, w.Tick, w.Hash(), want)
		}
		want = p.world().Hash()
	}
}

func TestALongStallDoesNotFastForwardTheRound(t *testing.T) {
	p := launch(t, Config{Mode: "dusk"})
	before := p.world().Tick
	p.Update(&p.in, 8*time.Hour)
	if played := p.world().Tick - before; played > int(sim.Second)/4 {
		t.Errorf("the stall played %d ticks", played)
	}
}

func TestRenderLeavesTheRulesAlone(t *testing.T) {
	p := staged(t, "busy")
	before := p.world().Hash()
	for range 5 {
		p.Render()
	}
	if p.world().Hash() != before {
		t.Error("Render changed the world")
	}
}

func steadyAllocations(frames int, frame func()) string {
	return alloctest.Find(func() {
		for range frames {
			frame()
		}
	})
}

func TestASteadyFrameOfPlayAllocatesNothing(t *testing.T) {
	p := launch(t, Config{Mode: "dusk", Seed: new(uint64(5))})
	buttons := [...]input.Button{input.MouseLeft, input.KeySpace, input.KeyLeft, input.KeyUp, input.KeyRight, input.KeyDown}
	count := 0
	got := steadyAllocations(900, func() {
		if w := p.world(); len(w.Meteors) > 0 {
			x, y := w.Meteors[0].Pos.Float()
			p.in.MovePointer(input.Point{X: x, Y: max(y, 90)})
		}
		if count++; count%15 == 0 {
			p.in.ReleaseAll()
			p.in.Press(buttons[count/15%len(buttons)])
		}
		p.frame()
	})
	if p.expect("play"); got != "" || p.world().Tally.Popped == 0 {
		t.Errorf("900 frames popped %d meteors; allocations: %s", p.world().Tally.Popped, got)
	}
}

func TestNoScreenAllocatesInASteadyFrame(t *testing.T) {
	for _, name := range SceneNames() {
		p := staged(t, name)
		if got := steadyAllocations(20, func() { p.Redraw(); p.frame() }); got != "" {
			t.Errorf("%s allocates in 20 frames: %s", name, got)
		}
	}
}

func TestAPausedOrMinimisedGameDrawsNothingUntilItIsTouched(t *testing.T) {
	p := launch(t, Config{Mode: "dusk"})
	p.tap('P')
	p.wait(2)
	if p.frame(); p.last.List != nil || !p.last.Mix.Asleep {
		t.Error("a pause that was left alone still draws or plays music")
	}
	if p.tap(input.KeyDown); p.last.List == nil {
		t.Error("a key drew no picture")
	}
	p = atMenu(t, "")
	p.in.Minimised = true
	if p.frame(); p.last.List != nil || !p.last.Mix.Asleep {
		t.Error("a minimised menu still draws or plays music")
	}
}

func TestTheTraceHasTenLinesASecondAndEveryChangeOfScreen(t *testing.T) {
	var out bytes.Buffer
	p := launch(t, Config{Mode: "dusk", Trace: &out})
	for range 299 {
		p.frame()
	}
	p.tap(input.KeyEscape, input.KeyEscape)
	var screens []string
	for lines := bufio.NewScanner(&out); lines.Scan(); {
		var line traceLine
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil || len(line.Widgets) == 0 || len(line.Objects) == 0 {
			t.Fatalf("%s: %v", lines.Bytes(), err)
		}
		screens = append(screens, line.Screen)
	}
	if n := len(screens); n < 52 || n > 54 || screens[n-2] != "pause" || screens[n-1] != "play" {
		t.Errorf("five seconds and a pause traced %d lines: %v", n, screens)
	}
}
