package game

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

func TestTheSplashLeadsToTheMenuWhetherSkippedOrNot(t *testing.T) {
	p := launch(t, Config{})
	p.expect("splash")
	p.wait(4)
	p.expect("menu")
	if got := p.labels()[:4]; !slices.Equal(got, []string{"Play", "Options", "Credits", "Quit"}) {
		t.Errorf("the menu has %q", got)
	}
	for _, button := range []input.Button{input.KeyEnter, input.MouseLeft, input.PadA, input.KeyEscape} {
		p = launch(t, Config{})
		p.tap(button)
		p.wait(0.3)
		p.expect("menu")
	}
}

func TestEveryScreenCanBeStagedUnderItsName(t *testing.T) {
	for name := range strings.FieldsSeq("splash menu modes options credits almanac scores tutorial play replay pause opening shop ending gameover") {
		staged(t, name).expect(name)
	}
}

func TestEveryWidgetCanBeReachedByThePadAlone(t *testing.T) {
	for name := range strings.FieldsSeq("menu modes question options controls world assists credits almanac scores replay pause opening shop ending gameover " +
		"daily gardeners code") {
		p := staged(t, name)
		wanted, random := map[string]bool{}, rand.New(rand.NewPCG(1, 1))
		for _, label := range p.labels() {
			wanted[label] = true
		}
		for step := 0; step < 20000 && len(wanted) > 0; step++ {
			direction := input.PadUp + input.Button(random.IntN(4))
			p.in.Press(direction)
			p.in.Release(direction)
			p.Update(&p.in, 0)
			p.in.NextFrame()
			for _, w := range p.director.Widgets() {
				if w.Focused {
					delete(wanted, w.Label.English())
				}
			}
		}
		if len(wanted) > 0 {
			t.Errorf("%s: never reached %q", name, slices.Sorted(maps.Keys(wanted)))
		}
	}
}

func TestOnlyANewPlayersFirstPlayLeadsStraightIntoTheJourney(t *testing.T) {
	p := launch(t, Config{})
	p.until("menu")
	if p.click("Play"); p.world().Level() != rulebook.Base().Journey().Levels[0] {
		t.Errorf("Play led to %s, in the mode %v", p.director.Name(), p.world().Options.Mode)
	}
	p = atMenu(t, "")
	p.click("Play", "Dusk")
	p.expect("play")
}

func TestTheSpittersLessonOfEditionTwoAsksForWaterAndThenToStandBack(t *testing.T) {
	p := launch(t, Config{Mode: "tutorial", Edition: 2})
	w := p.world()
	learner, _ := bot.New("novice", 1)
	for w.Tutorial.Lesson != sim.LessonGuard {
		w.Step(learner.Command(w))
	}
	p.wait(2)
	if got := p.director.Prompt(); !strings.Contains(got, "[Space] water") {
		t.Errorf("for a thirsty spitter the prompt is %q", got)
	}
	spitter := &w.Plants[sim.BedAt(w.Tutorial.Focus.X)]
	for tries := 0; spitter.State != sim.Ripe && tries < 600; tries++ {
		p.clickAt(spitter.Pos().Float())
	}
	if got := p.director.Prompt(); !strings.Contains(got, "Leave a meteor to it") || strings.Contains(got, "[") {
		t.Errorf("for a %v spitter the prompt is %q", spitter.State, got)
	}
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	p := atMenu(t, "")
	x, y := p.widget("Almanac").Rect.Centre()
	p.clickAt(x, y)
	p.clickAt(x, y)
	p.expect("almanac")
	p.wait(0.5)
	p.clickAt(x, y) // where Back is now
	p.expect("menu")
}

func TestAClickAndEscapeInOneFrameDoOneThing(t *testing.T) {
	p := staged(t, "modes")
	x, y := p.widget("Dusk").Rect.Centre()
	p.in.MovePointer(input.Point{X: x, Y: y})
	p.in.Press(input.MouseLeft)
	p.frame()
	p.in.Release(input.MouseLeft)
	p.tap(input.KeyEscape)
	p.expect("play")
}

func TestPromptsShowThePlayersBindingsLayoutAndDevice(t *testing.T) {
	dir := t.TempDir()
	p := atMenu(t, dir)
	p.click("Options", "Controls", "Walk left 1")
	p.tap('Q')
	p.quit()
	p = launch(t, Config{DataDir: dir, Mode: "tutorial", Edition: 2}) // whose first lesson is walking
	p.in.Layout = &input.Layout{'Q': "Й"}
	p.tap('Z')
	if got := p.director.Prompt(); !strings.Contains(got, "[Й] [Right] walk") {
		t.Errorf("with keys the prompt is %q", got)
	}
	p.tap(input.PadY)
	if got := p.director.Prompt(); !strings.Contains(got, "[Stick Left] [Stick Right] walk") {
		t.Errorf("with a pad the prompt is %q", got)
	}
}

func TestPauseHoldsTheRoundAndResumingCountsDown(t *testing.T) {
	p := launch(t, Config{Mode: "dusk", Seed: new(uint64(1))}) // which has no meteor over the button
	p.wait(1)
	p.click("Pause")
	if p.expect("pause"); !slices.Equal(p.labels(), []string{"Resume", "Menu", "Restart", "Options", "Almanac"}) {
		t.Errorf("the pause menu has %q", p.labels())
	}
	tick := p.world().Tick
	p.wait(5)
	p.click("Resume")
	p.expect("play")
	p.clickAt(640, 200)
	if p.wait(1); p.world().Tick != tick {
		t.Errorf("the round went from tick %d to %d before the count was over", tick, p.world().Tick)
	}
	if p.wait(1); p.world().Tick == tick || p.world().Tally.Misses != 0 {
		t.Errorf("after the count: tick %d, %d misses", p.world().Tick, p.world().Tally.Misses)
	}
}

