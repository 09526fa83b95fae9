package workbench

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

const toy = "void mainImage(out vec4 c, in vec2 p) { c = texture(iChannel1, p / iResolution.xy); }\n"

func (b *bench) drop(path string) {
	b.in.Dropped = []string{path}
	b.frame()
	b.frame()
}

func inputOf(pass draw.Effect, name string) draw.Input {
	return pass.Inputs[slices.IndexFunc(pass.Inputs, func(in draw.Input) bool { return in.Name == name })]
}

// passes names the file of each pass over the world.
func (b *bench) passes() (names []string) {
	for _, e := range b.list.Effects {
		names = append(names, nameOf(e.Shader.Name))
	}
	return names
}

func (b *bench) wantPasses(names ...string) {
	b.Helper()
	if got := b.passes(); !slices.Equal(got, names) {
		b.Fatalf("the passes are %q, want %q; problems: %q", got, names, b.Problems())
	}
}

func TestAShaderThatDoesNotCompileChangesNothingAndItsErrorIsAlone(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, Config{ShaderDir: dir})
	b.enter("eclipse", "1")
	b.click("Save")
	sky := read(t, dir, "sky.frag")
	for i, text := range []string{strings.Replace(sky, "uniform float eclipse", "unifrom float eclipse", 1), "unifrom vec3 a;\nvoid main() {}\n"} {
		write(t, dir, "sky.frag", text)
		b.until("the error, first", func() bool {
			return len(b.Problems()) > 0 && strings.HasSuffix(b.Problems()[0], "syntax error") && strings.HasPrefix(b.Problems()[0], "sky.frag:1:") == (i == 1)
		})
		b.want("eclipse", 1)
		b.want("zenith", shipped(0, "zenith")...)
		b.enter("sunGlow", []string{"1", "2"}[i])
		if b.click("Save"); !strings.Contains(read(t, dir, "look.toml"), "eclipse = 1") || i == 1 && len(b.Problems()) != 1 {
			t.Errorf("look.toml holds %q, and the problems are %q", read(t, dir, "look.toml"), b.Problems())
		}
	}
}

func TestASaveUnderAnotherSkyKeepsTheValuesAndCommentsOfTheOld(t *testing.T) {
	dir := t.TempDir()
	const own = "# for the trailer\neclipse = 1 # whole\n"
	write(t, dir, "look.toml", "version = 1\n[sky]\n"+own)
	write(t, dir, "sky.frag", "void mainImage(out vec4 c, in vec2 p) { c.rg = p / iResolution.xy; }")
	b := newBench(t, Config{ShaderDir: dir})
	b.click("land")
	b.enter("landColor", "00FF00")
	b.click("Save")
	b.want("hazeColor", shipped(0, "hazeColor")...)
	if text := read(t, dir, "look.toml"); !strings.Contains(text, own) || b.Problems() != nil || len(b.list.SkyEffects) != 1 {
		t.Errorf("look.toml holds %q, the problems are %q, and the sky has %d passes", text, b.Problems(), len(b.list.SkyEffects))
	}
}

func TestUnsavedTuningIsThereNextTimeAndTheFlagsAreNot(t *testing.T) {
	data := t.TempDir()
	b := newBench(t, Config{DataDir: data, Effects: []string{"crt"}})
	b.enter("sunGlow", "1.5")
	b.Close()
	write(t, filepath.Join(data, "looks"), "look.toml", "version = 1\nsunDrop = 7\n")

	b = newBench(t, Config{DataDir: data})
	b.want("sunGlow", 1.5)
	b.want("sunDrop", 7)
	b.wantPasses()
	b.click("Load")
	b.Close()
	newBench(t, Config{DataDir: data}).want("sunGlow", shipped(0, "sunGlow")...)
}

