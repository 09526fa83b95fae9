package game

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/shaders"
)

// work clicks the workbench's controls.
func (p *player) work(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		widgets := p.workbench.Widgets()
		i := slices.IndexFunc(widgets, func(w ui.Widget) bool { return w.Caption == label })
		if i < 0 {
			p.t.Fatalf("the workbench has no %q", label)
		}
		p.clickAt(widgets[i].Rect.Centre())
	}
}

func TestTheWorkbenchCanSpawnEverythingOnEveryScreen(t *testing.T) {
	for _, name := range []string{"menu", "almanac", "tutorial", "play", "replay", "pause", "shop", "gameover"} {
		t.Run(name, func(t *testing.T) {
			p := staged(t, name)
			p.tap(input.KeyF3)
			p.work("Scene")
			for kind := range rulebook.Base().Kinds() {
				if kind.Family() != sim.FamilyFixture {
					p.work(kind.String())
				}
			}
			p.work("Insight", "Hit areas", "Plant ranges")
			p.expect(name)
			if p.wait(8); len(p.last.List.Overlay.Sprites) == 0 || p.log.Len() > 0 {
				t.Errorf("the workbench is not drawn, or the log has %q", p.log.String())
			}
		})
	}
}

func TestAFrozenReplayStepsOnWithoutGoingAstray(t *testing.T) {
	p := staged(t, "replay")
	p.tap(input.KeyF3)
	p.work("Freeze")
	frozen := p.world().Tick
	if p.work("Step", "Step", "Step"); p.world().Tick != frozen+3 {
		t.Errorf("three steps went from tick %d to %d", frozen, p.world().Tick)
	}
	p.tap(input.KeyF3)
	if p.wait(3); !p.director.Round().Running() {
		t.Error("the replay stopped")
	}
}

func TestWithTheWorkbenchOpenThePointerAndTheFocusMayLeave(t *testing.T) {
	p := launch(t, Config{Mode: "dusk", Debug: true})
	p.in.Unfocused = true
	p.wait(1)
	if p.expect("play"); p.last.Window.KeepPointer {
		t.Error("the pointer is kept inside")
	}
	p.tap(input.KeyF3)
	p.expect("pause")
}

func TestASavedShaderWakesAPausedGame(t *testing.T) {
	dir := t.TempDir()
	p := launch(t, Config{Mode: "dusk", ShaderDir: dir})
	defer p.quit()
	p.tap(input.KeyEscape)
	p.wait(2)
	if p.frame(); p.last.List != nil {
		t.Fatal("the paused game is still drawing")
	}
	if err := os.WriteFile(filepath.Join(dir, "look.toml"), []byte("version = 1\nsunGlow = 2\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(30 * time.Second); p.last.Shaders == nil && time.Now().Before(deadline); p.frame() {
		time.Sleep(5 * time.Millisecond)
	}
	if p.last.List == nil || p.last.List.Uniforms["sunGlow"][0] != 2 {
		t.Error("no frame showed the new value")
	}
}

func TestASeasonBegunOnOtherRulesNeverSetsAScore(t *testing.T) {
	dir := t.TempDir()
	launch(t, Config{Mode: "season", DataDir: dir, RulesFile: filepath.Join(dir, "rules.toml")}).quit()
	if p := launch(t, Config{Mode: "season", DataDir: dir}); !p.world().Tampered {
		t.Error("continued without the file, the season counts")
	}
}

func TestASeasonsDayHasItsOwnLook(t *testing.T) {
	p := staged(t, "ending")
	if got, want := p.last.List.Uniforms["horizon"], shaders.Builtin().Values(rulebook.Default().Season.Days())["horizon"]; got != want {
		t.Errorf("the last day's horizon is %v, want %v", got, want)
	}
}

func TestAScreenshotLeavesTheNoticesOut(t *testing.T) {
	p := launch(t, Config{DataDir: t.TempDir(), Mode: "garden"})
	p.tap(input.KeyEscape)
	p.wait(3)
	sprites := func() int { return len(p.list.Interface.Sprites) }
	plain := sprites()
	p.Notify("Screenshot saved as /home/somebody/1.png")
	p.wait(1)
	if p.tap(input.KeyF12); p.last.Screenshot == "" || sprites() != plain {
		t.Errorf("the picture %q has %d sprites in its interface, want %d", p.last.Screenshot, sprites(), plain)
	}
	if p.frame(); sprites() <= plain {
		t.Error("the notice did not come back")
	}
}

func TestRewindingSpoilsNoSavedSeason(t *testing.T) {
	for _, ownRules := range []bool{false, true} {
		config := Config{Mode: "season", DataDir: t.TempDir(), Debug: true}
		if ownRules {
			config.RulesFile = filepath.Join(config.DataDir, "rules.toml")
		}
		p := launch(t, config)
		p.wait(3)
		p.work("Back", "Back", "Back")
		want := p.world().Tick
		if p.tap(input.KeyF3); p.world().Tick >= want {
			t.Errorf("from tick %d it went on at %d", want, p.world().Tick)
		}
		// A season that counts is saved as it was before. One on other rules goes on from where it was left.
		if p.wait(2); ownRules {
			want = p.world().Tick
		}
		p.quit()
		p = launch(t, Config{Mode: "season", DataDir: config.DataDir})
		if w := p.world(); w.Tampered != ownRules || w.Tick < want || w.Tick > want+5 {
			t.Errorf("own rules = %v: it goes on at tick %d, want %d; tampered = %v; the log has %q", ownRules, w.Tick, want, w.Tampered, p.log.String())
		}
	}
}
