package workbench

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"duskbloom/game/internal/alloctest"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

func TestThePanelTakesOnlyTheInputThatLandsOnIt(t *testing.T) {
	b := newBench(t, Config{})
	on, off := within(b.panel.Frame(), 0.01, 0.5), input.Point{X: 50, Y: 400}
	click := func(at input.Point) (reachesGame bool) {
		b.in.MovePointer(at)
		for _, button := range []input.Button{input.MouseLeft, input.MouseRight, 'A'} {
			b.in.Press(button)
		}
		b.frame()
		defer b.tap()
		if !b.left.Pressed('A') || !b.left.Held('A') || b.left.Pressed(input.MouseRight) != b.left.Pressed(input.MouseLeft) {
			t.Errorf("at %v the game saw %v", at, b.left.Presses)
		}
		if seen := b.left.Pointer != nowhere; seen != b.left.Pressed(input.MouseLeft) || seen != b.left.Held(input.MouseLeft) {
			t.Errorf("at %v the game has the pointer at %v and presses %v", at, b.left.Pointer, b.left.Presses)
		}
		return b.left.Pressed(input.MouseLeft)
	}
	if click(on) || !click(off) {
		t.Error("a click on the panel reached the game, or one beside it did not")
	}
	b.tap(input.KeyF3)
	if !click(on) || len(b.list.Overlay.Sprites)+len(b.Widgets()) > 0 {
		t.Error("the closed panel is still there")
	}
}

func TestADragThatBeganInTheGameStaysTheGames(t *testing.T) {
	b := newBench(t, Config{})
	b.in.MovePointer(input.Point{X: 50, Y: 400})
	b.in.Press(input.MouseLeft)
	b.frame()
	over := within(b.widget("sunGlow").Rect, 0.9, 0.5)
	b.in.MovePointer(over)
	b.frame()
	b.want("sunGlow", shipped(0, "sunGlow")...)
	if b.left.Pointer != b.dock.toScene(over) || !b.left.Held(input.MouseLeft) {
		t.Error("the panel took the drag")
	}
}

func TestWhatIsHiddenCannotBeClicked(t *testing.T) {
	for _, label := range []string{"Bare", "Atlas"} {
		b := newBench(t, Config{})
		b.click("Insight", label)
		b.in.MovePointer(input.Point{X: 640, Y: 460})
		if b.tap(input.MouseLeft); len(b.left.Presses) > 0 {
			t.Errorf("with %s on, a click reached the game", label)
		}
	}
}

func TestTheSceneDocksBesideThePanelAndClicksFollowIt(t *testing.T) {
	b := newBench(t, Config{})
	for _, window := range []draw.Rect{field, {X: -220, W: 1720, H: 720}, {Y: -120, W: 1280, H: 960}} {
		b.Fit(window, window)
		b.frame()
		b.frame()
		stage := b.list.Stage
		if right := window.X + (stage.X+stage.W)*window.W; stage.W < 0.7 || right > b.panel.Frame().X+0.01 || math.Abs(float64(stage.W-stage.H)) > 1e-4 {
			t.Errorf("in %v the scene is at %v and the panel at %v", window, stage, b.panel.Frame())
		}
		b.in.MovePointer(input.Point{X: window.X + (stage.X+stage.W/2)*window.W, Y: window.Y + (stage.Y+stage.H/2)*window.H})
		if b.tap(input.MouseLeft); len(b.left.Presses) != 1 || math.Hypot(float64(b.left.Presses[0].At.X-640), float64(b.left.Presses[0].At.Y-360)) > 0.01 {
			t.Errorf("in %v a click on the scene's middle came as %v", window, b.left.Presses)
		}
	}
	if b.click("Fold"); b.list.Stage != (draw.Rect{}) || b.panel.Frame().H > 30 {
		t.Error("it did not fold")
	}
}