func TestTuningIsPutAsideWithoutWaitingForTheGameToClose(t *testing.T) {
	data := t.TempDir()
	b := newBench(t, Config{DataDir: data})
	b.enter("sunGlow", "1.5")
	b.until("the draft", func() bool { return isFile(filepath.Join(data, memoryFile)) })
	newBench(t, Config{DataDir: data}).want("sunGlow", 1.5)
}

func TestTheFirstVersionOfTheWorkbenchsFileOpensWhole(t *testing.T) {
	data := t.TempDir()
	write(t, data, memoryFile, read(t, "testdata", "workbench-v1.toml"))
	b := newBench(t, Config{DataDir: data})
	b.want("sunGlow", 1.5)
	b.wantPasses("heat-haze")
}

func TestTwoCopiesSaveWithoutUndoingEachOther(t *testing.T) {
	data := t.TempDir()
	first, second := newBench(t, Config{DataDir: data}), newBench(t, Config{DataDir: data})
	first.enter("sunGlow", "1.5")
	second.enter("sunDrop", "7")
	first.click("Save")
	second.click("Save")
	second.want("sunGlow", 1.5)
	second.want("sunDrop", 7)
}

func TestAChangeCoversAllDaysOrOne(t *testing.T) {
	b := newBench(t, Config{DataDir: t.TempDir()})
	b.click("Look next", "Look next", "Look next")
	b.enter("zenith", "FF0000")
	b.click("Look previous", "Look previous", "Look previous")
	b.enter("zenith", "0000FF")
	b.click("Looks")
	b.enter("Save as", "mine")
	for day, want := range map[int][]float32{0: {0, 0, 1}, 2: {0, 0, 1}, 3: {1, 0, 0}} {
		b.world.Look = day
		b.frame()
		b.want("zenith", want...)
		b.want("horizon", shipped(day, "horizon")...)
	}
	if text := read(t, b.config.DataDir, "looks", "mine.toml"); strings.Count(text, " = ") != 3 {
		t.Errorf("the file holds more than its version and two values:\n%s", text)
	}
}

func TestALookIsOneFileThatDrawsTheSameForAFriend(t *testing.T) {
	mine, work := t.TempDir(), t.TempDir()
	write(t, work, "clouds.glsl", toy)
	write(t, work, "lib.glsl", "uniform float grade = 0.5; // @range 0 1\n")
	write(t, work, "film.frag", "#include \"lib.glsl\"\nuniform sampler2D source;\nvoid main() {}\n")
	picture, err := os.Create(filepath.Join(work, "tile.png"))
	if err != nil || png.Encode(picture, image.NewGray(image.Rect(0, 0, 3, 5))) != nil || picture.Close() != nil {
		t.Fatal("cannot write a picture")
	}
	b := newBench(t, Config{DataDir: mine})
	b.drop(filepath.Join(work, "clouds.glsl"))
	b.drop(filepath.Join(work, "film.frag"))
	b.enter("grade", "0.25")
	b.click("clouds")
	b.drop(picture.Name())
	b.click("Particles", "pop")
	b.enter("spray1 count", "77")
	b.click("Looks")
	b.enter("Save as", "Été 2")
	if err := os.RemoveAll(work); err != nil {
		t.Fatal(err)
	}

	theirs := t.TempDir()
	friend := newBench(t, Config{DataDir: theirs})
	friend.drop(filepath.Join(mine, "looks", "Été 2.toml"))
	for _, each := range []*bench{friend, newBench(t, Config{DataDir: theirs})} {
		each.wantPasses("film")
		each.want("added/film/grade", 0.25)
		tile, count := inputOf(each.list.SkyEffects[0], "iChannel1").Image, each.world.View.Effects.Playing("pop")[0].Sprays[0].Count
		if tile.Rect.Dy() != 5 || count != 77 || each.Problems() != nil {
			t.Errorf("the texture is %v, a pop has %g sparks, and the problems are %q", tile.Rect, count, each.Problems())
		}
	}
	if friend.click("default"); len(friend.list.Effects)+len(friend.list.SkyEffects) > 0 || !slices.Contains(Looks(theirs), "Été 2") {
		t.Errorf("the game's own look has effects, or the looks are %q", Looks(theirs))
	}
}

