package workbench

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/input"
	"duskbloom/shaders"
)

func shipped(day int, name string) []float32 {
	value := shaders.Builtin().Values(day)[name]
	return value[:]
}

func TestEveryTunableHasAControlInItsShadersGroup(t *testing.T) {
	b := newBench(t, Config{})
	groups := map[string]bool{}
	for _, tunable := range shaders.Builtin().Tunables() {
		if !groups[tunable.Group] {
			b.click(tunable.Group)
		}
		groups[tunable.Group] = true
		label := tunable.Name
		if tunable.Kind != shaders.Color && tunable.Size > 1 {
			label += ".y"
		}
		b.widget(label + " value")
	}
	if want := map[string]bool{"sky": true, "tint": true, "particles": true, "bloom": true, "light": true}; !maps.Equal(groups, want) {
		t.Errorf("groups = %v", groups)
	}
}

func TestADragIsOneUndoStep(t *testing.T) {
	b := newBench(t, Config{})
	b.slide("sunGlow", 0.75)
	b.want("sunGlow", 1.5)
	b.slide("sunGlow", 1.4)
	b.want("sunGlow", 2)
	b.click("Undo")
	b.want("sunGlow", 1.5)
	b.tap(input.KeyLeftControl, 'Z')
	b.want("sunGlow", shipped(0, "sunGlow")...)
	b.click("Redo", "Redo", "Redo")
	b.want("sunGlow", 2)
}

func TestUndoIsTheKeyMarkedZOnAnyLayout(t *testing.T) {
	b := newBench(t, Config{})
	b.in.Layout = &input.Layout{'W': "Z", 'Z': "W"}
	b.slide("sunGlow", 1.1)
	b.tap(input.KeyLeftControl, 'Z')
	b.want("sunGlow", 2)
	b.tap(input.KeyLeftControl, 'W')
	b.want("sunGlow", shipped(0, "sunGlow")...)
}

func TestAChordCountsThoughItIsOverWithinAFrame(t *testing.T) {
	b := newBench(t, Config{})
	b.enter("sunGlow", "1")
	b.enter("sunGlow", "2")
	for _, heldEarlier := range []bool{false, true} {
		if b.in.Press(input.KeyLeftControl); heldEarlier {
			b.frame()
		}
		b.in.Press('Z')
		b.in.ReleaseAll()
		b.frame()
	}
	b.want("sunGlow", shipped(0, "sunGlow")...)
}

func TestShiftMakesADragTenTimesFiner(t *testing.T) {
	b := newBench(t, Config{})
	b.enter("sunGlow", "1")
	b.in.Press(input.KeyLeftShift)
	b.slide("sunGlow", 1)
	b.want("sunGlow", 1.1)
}

func TestTypedValuesAreReadClampedOrRefused(t *testing.T) {
	b := newBench(t, Config{})
	for _, c := range []struct {
		typed string
		want  float32
	}{{"1.234", 1.234}, {" 0,5", 0.5}, {"NaN", 0.5}, {"bright", 0.5}, {"", 0.5}, {"99", 2}, {"-inf", 0}, {"1e-1", 0.1}} {
		b.enter("sunGlow", c.typed)
		b.want("sunGlow", c.want)
	}
	b.enter("zenith", "#f30")
	b.want("zenith", 1, 0.2, 0)
	b.enter("zenith", "red")
	b.want("zenith", 1, 0.2, 0)
}

func TestEscapeDropsTypingAndAClickElsewhereKeepsIt(t *testing.T) {
	b := newBench(t, Config{})
	b.click("sunGlow value")
	b.in.Typed = []rune("2")
	b.tap(input.KeyEscape)
	b.want("sunGlow", shipped(0, "sunGlow")...)
	if len(b.left.Presses) > 0 {
		t.Errorf("the game saw %v", b.left.Presses)
	}
	b.click("sunGlow value")
	b.in.Typed = []rune("1.57")
	b.frame()
	b.tap(input.KeyBackspace)
	b.click("sunDrop value")
	b.want("sunGlow", 1.5)
}

func TestThePickerSetsHueAndShade(t *testing.T) {
	b := newBench(t, Config{})
	b.click("zenith")
	shade := b.widget("Shade").Rect
	b.drag(within(shade, 0.5, 0.5), within(shade, 0.5, 2))
	b.want("zenith", 0, 0, 0)
	b.slide("Hue", 0.5)
	b.drag(within(shade, 0.5, 0.5), within(shade, 2, -1))
	b.want("zenith", 0, 1, 1)
	b.drag(input.Point{X: 50, Y: 600})
	if _, open := b.find("Hue"); open {
		t.Error("a click on the scene left the picker open")
	}
}

