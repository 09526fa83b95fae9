//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

// openSky is a place that only the sky covers, on the menu and in a garden, with the workbench open or closed.
var openSky = rig.Point{X: 60, Y: 130}

func waitForSky(t *testing.T, g *rig.Game, what string, passes func(color.RGBA) bool) {
	t.Helper()
	rig.Until(t, "a sky that is "+what, func() bool { return passes(g.Screenshot().Mean(openSky, 12)) })
}

func isGreen(c color.RGBA) bool { return int(c.G) > int(c.R)+60 && int(c.G) > int(c.B)+60 }

func waitForProblems(g *rig.Game, what string, passes func([]string) bool) {
	g.Wait(what, func(s rig.State) bool {
		var line struct{ Problems []string }
		return json.Unmarshal(s.Line, &line) == nil && passes(line.Problems)
	})
}

func typeValue(g *rig.Game, label, text string) {
	g.Click(label + " value")
	g.Settle()
	g.Type(text)
	g.Tap("Return")
}

func dragToEnd(g *rig.Game, slider string) {
	from := g.WaitWidget(slider).Point
	g.Drag(from, rig.Point{X: rig.FieldWidth - 10, Y: from.Y})
}

func TestASliderChangesTheSkyAndItsSavedValueOutlastsARestart(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	g := d.Launch("--mode", "garden", "--seed", "1")
	g.Tap("F3")
	g.Click("Freeze")
	sun := g.WaitWidget("warmSun handle").Point
	beside := rig.Point{X: sun.X - 70, Y: sun.Y - 65}
	g.Settle()
	before := g.Screenshot().Mean(beside, 8)
	lit := func() bool { return rig.Distance(g.Screenshot().Mean(beside, 8), before) > 60 }

	dragToEnd(g, "warmSunRadius")
	rig.Until(t, "a larger sun", lit)
	g.Click("Before")
	rig.Until(t, "the sun as it was", func() bool { return !lit() })
	g.Click("Before")
	g.Click("Save")
	g.Settle()
	g.Close()

	g = d.Launch("--mode", "garden", "--seed", "1")
	beside.X, beside.Y = beside.X*4/3, beside.Y*4/3 // the scene has the whole window now
	rig.Until(t, "the larger sun, with the workbench never opened", lit)
	g.Tap("F3")
	if got := g.WaitWidget("warmSunRadius").Value; got != "160" {
		t.Errorf("warmSunRadius = %q after the restart, want 160", got)
	}
}

func TestAShaderCanBeExtendedBrokenAndMendedWhileTheGameRuns(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Settings("[game]\nround_seconds = 300")
	dir := filepath.Join(d.Home, "glsl")
	g := d.Launch("--debug", "--shaders", dir, "--mode", "garden")
	builtIn, err := os.ReadFile(filepath.Join(dir, "sky.frag"))
	if err != nil {
		t.Fatal(err)
	}
	// The old main becomes a function, so that this test knows nothing of how the sky is made.
	_, output, _ := strings.Cut(string(builtIn), "\nout vec4 ")
	output, _, _ = strings.Cut(output, ";")
	head := "\uFEFF" + strings.Replace(string(builtIn), "void main(", "void paint(", 1) +
		"uniform float lime = 0.0; // @range 0 1 Grün, зелёный\nvoid main() {\n    paint();\n"
	saveWith := func(line string) {
		text := strings.ReplaceAll(head+line+"\n}\n", "\n", "\r\n")
		if err := os.Rename(d.Write("glsl/sky.frag~", text), filepath.Join(dir, "sky.frag")); err != nil {
			t.Fatal(err)
		}
	}
	mixWith := func(colour string) string {
		return fmt.Sprintf("%[1]s.rgb = mix(%[1]s.rgb, %s, lime);", output, colour)
	}

	saveWith(mixWith("vec3(0, 1, 0)"))
	dragToEnd(g, "lime")
	waitForSky(t, g, "green", isGreen)

	saveWith(mixWith("vec3(1, 1, 1) + * 2"))
	where := fmt.Sprintf("sky.frag:%d: ", strings.Count(head, "\n")+1)
	g.WaitStderr(filepath.Join(dir, where))
	waitForProblems(g, "the error's line", func(list []string) bool {
		return slices.ContainsFunc(list, func(text string) bool { return strings.HasPrefix(text, where) })
	})
	tick := g.Now().Tick
	g.Wait("the game to go on", func(s rig.State) bool { return s.Tick > tick+30 })
	if below := g.Screenshot().Mean(rig.Point{X: 700, Y: 170}, 12); !isGreen(below) {
		t.Errorf("the last good shader is not running: the sky is %v", below)
	}

	saveWith(mixWith("vec3(1)"))
	waitForProblems(g, "no problems", func(list []string) bool { return len(list) == 0 })
	waitForSky(t, g, "white, by the value tuned before the reloads", func(c color.RGBA) bool { return min(c.R, c.G, c.B) > 230 })
}

