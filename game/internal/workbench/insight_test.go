package workbench

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

func underAToy(t *testing.T) (b *bench, dir string) {
	dir = t.TempDir()
	write(t, dir, "a.glsl", toy)
	return newBench(t, Config{Sky: filepath.Join(dir, "a.glsl"), Effects: []string{"crt"}}), dir
}

func TestSoloLeavesOnlyTheSky(t *testing.T) {
	b, _ := underAToy(t)
	if b.click("Solo"); len(b.list.SkyEffects) != 1 || len(b.list.Effects)+len(b.list.World.Sprites)+len(b.list.Scenery.Sprites) > 0 {
		t.Errorf("%d passes of the sky, %d of effects, and %d sprites", len(b.list.SkyEffects), len(b.list.Effects), len(b.list.World.Sprites))
	}
	_, alone := b.find("sky-centre handle")
	b.click("Solo")
	if _, inScene := b.find("sky-centre handle"); alone || !inScene {
		t.Errorf("the sky has a handle to move it: %v alone, %v in the scene", alone, inScene)
	}
}

func TestAWatchedVariableIsProbedAndFollowsItsFile(t *testing.T) {
	b, dir := underAToy(t)
	b.click("Insight", "Watch")
	b.enter("Variable", "p.x")
	for line, trouble := range map[string]string{"one": "not a line", "9": "no line 9"} {
		if b.enter("Line", line); !strings.Contains(b.lens.watch.trouble, trouble) || b.Probe() != nil {
			t.Errorf("line %s gave %q", line, b.lens.watch.trouble)
		}
	}
	b.enter("Line", "1")
	b.Probed([2][4]float32{{12.5, shaders.Unwatched, shaders.Unwatched, shaders.Unwatched}})
	if b.frame(); b.Probe() == nil || b.widget("p.x").Text != "12.5" {
		t.Errorf("the probe reads %q", b.widget("p.x").Text)
	}
	write(t, dir, "a.glsl", strings.Replace(toy, "iChannel1", "iChannel2", 1))
	b.until("the new line", func() bool { return strings.Contains(b.lens.watch.code, "iChannel2") && b.lens.watch.showing() })
}

func TestDrawCallsFreezeTheWorldAndAreSteppedThrough(t *testing.T) {
	b := newBench(t, Config{})
	b.click("Insight", "Draw calls")
	b.list.Calls.Made, b.passed = []draw.Call{{Part: "sky"}, {Part: "world", Count: 1200, Why: draw.NewPage}, {Part: "interface"}}, 0
	if b.click("Draw call previous"); b.list.Calls.Stop != 2 || b.widget("world").Text != "1,200 · atlas page" || b.passed != 0 {
		t.Errorf("it stops at %d, with %q, after %v", b.list.Calls.Stop, b.widget("world").Text, b.passed)
	}
	if b.click("Scene"); b.list.Calls != nil {
		t.Error("another tab still shows half a frame")
	}
	for why, words := range breaks {
		if words.brief == "" || words.whole == "" {
			t.Errorf("reason %d has no words", why)
		}
	}
}

func TestTheSkyAndEachEffectHaveTheirOwnTimes(t *testing.T) {
	b, _ := underAToy(t)
	b.click("Insight")
	*b.list.SkyEffects[0].Took, *b.list.Effects[0].Took, b.meter = 3*time.Millisecond, time.Millisecond, meter{}
	b.frame()
	b.meter.advance(readoutEvery, false)
	if sky, crt := b.widget("a").Text, b.widget("crt").Text; sky != "3.00" || crt != "1.00" {
		t.Errorf("they took %s and %s ms", sky, crt)
	}
}