func TestASunsHandleFollowsItDownAndDragsIt(t *testing.T) {
	b := newBench(t, Config{})
	b.enter("sunDrop", "100")
	b.enter("Time of day", "0.5")
	b.frame()
	start, at := shipped(0, "warmSun"), within(b.widget("warmSun handle").Rect, 0.5, 0.5)
	if want := b.ToWindow(input.Point{X: start[0], Y: start[1] + 50}); at != want {
		t.Fatalf("the handle is at %v, want %v", at, want)
	}
	b.drag(at, b.ToWindow(input.Point{X: 500, Y: 200}))
	b.want("warmSun", 500, 150)
}

func TestBeforeShowsTheSavedLookAndResetPutsValuesBack(t *testing.T) {
	b := newBench(t, Config{DataDir: t.TempDir()})
	b.enter("sunGlow", "1.25")
	b.click("Save")
	b.enter("sunGlow", "2")
	b.click("Before")
	b.want("sunGlow", 1.25)
	b.click("Before")
	b.want("sunGlow", 2)
	b.click("sunGlow reset")
	b.want("sunGlow", 1.25)
	b.click("Reset")
	b.want("sunGlow", shipped(0, "sunGlow")...)
	b.click("Load")
	b.want("sunGlow", 1.25)
	b.click("Undo", "Undo", "Undo")
	b.want("sunGlow", 2)
	b.click("Undo", "Undo") // to before the save
	b.want("sunGlow", shipped(0, "sunGlow")...)
}

func TestSavedValuesComeBackAfterARestart(t *testing.T) {
	data, glsl := t.TempDir(), t.TempDir()
	for dir, config := range map[string]Config{filepath.Join(data, "looks"): {DataDir: data}, glsl: {DataDir: data, ShaderDir: glsl}} {
		b := newBench(t, config)
		b.enter("zenith", "00FF33")
		b.click("Look next", "Look next")
		b.enter("sunGlow", "1.75")
		b.tap(input.KeyLeftControl, 'S')
		if !strings.Contains(read(t, dir, "look.toml"), `zenith = "#00FF33"`) || !strings.Contains(read(t, dir, "day2.toml"), "sunGlow = 1.75") {
			t.Errorf("the files in %s lack the values", dir)
		}

		again := newBench(t, config)
		again.want("zenith", 0, 1, 0.2)
		again.want("sunGlow", shipped(0, "sunGlow")...)
		again.world.Look = 2 + shaders.Days
		again.frame()
		again.want("sunGlow", 1.75)
		again.want("horizon", shipped(2, "horizon")...)
		if again.log != nil {
			t.Errorf("log = %q", again.log)
		}
	}
}

func TestAFaultySavedLookIsNamedAndNotLostToASave(t *testing.T) {
	data := t.TempDir()
	const faulty = "version = 1\nsunGlow = nan\nsunDrop = 10\n"
	write(t, filepath.Join(data, "looks"), "look.toml", faulty)
	b := newBench(t, Config{DataDir: data})
	b.wantProblem("look.toml:2", "NaN")
	b.want("sunDrop", 10)
	b.enter("sunRays", "2")
	b.click("Save")
	if text := read(t, data, "looks", "look.toml"); !strings.Contains(text, "sunGlow = nan") || !strings.Contains(text, "sunRays = 2") {
		t.Errorf("the file holds %q", text)
	}

	const cut = "version = 1\nzenith = \"#12"
	write(t, filepath.Join(data, "looks"), "look.toml", cut)
	b.enter("sunGlow", "2")
	b.click("Save")
	if read(t, data, "looks", "look.old-1.toml") != cut || b.Problems() != nil {
		t.Errorf("the old file is lost, or problems remain: %q", b.Problems())
	}
	b.want("sunDrop", 10)
}

func TestASaveThatFailsSaysWhyAndKeepsTheValues(t *testing.T) {
	data := t.TempDir()
	write(t, data, "looks", "a file in the way")
	b := newBench(t, Config{DataDir: data})
	b.enter("sunGlow", "2")
	b.click("Save")
	b.want("sunGlow", 2)
	if len(b.log) != 1 || !strings.Contains(b.log[0], "not a directory") || !b.looks.unsaved() {
		t.Errorf("log = %q, unsaved = %v", b.log, b.looks.unsaved())
	}
}