func TestLosingTheFocusOrThePadPauses(t *testing.T) {
	for name, lose := range map[string]func(*input.Snapshot){
		"focus":     func(in *input.Snapshot) { in.Unfocused = true },
		"minimised": func(in *input.Snapshot) { in.Minimised = true },
		"pad":       func(in *input.Snapshot) { in.SetPad(nil) },
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, Config{Mode: "dusk"})
			p.in.SetPad(&input.Pad{})
			if p.frame(); !p.last.Window.KeepPointer {
				t.Error("the pointer is free in play")
			}
			lose(&p.in)
			p.frame()
			if p.expect("pause"); p.last.Window.KeepPointer {
				t.Error("the pointer is kept in a pause")
			}
		})
	}
}

func TestOnlyALongRunIsAskedAboutBeforeItIsThrownAway(t *testing.T) {
	p := launch(t, Config{Mode: "garden"})
	p.wait(3)
	p.click("Pause", "Restart")
	p.expect("play")
	p.wait(25)
	long := p.world()
	p.click("Pause", "Menu")
	p.tap(input.KeyEnter) // the safe answer has the focus
	if p.expect("pause"); p.world() != long {
		t.Fatal("the round was thrown away")
	}
	p.wait(0.5)
	p.click("Menu", "Leave")
	p.expect("menu")
}

func TestGameOverOffersAnotherRoundAndTheMenu(t *testing.T) {
	p := launch(t, Config{Mode: "meteors"})
	p.until("gameover")
	p.click("Play again")
	if p.expect("play"); p.world().Tick > 5 || p.world().Options.Mode != sim.ModeMeteors {
		t.Errorf("Play again gave %v at tick %d", p.world().Options.Mode, p.world().Tick)
	}
	p.until("gameover")
	p.click("Back to menu")
	p.expect("menu")
}

func TestEveryObjectIsTwoClicksFromTheMenu(t *testing.T) {
	p := atMenu(t, "")
	p.click("Almanac")
	for kind := range rulebook.Base().Kinds() {
		p.click(kind.Text().Title)
		if p.wait(6); p.world().Options.Exhibit != kind || !p.world().Seen.Has(kind) {
			t.Errorf("the entry for %v shows %v, and has seen it: %v", kind, p.world().Options.Exhibit, p.world().Seen.Has(kind))
		}
	}
}

func TestAnExhibitAnswersTheKeysWhileItIsTried(t *testing.T) {
	p := atMenu(t, "")
	p.click("Almanac", "Try it")
	from := p.world().Gardener.Pos.X
	p.in.Press(input.KeyRight)
	if p.wait(0.3); p.world().Gardener.Pos.X <= from {
		t.Error("the gardener did not walk")
	}
	p.tap(input.KeyEscape)
	p.expect("almanac")
	p.tap(input.KeyEscape)
	p.expect("menu")
}

var mashed = []input.Button{
	input.MouseLeft, input.MouseLeft, input.MouseLeft, input.MouseRight, input.KeyEnter, input.KeySpace, input.KeyEscape, input.KeyTab,
	input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyDelete, input.KeyF11, 'P', 'Q', input.None,
	input.PadA, input.PadB, input.PadX, input.PadStart, input.PadLeftBumper, input.PadRightTrigger, input.StickDown, input.PadRight,
}

// mash makes one frame of random input.
func (p *player) mash(random *rand.Rand) {
	switch widgets := p.director.Widgets(); {
	case random.IntN(4) == 0 && len(widgets) > 0:
		x, y := widgets[random.IntN(len(widgets))].Rect.Centre()
		p.in.MovePointer(input.Point{X: x, Y: y})
	case random.IntN(4) == 0:
		p.in.MovePointer(input.Point{X: random.Float32()*1500 - 100, Y: random.Float32()*900 - 100})
	}
	if random.IntN(3) == 0 {
		p.in.ReleaseAll()
	}
	for range random.IntN(3) {
		b := mashed[random.IntN(len(mashed))]
		if p.in.Press(b); random.IntN(3) > 0 {
			p.in.Release(b)
		}
	}
	p.in.Unfocused, p.in.PadConnected = random.IntN(80) == 0, random.IntN(200) > 0
	p.Draw(&p.in, time.Duration(random.IntN(300))*time.Millisecond)
	p.in.NextFrame()
}

func TestRandomInputNeverPanicsOrTrapsThePlayer(t *testing.T) {
	for i, name := range SceneNames() {
		p, random := staged(t, name), rand.New(rand.NewPCG(uint64(i), 0))
		for range 500 {
			p.mash(random)
		}
		p.in = input.Snapshot{}
		for try := 0; try < 30 && p.director.Name() != "menu"; try++ {
			switch p.wait(0.5); {
			case slices.Contains(p.labels(), "Leave"):
				p.click("Leave")
			case slices.Contains(p.labels(), "Menu"):
				p.click("Menu")
			case slices.Contains(p.labels(), "Finish"):
				p.click("Finish")
			default:
				p.tap(input.KeyEscape)
			}
		}
		if p.director.Name() != "menu" {
			t.Errorf("from %s: trapped on %s with %q", name, p.director.Name(), p.labels())
		}
	}
}