func TestARoundTouchedByTheWorkbenchSetsNoScore(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	rules := filepath.Join(d.Home, "rules.toml")
	g := d.Launch("--debug", "--rules", rules, "--mode", "meteors")
	g.Click("Freeze")
	frozen := g.Settle().Tick
	g.Click("Step")
	if tick := g.Settle().Tick; tick != frozen+1 {
		t.Errorf("a step went from tick %d to %d", frozen, tick)
	}
	g.Click("Scene")
	g.Click("splitter")
	g.WaitObject("a splitter", func(o rig.Object) bool { return o.Kind == "splitter" })

	d.Write("rules.toml", "[city]\ndamage = nan\n")
	g.WaitStderr("rules.toml: ")
	waitForProblems(g, "the fault", func(list []string) bool { return len(list) > 0 })
	d.Write("rules.toml", "[city]\ndamage = 100\n")
	waitForProblems(g, "its mending", func(list []string) bool { return len(list) == 0 })
	g.Tap("F3")
	if hit := g.Wait("an impact", func(s rig.State) bool { return s.Health < 100 }); hit.Health != 0 {
		t.Errorf("one impact left %d health, want 0 by the new rules", hit.Health)
	}
	g.WaitScreen("gameover")
	g.Close()
	if scores, err := os.ReadFile(filepath.Join(d.DataDir, "scores.jsonl")); err != nil || !strings.Contains(string(scores), `"unranked":true`) {
		t.Errorf("the round is not stored as unranked: %v\n%s", err, scores)
	}
}

func TestTheWorkbenchSharesTheMenuAndTakesScreenshots(t *testing.T) {
	t.Parallel()
	g := rig.Launch(t, "--debug")
	g.WaitScreen("menu")
	typeValue(g, "highSky", "00ff00")
	waitForSky(t, g, "green", isGreen)
	g.Click("Insight")
	g.Wait("timings", func(s rig.State) bool {
		world, _ := s.Widget("world")
		calls, _ := s.Widget("draw calls")
		return world.Value > "0.00" && calls.Value > "0"
	})
	g.Click("Credits")
	g.WaitScreen("credits")

	g.Tap("F12")
	g.WaitStderr(".png")
	shots, _ := filepath.Glob(filepath.Join(g.DataDir, "screenshots", "*.png"))
	if len(shots) != 1 {
		t.Fatalf("screenshots = %q", shots)
	}
	file, err := os.Open(shots[0])
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	corner := color.RGBAModel.Convert(picture.At(620, 85)).(color.RGBA) // where the panel is
	if picture.Bounds().Size() != g.Bounds().Size() || !isGreen(corner) {
		t.Errorf("the screenshot is %v, with %v in place of the sky", picture.Bounds().Size(), corner)
	}
}

func TestSomebodysSkyIsDroppedSavedAsALookAndFilmed(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	sky := d.Write("grün.glsl", "void mainImage(out vec4 c, in vec2 p) { c = vec4(0, 0.8 + 0.2 * sin(9.0 * iTime), 0, 0); }")
	g := d.Launch("--mode", "garden")
	g.WaitScreen("play")
	g.Drop(sky)
	waitForSky(t, g, "green", isGreen)
	g.Click("Looks")
	typeValue(g, "Save as", "lawn")
	g.WaitWidget("lawn")
	g.Close()
	if err := os.Remove(sky); err != nil {
		t.Fatal(err)
	}

	out := filepath.Join(d.Home, "a.gif")
	shot := d.Command(rig.Binary(t), "shot", "--scene", "play", "--size", "160x90", "--bare", "--tick", "1", "--frames", "3", "--every", "3",
		"--look", "lawn", "--data-dir", d.DataDir, "--out", out)
	if text, err := shot.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	clip := readGIF(t, out)
	first, last := clip.Image[0].At(2, 2).(color.RGBA), clip.Image[len(clip.Image)-1].At(2, 2).(color.RGBA)
	if !slices.Equal(clip.Delay, []int{5, 5, 5}) || !isGreen(first) || first == last {
		t.Errorf("the frames last %v, and their skies go from %v to %v", clip.Delay, first, last)
	}
}

