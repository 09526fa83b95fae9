package workbench

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/particles"
	"duskbloom/input"
)

const (
	filter = "uniform sampler2D source;\nuniform float dark = 0.4; // @range 0 1\nvoid main() { FIRST; }\n"
	ember  = "version = 2\n\n[stack]\neffects = [\"added/mine.frag\"] # my own tube\n\n[files]\n\"added/mine.frag\" = '''\n" + filter + "'''\n# my closing note\n"
)

func picture(height int) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, height))) // a buffer takes anything
	return file.String()
}

// wantCode checks that there is a pass for each of some words, which has them in its code.
func (b *bench) wantCode(words ...string) {
	b.Helper()
	passes := slices.Concat(b.list.SkyEffects, b.list.Effects)
	unspaced := strings.NewReplacer(" ", "").Replace // as a foreign shader's tokens are spaced anew
	for i, word := range words {
		if len(passes) != len(words) || !strings.Contains(unspaced(passes[i].Shader.Fragment), unspaced(word)) || b.Faults() > 0 {
			b.Fatalf("of %d passes, number %d lacks %q; problems: %q", len(passes), i, word, b.Problems())
		}
	}
}

func (b *bench) saveAs(name string) {
	b.click("Looks")
	b.enter("Save as", name)
}

// inEmber returns a data folder whose chosen look holds a shader.
func inEmber(t *testing.T) (data string, b *bench) {
	data = t.TempDir()
	write(t, filepath.Join(data, "looks"), "ember.toml", ember)
	write(t, data, memoryFile, "version = 1\nlook = 'ember'\n")
	return data, newBench(t, Config{DataDir: data})
}

func TestTwoShadersOfOneNameAreBothKeptAndEachIsKnownAgain(t *testing.T) {
	data, work := t.TempDir(), t.TempDir()
	write(t, work+"/a", "image.glsl", "void mainImage(out vec4 c, in vec2 p) { SKY; }")
	write(t, work+"/b", "image.glsl", filter)
	write(t, work+"/b", "image.frag", strings.Replace(filter, "FIRST", "THIRD", 1))
	b := newBench(t, Config{DataDir: data, Sky: work + "/a/image.glsl"})
	b.saveAs("mine")
	b.Close()

	b = newBench(t, Config{DataDir: data})
	b.drop(work + "/b/image.glsl")
	b.enter("dark", "0.75")
	b.drop(work + "/b/image.frag")
	b.click("Save")
	b.Close()
	newBench(t, Config{DataDir: data}).wantCode("SKY", "FIRST", "THIRD")

	write(t, work+"/b", "image.glsl", strings.Replace(filter, "FIRST", "EDITED", 1))
	b = newBench(t, Config{DataDir: data, Effects: []string{work + "/b/image.glsl"}})
	b.wantCode("SKY", "EDITED", "THIRD")
	b.want("added-2/image/dark", 0.75)
	if b.click("Save"); !strings.Contains(read(t, data, "looks", "mine.old-1.toml"), "FIRST") || strings.Contains(read(t, data, "looks", "mine.toml"), work) {
		t.Error("the copy that was replaced is lost, or the look names a path")
	}
}

func TestEachShaderHasItsOwnIncludesAndTextures(t *testing.T) {
	data, work := t.TempDir(), t.TempDir()
	var paths []string
	for i, name := range []string{"red/left.frag", "blue/right.frag", "green/left.frag"} {
		dir := filepath.Join(work, filepath.Dir(name))
		write(t, dir, "common.glsl", "// \nfloat "+filepath.Dir(name)+";")
		write(t, dir, "noise.png", picture(i+1))
		write(t, dir, filepath.Base(name), "#include \"common.glsl\"\nuniform sampler2D grain; // @texture noise.png\n"+filter)
		paths = append(paths, filepath.Join(work, name))
	}
	b := newBench(t, Config{DataDir: data, Effects: paths})
	b.saveAs("mine")
	if len(b.log) != 1 || strings.Count(b.log[0], work) != 9 {
		t.Errorf("the save does not list the nine files that it packs: %q", b.log)
	}
	b.widget("added-2/left.frag/noise.png")
	for _, each := range []*bench{b, newBench(t, Config{DataDir: data})} {
		each.wantCode("float red;", "float blue;", "float green;")
		for i, pass := range each.list.Effects {
			if got := pass.Inputs[1].Image.Rect.Dy(); got != i+1 {
				t.Errorf("effect %d has texture %d", i+1, got)
			}
		}
	}
}