func TestTimeCanBeFrozenSteppedSlowedAndScrubbed(t *testing.T) {
	b := newBench(t, Config{})
	during := func(act func()) time.Duration {
		b.passed = 0
		act()
		return b.passed
	}
	b.click("Freeze")
	if d := during(b.frame); d != 0 {
		t.Errorf("%v passed while frozen", d)
	}
	b.world.World.Options.Speed = 50
	if d := during(func() { b.click("Step") }); d != time.Second/30+1 {
		t.Errorf("a step at half speed took %v, want one tick's worth", d)
	}
	b.click("Freeze")
	b.enter("Slow motion", "0.25")
	if d := during(b.frame); d != frameTime/4 {
		t.Errorf("a frame in slow motion took %v", d)
	}
	b.slide("Time of day", 0.8)
	if b.list.Sky.Hour != 0.8 {
		t.Errorf("the hour is %v", b.list.Sky.Hour)
	}
	b.tap(input.KeyF3)
	if d := during(b.frame); d != frameTime || b.list.Sky.Hour != 0 {
		t.Errorf("once closed, a frame takes %v and the hour is %v", d, b.list.Sky.Hour)
	}
}

func TestOnlyWhatTouchesTheRoundCostsItsScore(t *testing.T) {
	for _, c := range []struct {
		clicks  []string
		touches bool
	}{
		{[]string{"sunGlow", "Before", "Look next", "Scene", "Insight", "Hit areas", "Plant ranges", "Overdraw", "Atlas"}, false},
		{[]string{"Freeze"}, true},
		{[]string{"Step"}, true},
		{[]string{"Slow motion"}, true},
		{[]string{"Time of day"}, true},
		{[]string{"Scene", "rock"}, true},
		{[]string{"Scene", "pop"}, true},
		{[]string{"Insight", "Stress sprites"}, true},
	} {
		b := newBench(t, Config{})
		if b.click(c.clicks...); b.world.World.Tampered != c.touches {
			t.Errorf("after %q, tampered = %v", c.clicks, !c.touches)
		}
	}
}

func TestEachObjectAndEffectHasAButtonThatMakesIt(t *testing.T) {
	b := newBench(t, Config{})
	b.click("Scene")
	for kind := range rulebook.Base().Kinds() {
		if kind.Family() == sim.FamilyFixture {
			continue
		}
		b.world.World = sim.New(sim.DefaultOptions(sim.ModeDusk, 1), b.world.World.Rules)
		b.click(kind.String())
		b.world.World.Step(sim.Command{})
		if w := b.world.World; !w.Tampered || !w.Seen.Has(kind) {
			t.Errorf("no %s was spawned", kind)
		}
	}
	for _, effect := range b.world.View.Effects.Effects {
		b.world.View = view.New(1)
		b.frame()
		before := len(b.list.World.Sprites)
		if b.click(effect.Name); b.list.Particles.Len() == 0 && len(b.list.World.Sprites) == before {
			t.Errorf("%s showed nothing", effect.Name)
		}
	}
}

func TestNothingIsSpawnedIntoAReplay(t *testing.T) {
	b := newBench(t, Config{})
	b.world.Playback = true
	hash := b.world.World.Hash()
	if b.click("Scene", "rock"); b.world.World.Hash() != hash {
		t.Error("the replay's world changed")
	}
}

func TestTheStressSliderAddsUpTo200000SpritesInTheField(t *testing.T) {
	b := newBench(t, Config{})
	own := len(b.list.World.Sprites)
	b.click("Insight")
	b.slide("Stress sprites", 1.1)
	added := b.list.World.Sprites[own:]
	var quarters [4]int
	for _, s := range added {
		quarters[int(s.X/(sim.Width/2+1))+2*int(s.Y/(sim.Height/2+1))]++
	}
	if len(added) != 200_000 || min(quarters[0], quarters[1], quarters[2], quarters[3]) < 48_000 {
		t.Errorf("%d sprites, by quarter %v", len(added), quarters)
	}
}

func TestInsightReportsWhatTheFramesCost(t *testing.T) {
	b := newBench(t, Config{})
	if b.list.Profile {
		t.Error("GPU timers run while no one looks")
	}
	b.click("Insight")
	b.meter = meter{}
	for i := range 100 {
		cost := Cost{Work: time.Duration(100-i) * time.Millisecond}
		cost.CPU[SubmitStage], cost.Stats.GPU[0], cost.Stats.Sprites = time.Duration(i%2)*time.Millisecond, 3*time.Millisecond, 1234
		b.Shown(cost)
	}
	b.meter.advance(readoutEvery, true)
	b.frame()
	for label, want := range map[string]string{"p50": "50.0", "p99": "99.0", "submit": "0.50", "backdrop": "3.00", "sprites": "1,234"} {
		if got := b.widget(label).Text; got != want || !b.list.Profile {
			t.Errorf("%s = %q, want %q; profile = %v", label, got, want, b.list.Profile)
		}
	}
}