func TestAnExportIsDroppedAndAVariableOfItsBufferIsWatched(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	export := d.Write("toy.json", `{"renderpass": [
		{"type": "image", "code": "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); }",
			"inputs": [{"channel": 0, "type": "buffer", "id": "4dXGR8"}]},
		{"type": "buffer", "outputs": [{"id": "4dXGR8"}], "code": "void mainImage(out vec4 c, vec2 p) {\nfloat lime = 2.5;\nc.g = lime; }"}]}`)
	g := d.Launch("--mode", "garden")
	g.WaitScreen("play")
	g.Drop(export)
	waitForSky(t, g, "green", isGreen)
	g.Click("Insight")
	g.Click("Watch")
	g.Click("Watch in next")
	typeValue(g, "Line", "2")
	typeValue(g, "Variable", "lime")
	g.Wait("its value under the probe", func(s rig.State) bool {
		reading, _ := s.Widget("lime")
		return reading.Value == "2.5"
	})
}

func TestAReplaysBestMomentIsSavedAsAClipOfTheChosenSizeAndLength(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	headless(t, d.Home, "sim --mode meteors --bot expert --record round")
	g := d.Launch("replay", "--mute", "--debug", "round")
	for _, label := range []string{"Scene", "Clip size previous", "Clip size previous", "Clip length previous", "Save the best moment"} {
		g.Click(label)
		g.Settle()
	}
	g.WaitStderr(".gif")
	clips, _ := filepath.Glob(filepath.Join(g.DataDir, "screenshots", "*.gif"))
	if len(clips) != 1 {
		t.Fatalf("clips = %q", clips)
	}
	if clip := readGIF(t, clips[0]); len(clip.Image) != 40 || clip.Config.Width != 320 || slices.Equal(clip.Image[0].Pix, clip.Image[39].Pix) {
		t.Errorf("it has %d frames, %d wide, or stands still", len(clip.Image), clip.Config.Width)
	}
}

func readGIF(t *testing.T, path string) *gif.GIF {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	clip, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return clip
}

func TestALibraryIsReadOnceItsFolderIsAllowed(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	library := filepath.Dir(d.Write("lib/ink.glsl", "const vec4 ink = vec4(0, 1, 0, 1);"))
	sky := d.Write("Downloads/lawn.glsl", "#include \"../lib/ink.glsl\"\nvoid mainImage(out vec4 c, in vec2 p) { c = ink; }")
	shoot := func(more ...string) error {
		args := []string{"shot", "--scene", "play", "--size", "16x9", "--sky", sky, "--data-dir", d.DataDir, "--out", filepath.Join(d.Home, "a.png")}
		return d.Command(rig.Binary(t), append(args, more...)...).Run()
	}
	if with, without := shoot("--allow-folder", library), shoot(); with != nil || without == nil {
		t.Errorf("shot gave %v with the flag, and %v without", with, without)
	}

	g := d.Launch("--mode", "garden", "--seed", "1")
	g.WaitScreen("play")
	g.Drop(sky)
	g.Click("Allow that folder")
	waitForSky(t, g, "green", isGreen)
	g.Tap("super+s")
	g.WaitStderr(filepath.Join(library, "ink.glsl"))
	g.Close()
	if err := shoot(); err != nil {
		t.Errorf("shot does not know that the folder was allowed: %v", err)
	}
}

func TestSoloShowsTheWholeOfASky(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Write("lawn.glsl", "void mainImage(out vec4 c, in vec2 p) { c.g = 1.0; }")
	if got := headless(t, d.Home, "shot --solo --sky lawn.glsl --size 40x40 --out a.gif"); got != (outcome{}) {
		t.Fatalf("%+v", got)
	}
	if colours := readGIF(t, filepath.Join(d.Home, "a.gif")).Image[0]; slices.Max(colours.Pix) != slices.Min(colours.Pix) || !isGreen(colours.At(0, 0).(color.RGBA)) {
		t.Errorf("it has the colours %v", colours.Palette)
	}
}