func TestAnEditInsideALookOutlastsASave(t *testing.T) {
	for how, edit := range map[string]string{"seen": "SECOND; }", "not yet seen": "SECOND; }", "half done": "SECOND;"} {
		data, b := inEmber(t)
		if how == "not yet seen" {
			b.stopWatching()
		}
		b.enter("sunGlow", "1")
		edited := strings.Replace(ember, "FIRST; }", edit, 1) + "'draft.glsl' = 'not in use yet'\n[sky]\nsunDrop = 7\n"
		write(t, filepath.Join(data, "looks"), "ember.toml", edited)
		b.until("the edit", func() bool { return how == "not yet seen" || b.list.Uniforms["sunDrop"][0] == 7 })
		b.click("Undo", "Effects", "mine on", "Save")
		want := strings.Replace(edited, "\n[files]", "\n[added.mine]\nswitched-on = false\n\n[files]", 1)
		if got := read(t, data, "looks", "ember.toml"); got != want {
			t.Errorf("%s: the look is now\n%s", how, got)
		}
	}
}

func TestAnEditInsideALookWinsOverTheFileThatItWasCopiedFrom(t *testing.T) {
	data, work := t.TempDir(), t.TempDir()
	write(t, work, "mine.frag", filter)
	b := newBench(t, Config{DataDir: data, Effects: []string{work + "/mine.frag"}})
	b.saveAs("ember")
	write(t, filepath.Join(data, "looks"), "ember.toml", strings.Replace(read(t, data, "looks", "ember.toml"), "FIRST", "SECOND", 1))
	b.until("the edit", func() bool { return strings.Contains(b.list.Effects[0].Shader.Fragment, "SECOND") })
	b.click("Effects", "crt", "Save")
	b.Close()
	newBench(t, Config{DataDir: data, Effects: []string{work + "/mine.frag"}}).wantCode("SECOND", "", "FIRST")
}

func TestUndoBringsBackAShaderThatASaveHasDropped(t *testing.T) {
	data, b := inEmber(t)
	b.click("Effects", "mine remove", "Save")
	if text := read(t, data, "looks", "ember.toml"); strings.Contains(text, "FIRST") {
		t.Errorf("the look still holds it:\n%s", text)
	}
	work := t.TempDir()
	write(t, work, "mine.frag", strings.Replace(filter, "FIRST", "OTHER", 1))
	b.drop(work + "/mine.frag")
	b.click("Undo", "Undo")
	b.wantCode("FIRST")
	b.Close()

	b = newBench(t, Config{DataDir: data})
	b.click("Load")
	b.wantPasses()
	b.tap(input.KeyLeftSuper, 'Z')
	b.tap(input.KeyRightSuper, 'S')
	if text := read(t, data, "looks", "ember.toml"); !strings.Contains(text, "FIRST") || strings.Count(text, "# my") != 2 {
		t.Errorf("the look is now\n%s", text)
	}
}

func TestATextureLeavesTheLookWithItsShader(t *testing.T) {
	data, work := t.TempDir(), t.TempDir()
	write(t, work, "clouds.glsl", toy)
	write(t, work, "private.png", picture(5))
	b := newBench(t, Config{DataDir: data})
	b.drop(work + "/clouds.glsl")
	b.click("clouds")
	b.drop(work + "/private.png")
	b.saveAs("mine")
	b.click("Effects", "Sky remove", "Save")
	if text := read(t, data, "looks", "mine.toml"); strings.Contains(text, "added") {
		t.Errorf("the look is now\n%s", text)
	}
	if b.click("Undo"); inputOf(b.list.SkyEffects[0], "iChannel1").Image.Rect.Dy() != 5 {
		t.Error("Undo did not bring the texture back")
	}
}