func TestSaveAsRefusesANameThatWouldLoseOrMisplaceALook(t *testing.T) {
	data := t.TempDir()
	const taken = "version = 1\nsunGlow = 2\n"
	write(t, filepath.Join(data, "looks"), "taken.toml", taken)
	b := newBench(t, Config{DataDir: data})
	b.enter("sunGlow", "1")
	b.click("Looks")
	names := []string{"taken", "../up", "Day3", "look", "default", "a:b"}
	for _, name := range names {
		b.enter("Save as", name)
	}
	if b.want("sunGlow", 1); len(b.log) != len(names) || read(t, data, "looks", "taken.toml") != taken {
		t.Errorf("log = %q", b.log)
	}
	b.click("taken")
	b.want("sunGlow", 2)
	b.click("default")
	b.want("sunGlow", 1)
}

func TestEffectsAreAddedOrderedSwitchedAndUndone(t *testing.T) {
	b := newBench(t, Config{})
	b.click("Effects", "crt", "colour-aid", "sight next", "simulate")
	b.wantPasses("crt", "colour-aid")
	b.want("effects/colour-aid/sight", 2)
	b.want("effects/colour-aid/simulate", 1)
	b.click("crt later")
	b.wantPasses("colour-aid", "crt")
	b.click("crt on")
	b.wantPasses("colour-aid")
	b.click("colour-aid remove")
	b.wantPasses()
	b.click("Undo", "Undo")
	b.wantPasses("colour-aid", "crt")
	b.click("crt")
	b.slide("lines", 0.51)
	b.want("effects/crt/lines", 320)
	b.enter("phosphor brightness", "2")
	b.want("effects/crt/phosphor", 2)
}

func TestAPlayersEffectsFollowTheLooks(t *testing.T) {
	b := newBench(t, Config{Look: "mirage"})
	b.tap(input.KeyF3)
	for _, file := range shaders.BuiltinEffects() {
		b.Choose(Choice{Effect: nameOf(file), Sight: 3})
		if b.frame(); !slices.Contains(b.passes(), nameOf(file)) || b.passes()[0] != "heat-haze" {
			t.Errorf("with %s the passes are %q", file, b.passes())
		}
	}
	b.Choose(Choice{Effect: "heat-haze", Sight: 3})
	b.frame()
	b.wantPasses("heat-haze", "colour-aid")
}

func TestASearchFindsControlsInEveryGroup(t *testing.T) {
	b := newBench(t, Config{Effects: []string{"heat-haze"}})
	b.tap(input.KeyLeftControl, 'F')
	b.in.Typed = []rune("STRENGTH")
	b.tap(input.KeyEnter)
	b.enter("bloomStrength", "2")
	b.enter("heat-haze strength", "9")
	b.want("effects/heat-haze/strength", 9)
	if _, there := b.find("zenith"); there {
		t.Error("a control that does not match is on show")
	}
}

func TestANewParticleEffectPlaysAndAFaultyFileChangesNothing(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, Config{ShaderDir: dir})
	const nova = "[nova]\ninstead_of = 'pop'\n[[nova.spray]]\npicture = 'star'\n"
	write(t, dir, shaders.ParticlesFile, nova)
	b.until("its sparks", func() bool { return b.list.Particles.Len() > 0 })
	b.enter("spray1 count", "5")
	write(t, dir, shaders.ParticlesFile, nova+"drag = -1\n")
	b.wantProblem("particles.toml:5", "drag")
	if plays := b.world.View.Effects.Playing("pop"); len(plays) != 1 || plays[0].Sprays[0].Count != 5 {
		t.Errorf("a pop plays %+v", plays)
	}
}
