package game

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/assets"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// await plays frames of no length while a watcher catches up.
func (p *player) await(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); p.Update(&p.in, 0) {
		if time.Now().After(deadline) {
			p.t.Fatalf("never saw %s; problems: %q", what, p.workbench.Problems())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func (p *player) wantProblem(cause string) {
	p.t.Helper()
	p.await("a problem with "+cause, func() bool {
		return slices.ContainsFunc(p.workbench.Problems(), func(text string) bool { return strings.Contains(text, cause) }) &&
			strings.Contains(p.log.String(), cause)
	})
}

// resave saves as many editors do, by renaming a new file over the old.
func resave(t *testing.T, path, text string) {
	t.Helper()
	if os.WriteFile(path+"~", []byte(text), 0o644) != nil || os.Rename(path+"~", path) != nil {
		t.Fatal("cannot write", path)
	}
}

func TestRulesReloadIntoTheRunningRound(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.toml")
	p := launch(t, Config{Mode: "dusk", RulesFile: path})
	defer p.quit()
	if written, err := rulebook.Base().Load(path, 0); err != nil || !reflect.DeepEqual(written, rulebook.Default()) {
		t.Fatalf("the built-in rules were not written out: %v", err)
	}
	radius := func() sim.Fix { return p.world().Rules.Meteor(p.world().Rules.Kind("rock")).Radius }
	resave(t, path, "\uFEFF# größer\r\n[rock]\r\nradius = 99\r\n")
	p.await("the new radius", func() bool { return radius() == sim.Px(99) })

	for cause, text := range map[string]string{
		"empty": "", "rules.toml:2: unexpected": "[rock]\nradius = ", "1 MiB": strings.Repeat("#", 1<<20+1),
		"NaN": "[rock]\nradius = nan", "9999": "[rock]\nradius = 9999",
	} {
		resave(t, path, text)
		p.wantProblem(cause)
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	p.wantProblem("deleted")
	if s := p.session; radius() != sim.Px(99) || s.Rules.Meteor(s.Rules.Kind("rock")).Radius != sim.Px(99) || !s.CustomRules || !p.world().Tampered {
		t.Error("the last good rules are not in force, or a round could set a score by them")
	}
	resave(t, path, "# \xe1\xee\xeb\xfc\xf8\xe5, in Windows-1251\n[rock]\nradius = 20\n")
	p.await("recovery", func() bool { return radius() == sim.Px(20) && p.workbench.Problems() == nil })
}

func TestAFailedStartLeavesNoWatcherRunning(t *testing.T) {
	config := Config{Atlas: assets.PagedAtlas(), Mode: "no such mode", RulesFile: filepath.Join(t.TempDir(), "rules.toml")}
	before := runtime.NumGoroutine()
	if _, err := Setup(config); err == nil {
		t.Error("Setup took an unknown mode")
	}
	if _, err := Stage(config, Scene{Name: "no such scene"}); err == nil {
		t.Error("Stage took an unknown scene")
	}
	for deadline := time.Now().Add(10 * time.Second); runtime.NumGoroutine() > before; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left", runtime.NumGoroutine()-before)
		}
	}
}