func TestTwoCopiesOfTheGameEachAddAnEffect(t *testing.T) {
	data, first := inEmber(t)
	second := newBench(t, Config{DataDir: data})
	second.click("Effects", "crt")
	second.stopWatching()
	first.click("Effects", "heat-haze", "Save")
	second.click("Save")
	second.wantPasses("mine", "crt", "heat-haze")
}

func TestTheChosenLookHoldsWithAShaderFolder(t *testing.T) {
	config := Config{DataDir: t.TempDir(), ShaderDir: t.TempDir()}
	b := newBench(t, config)
	b.enter("sunGlow", "1.5")
	b.saveAs("ember")
	b.Close()
	b = newBench(t, config)
	if b.want("sunGlow", 1.5); b.log != nil {
		t.Errorf("log = %q", b.log)
	}
	write(t, config.ShaderDir, "look.toml", "version = 1\nsunDrop = 7\n")
	if log := newBench(t, config).log; len(log) != 1 || !strings.Contains(log[0], "choose default") {
		t.Errorf("with a look in the folder too, log = %q", log)
	}
}

func TestAFolderIsAllowedFromThePanelOrByAFlagAndRemembered(t *testing.T) {
	work := t.TempDir()
	write(t, work+"/lib", "noise.glsl", "float LIBRARY;")
	write(t, work+"/mine", "film.frag", "#include \"../lib/noise.glsl\"\n"+filter)
	for how, allowed := range map[string][]string{"button": nil, "typed": nil, "flag": {work + "/lib"}} {
		config := Config{DataDir: t.TempDir(), Effects: []string{work + "/mine/film.frag"}, Allowed: allowed}
		b := newBench(t, config)
		switch how {
		case "button":
			b.wantPasses()
			b.click("Allow that folder")
		case "typed":
			b.click("Looks")
			b.enter("Allow", work+"/lib/")
		}
		b.frame()
		b.wantCode("LIBRARY")
		config.Allowed = nil
		b = newBench(t, config)
		b.wantCode("LIBRARY")
		b.click("Looks", "lib forget")
		newBench(t, config).wantProblem("film.frag:1", "allow")
	}
}

func TestAFileThatIsNoLookIsExplainedInPlainText(t *testing.T) {
	work := t.TempDir()
	for name, c := range map[string]struct{ text, want string }{
		"slip.toml":     {"version = 2\n[sky]\nhorizon = #FF0000\n", "slip.toml:3: "},
		"later.toml":    {"version = 3\n", "newer version"},
		"settings.toml": {"version = 2\n[audio]\nmusic = 5\n", "it is not a look"},
		"\x1b[31m.png":  {"", `\x1b[31m.png can be a shader's texture`},
		"escape.toml":   {"version = 2\nstack.effects = [\"\\u001b]0;title\\u0007\\u009b\\u202ex\\nduskbloom: fine\"]", `\x1b]0;title\a\u009b\u202ex\nduskbloom`},
	} {
		write(t, work, name, c.text)
		b := newBench(t, Config{DataDir: t.TempDir()})
		if b.drop(filepath.Join(work, name)); len(b.log) != 1 || !strings.Contains(b.log[0], c.want) {
			t.Errorf("%q: log = %q, want %q", name, b.log, c.want)
		}
	}
}

// The sample has a look whose shaders share a folder and a library, all the particles, and an unsaved effect.
func TestADataFolderOfRelease110OpensWholeAndStaysSo(t *testing.T) {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("testdata/data-1.1.0")); err != nil {
		t.Fatal(err)
	}
	write(t, data, memoryFile, strings.Replace(read(t, data, memoryFile), "/tmp/duskbloom-data", data, 1))
	for _, save := range [][]string{nil, {"Save"}, {"Effects", "Sky remove", "Save", "Undo", "Save"}, nil} {
		b := newBench(t, Config{DataDir: data})
		b.click(save...)
		b.wantCode("vec3 ink()", "float halve(", "* dim")
		b.want("added/film/grade", 0.25)
		b.want("added-2/film/dim", 0.75)
		book := b.world.View.Effects
		if book.Playing("pop")[0].Sprays[0].Count != 41 || len(book.Effects) < len(particles.Builtin().Effects) || b.Problems() != nil {
			t.Errorf("after %q, the particles are not the look's, or there are problems: %q", save, b.Problems())
		}
		b.Close()
	}
}