func TestTheScreenshotKeyLeavesThePanelOutUnlessShifted(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, Config{DataDir: dir})
	b.tap(input.KeyF12)
	if path := b.Screenshot(); filepath.Dir(path) != filepath.Join(dir, "screenshots") || len(b.list.Overlay.Sprites) > 0 || b.Screenshot() != "" {
		t.Errorf("path %q, with %d sprites of the panel", path, len(b.list.Overlay.Sprites))
	}
	b.tap(input.KeyLeftShift, input.KeyF12)
	if b.Screenshot() == "" || len(b.list.Overlay.Sprites) == 0 {
		t.Error("Shift+F12 took no picture of the panel")
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	b := newBench(t, Config{})
	b.ShowRulesProblems([]shaders.Problem{{File: "rules.toml", Line: 1, Message: "syntax error"}})
	steady := func(what string) {
		second := func() {
			for range 60 {
				b.frame()
			}
		}
		second() // a change is put aside once it has rested
		second()
		if found := alloctest.Find(second); found != "" {
			t.Errorf("%s allocates: %s", what, found)
		}
	}
	for _, label := range []string{"zenith", "tint", "particles", "Effects", "crt", "afterglow", "Particles", "pop", "Looks", "Scene", "Insight", "Probe", "NaN", "Pass next", "Hit areas", "Plant ranges", "Atlas", "Watch", "Draw calls"} {
		b.click(label)
		steady(label)
	}
	b.click("Draw calls")
	b.enter("Line", "1")
	b.enter("Variable", "uv")
	steady("a watch")
	b.enter("Stress sprites", "1,000")
	steady("stress")
	b.tap(input.KeyF3)
	steady("closed")
}

func TestRandomInputKeepsEveryValueInItsRange(t *testing.T) {
	b, _ := played(t, 30)
	random := rand.New(rand.NewPCG(1, 2))
	keys := []input.Button{input.MouseLeft, input.KeyEnter, input.KeyEscape, input.KeyBackspace, input.KeyLeftShift, input.KeyLeftControl, 'Z', 'Y', 'B', 'S'}
	tuned := false
	for range 6000 {
		key := keys[max(0, random.IntN(3*len(keys))-2*len(keys))]
		if widgets := b.Widgets(); random.IntN(2) == 0 {
			b.in.MovePointer(within(widgets[random.IntN(len(widgets))].Rect, random.Float32()*1.2, random.Float32()))
		}
		if b.in.Held(key) {
			b.in.Release(key)
		} else {
			b.in.Press(key)
		}
		b.in.Typed, b.in.Wheel = []rune{rune("0123456789.-#eé"[random.IntN(16)])}, float32(random.IntN(5)-2)/4
		b.views.stress = min(b.views.stress, 100)
		b.frame()
		b.Screenshot()
		b.Clip()
		tuned = tuned || len(b.looks.undos) > 0
		for _, tunable := range shaders.Builtin().Tunables() {
			if err := tunable.Check(b.list.Uniforms[tunable.Name]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if !tuned {
		t.Error("the random input never tuned anything")
	}
}

// BenchmarkFrame times the workbench's whole part in a frame. The scene case is
// the yardstick: drawing the same world with no workbench at all.
func BenchmarkFrame(b *testing.B) {
	w := newBench(b, Config{})
	workbench := func(b *testing.B) {
		for b.Loop() {
			w.Update(&w.in, frameTime, w.world)
			w.list.Overlay.Reset()
			w.Dress(w.list, w.world)
			w.Draw(w.list)
			w.Shaders()
			w.Screenshot()
			w.Shown(Cost{})
		}
	}
	b.Run("open", workbench)
	w.tap(input.KeyF3)
	b.Run("closed", workbench)
	b.Run("scene", func(b *testing.B) {
		for b.Loop() {
			w.list.Reset()
			w.world.View.Draw(w.list, w.world.World, 1, view.Pointer{})
		}
	})
}
